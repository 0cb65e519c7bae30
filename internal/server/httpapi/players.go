package httpapi

import (
	"cmp"
	"net/http"
	"strconv"
	"strings"

	"arcade/internal/api"
	"arcade/internal/client/player"
	"arcade/internal/server"
	"arcade/internal/server/accounts"
)

func (a *routes) playerRoutes() {
	a.joinRoute("POST /api/players", func(r *http.Request, account accounts.Account) error {
		return account.Claim(r.Context(), r.URL.Query().Get("name"))
	})
	a.joinRoute("POST /api/links/{code}", func(r *http.Request, account accounts.Account) error {
		_, err := account.Link(r.Context(), r.PathValue("code")) // a browser keeps its own games, and asks about a clash
		return err
	})
	a.accountRoute("POST /api/links", http.StatusCreated, func(r *http.Request, account accounts.Account) (any, error) {
		code, err := account.NewLink(r.Context())
		return api.NewCode{Code: code}, err
	})
	a.accountRoute("GET /api/players/me", http.StatusOK, func(r *http.Request, account accounts.Account) (any, error) {
		return account.Profile(r.Context())
	})
	a.accountRoute("DELETE /api/players/me", http.StatusOK, func(r *http.Request, account accounts.Account) (any, error) {
		return struct{}{}, account.Forget(r.Context())
	})
	a.accountRoute("DELETE /api/players/me/devices/{id}", http.StatusOK, func(r *http.Request, account accounts.Account) (any, error) {
		return struct{}{}, account.Unlink(r.Context(), r.PathValue("id"))
	})
	a.route("GET /api/players/by-name/{name}", http.StatusOK, func(r *http.Request, _ *server.Visitor) (any, error) {
		return a.server.Scores.PlayerPage(r.Context(), r.PathValue("name"))
	})
	a.route("GET /api/players/me/results", http.StatusOK, func(r *http.Request, v *server.Visitor) (any, error) {
		since, err := strconv.Atoi(cmp.Or(r.URL.Query().Get("since"), "0"))
		if err != nil {
			return nil, a.server.Refusals.New(api.Invalid, "since must be a number of days from 1970")
		}
		return v.Scores.Results(r.Context(), since)
	})
	a.route("GET /api/players/me/export", http.StatusOK, func(r *http.Request, v *server.Visitor) (any, error) {
		return v.Export.Prepare(r.Context())
	})
	a.route("GET /api/players/me/saves/{game}", http.StatusOK, func(r *http.Request, v *server.Visitor) (any, error) {
		return v.Saves.Download(r.Context(), saveRequestOf(r))
	})
	a.route("PUT /api/players/me/saves/{game}", http.StatusOK, func(r *http.Request, v *server.Visitor) (any, error) {
		ghostBytes, err := strconv.ParseUint(cmp.Or(r.URL.Query().Get("ghost"), "0"), 10, 63)
		if err != nil {
			return nil, a.server.Refusals.New(api.Invalid, "ghost must be a number of bytes")
		}
		return v.Saves.Upload(r.Context(), saveRequestOf(r), int64(ghostBytes), r.Body)
	})
}

func saveRequestOf(r *http.Request) player.SaveRequest {
	query := r.URL.Query()
	return player.SaveRequest{Game: r.PathValue("game"), Slot: query.Get("slot"), Version: query.Get("version"), Sender: query.Get("sender"), Receipt: query.Get("receipt")}
}

// accountRoute is a route that needs a token.
func (a *routes) accountRoute(pattern string, status int, answer func(*http.Request, accounts.Account) (any, error)) {
	a.route(pattern, status, func(r *http.Request, v *server.Visitor) (any, error) {
		account, err := v.Device.Account()
		if err != nil {
			return nil, err
		}
		return answer(r, account)
	})
}

// joinRoute is a route by which a browser becomes a player's. One that has a token keeps it.
func (a *routes) joinRoute(pattern string, join func(*http.Request, accounts.Account) error) {
	a.route(pattern, http.StatusCreated, func(r *http.Request, v *server.Visitor) (_ any, err error) {
		login := api.Login{Token: tokenOf(r)}
		var account accounts.Account
		if login.Token == "" {
			account, login.Token = a.server.Accounts.NewBrowser(v.Allowance, browserLabel(r.UserAgent()))
		} else {
			account, _ = v.Device.Account() // which any device with a token has
		}
		err = join(r, account)
		if err == nil {
			login.Profile, err = account.Profile(r.Context())
		}
		return login, err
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
