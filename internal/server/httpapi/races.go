package httpapi

import (
	"context"
	"io"
	"net/http"
	"strings"

	"github.com/coder/websocket"
	"rsc.io/qr"

	"arcade/internal/api"
	"arcade/internal/api/race"
	"arcade/internal/game"
	"arcade/internal/server"
	"arcade/internal/server/races"
)

func (a *routes) raceRoutes() {
	a.route("POST /api/races", http.StatusCreated, func(r *http.Request, v *server.Visitor) (any, error) {
		query, options := r.URL.Query(), game.Values{}
		for name := range query {
			options[name] = query.Get(name)
		}
		code, err := v.Races.Create(r.Context(), query.Get("game"), options)
		return api.NewCode{Code: code}, err
	})
	a.route("POST /api/rooms/{game}", http.StatusOK, func(r *http.Request, v *server.Visitor) (any, error) {
		code, err := v.Races.FindOpen(r.Context(), r.PathValue("game"))
		return api.NewCode{Code: code}, err
	})
	a.route("GET /api/races/{code}", http.StatusOK, func(r *http.Request, v *server.Visitor) (any, error) {
		return v.Races.Summary(r.Context(), r.PathValue("code"))
	})
	a.socket("GET /api/races/{code}/socket", joinRace, func(why string) string { return race.Say(race.Refuse, why) })
	a.mux.HandleFunc("GET /api/races/{code}/qr.png", a.raceQR)
}

// raceQR draws the link to a race. Only the page knows the address that the site has for its readers.
func (a *routes) raceQR(out http.ResponseWriter, r *http.Request) {
	v, err := a.visitor(r)
	if err == nil {
		defer v.Close()
		err = v.Allowance.AdmitRead()
	}
	if err != nil {
		respond(out, http.StatusOK, nil, err)
		return
	}
	const longestLink = 300
	link := r.URL.Query().Get("link")
	if len(link) > longestLink || !strings.HasSuffix(link, "/play/#race="+r.PathValue("code")) {
		http.Error(out, "that is not a link to this race", http.StatusUnprocessableEntity)
		return
	}
	code, _ := qr.Encode(link, qr.M) // which fails only for a text of thousands of bytes
	out.Header().Set("Content-Type", "image/png")
	out.Header().Set("Cache-Control", "private, max-age=86400")
	out.Write(code.PNG())
}

func joinRace(r *http.Request, v *server.Visitor, socket *websocket.Conn) error {
	conn, err := v.Races.Connect(r.Context(), r.PathValue("code"))
	if err != nil {
		return err
	}
	defer conn.Close()
	relay(r.Context(), socket, conn)
	return nil
}

// relay carries messages both ways until either end stops.
func relay(ctx context.Context, socket *websocket.Conn, conn *races.Conn) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	socket.SetReadLimit(race.MaxMessage + 1) // so that one byte too many is refused in words
	go func() {
		defer stop()
		for {
			_, message, err := socket.Read(ctx)
			if err != nil {
				return
			}
			conn.Receive(string(message))
		}
	}()
	go func() {
		defer stop()
		keepAlive(ctx, socket)
	}()
	for {
		message, err := conn.Next(ctx)
		if err == io.EOF {
			socket.Close(websocket.StatusNormalClosure, "")
		}
		if err != nil || send(ctx, socket, message) != nil {
			return
		}
	}
}
