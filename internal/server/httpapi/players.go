package httpapi

import (
	"cmp"
	"net/http"
	"strconv"
	"strings"

	"arcade/internal/client/player"
	"arcade/internal/server/world"
)

func (a *routes) playerRoutes() {
	a.joinRoute("POST /api/players", func(r *http.Request, account world.Account) error {
		return account.Claim(r.URL.Query().Get("name"))
	})
	a.joinRoute("POST /api/links/{code}", func(r *http.Request, account world.Account) error {
		_, err := account.Link(r.PathValue("code")) // a browser keeps its own games, and asks about a clash
		return err
	})
	a.accountRoute("POST /api/links", http.StatusCreated, func(_ *http.Request, account world.Account) (any, error) {
		code, err := account.NewLink()
		return map[string]string{"code": code}, err
	})
	a.accountRoute("GET /api/players/me", http.StatusOK, func(_ *http.Request, account world.Account) (any, error) {
		return account.Profile()
	})
	a.accountRoute("DELETE /api/players/me", http.StatusOK, func(_ *http.Request, account world.Account) (any, error) {
		return struct{}{}, account.Forget()
	})
	a.accountRoute("DELETE /api/players/me/devices/{id}", http.StatusOK, func(r *http.Request, account world.Account) (any, error) {
		return struct{}{}, account.Unlink(r.PathValue("id"))
	})
	a.accountRoute("GET /api/players/me/export", http.StatusOK, func(_ *http.Request, account world.Account) (any, error) {
		return account.Export()
	})
	a.accountRoute("GET /api/players/me/saves/{game}", http.StatusOK, func(r *http.Request, account world.Account) (any, error) {
		return account.Save(saveRequestOf(r))
	})
	a.accountRoute("PUT /api/players/me/saves/{game}", http.StatusOK, func(r *http.Request, account world.Account) (any, error) {
		ghostBytes, err := strconv.ParseUint(cmp.Or(r.URL.Query().Get("ghost"), "0"), 10, 63)
		if err != nil {
			return nil, a.world.Refuse(world.Invalid, "ghost must be a number of bytes")
		}
		return account.PutSave(r.Context(), saveRequestOf(r), int64(ghostBytes), r.Body)
	})
}

func saveRequestOf(r *http.Request) player.SaveRequest {
	query := r.URL.Query()
	return player.SaveRequest{Game: r.PathValue("game"), Version: query.Get("version"), Sender: query.Get("sender"), Receipt: query.Get("receipt")}
}

// accountRoute is a route that needs a token.
func (a *routes) accountRoute(pattern string, status int, answer func(*http.Request, world.Account) (any, error)) {
	a.route(pattern, status, func(r *http.Request, v *world.Visitor) (any, error) {
		account, err := v.Account()
		if err != nil {
			return nil, err
		}
		return answer(r, account)
	})
}

// joinRoute is a route by which a browser becomes a player's. One that has a token keeps it.
func (a *routes) joinRoute(pattern string, join func(*http.Request, world.Account) error) {
	a.route(pattern, http.StatusCreated, func(r *http.Request, v *world.Visitor) (_ any, err error) {
		joined := struct {
			Token string `json:"token"`
			world.Profile
		}{Token: tokenOf(r)}
		if joined.Token == "" {
			v, joined.Token = a.world.NewBrowser(v.From, browserLabel(r.UserAgent()))
			defer v.Close()
		}
		account, _ := v.Account() // which any device has
		if err = join(r, account); err == nil {
			joined.Profile, err = account.Profile()
		}
		return joined, err
	})
}

// browserLabel names a browser for its owner's list, in words of our own and none of the client's.
func browserLabel(userAgent string) string {
	// first returns the name for the first sign found. Each browser also claims to be those after it.
	first := func(signsAndNames ...string) string {
		for i := 0; i < len(signsAndNames); i += 2 {
			if strings.Contains(userAgent, signsAndNames[i]) {
				return signsAndNames[i+1]
			}
		}
		return ""
	}
	return first("Edg", "Edge", "Firefox", "Firefox", "FxiOS", "Firefox", "Chrome", "Chrome", "CriOS", "Chrome", "Safari", "Safari", "", "A browser") +
		first("Android", " on Android", "iPhone", " on iPhone", "iPad", " on iPad", "Windows", " on Windows", "Mac", " on Mac", "CrOS", " on ChromeOS", "Linux", " on Linux")
}
