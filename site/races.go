package site

import (
	"context"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/coder/websocket"
	"rsc.io/qr"

	"arcade/internal/game"
	"arcade/internal/live"
	"arcade/internal/race"
	"arcade/internal/world"
)

// A hijacked connection has none of the server's deadlines, so a socket has its own.
const (
	// pingEvery also keeps a proxy from closing a quiet socket.
	pingEvery = 5 * time.Second
	// socketPatience is how long a client may take to answer a ping, or to take a message.
	socketPatience = 15 * time.Second
)

// socketProtocol is the WebSocket subprotocol. A browser can set no other header
// on a socket, so a player's token comes as a second one.
const socketProtocol = "arcade"

func (a *api) raceRoutes() {
	a.route("POST /api/races", http.StatusCreated, func(r *http.Request, v *world.Visitor) (any, error) {
		query, options := r.URL.Query(), game.Values{}
		for name := range query {
			options[name] = query.Get(name)
		}
		code, err := v.CreateRace(query.Get("game"), options)
		return map[string]string{"code": code}, err
	})
	a.route("GET /api/races/{code}", http.StatusOK, func(r *http.Request, v *world.Visitor) (any, error) {
		return v.Race(r.PathValue("code"))
	})
	a.HandleFunc("GET /api/races/{code}/socket", a.raceSocket)
	a.HandleFunc("GET /api/races/{code}/qr.png", raceQR)
}

// raceQR draws the link to a race. Only the page knows the address that the site has for its readers.
func raceQR(out http.ResponseWriter, r *http.Request) {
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

// raceSocket gives every refusal as a message, since a page cannot read that of a handshake.
func (a *api) raceSocket(out http.ResponseWriter, r *http.Request) {
	socket, err := websocket.Accept(out, r, &websocket.AcceptOptions{Subprotocols: []string{socketProtocol}})
	if err != nil {
		return // Accept has answered
	}
	defer socket.CloseNow()
	defer a.world.CountVisit("websocket")()
	if err := a.joinRace(r, socket); err != nil {
		send(r.Context(), socket, race.Say(race.Refuse, game.Sentence(err)))
		socket.Close(websocket.StatusNormalClosure, "")
	}
}

func (a *api) joinRace(r *http.Request, socket *websocket.Conn) error {
	if _, token, given := strings.Cut(r.Header.Get("Sec-WebSocket-Protocol"), ","); given {
		r.Header.Set("Authorization", "Bearer "+token)
	}
	v, err := a.visitor(r)
	if err != nil {
		return err
	}
	defer v.Close()
	closed, err := v.OpenSocket()
	if err != nil {
		return err
	}
	defer closed()
	conn, err := v.ConnectRace(r.PathValue("code"), false)
	if err != nil {
		return err
	}
	defer conn.Close()
	relay(r.Context(), socket, conn)
	return nil
}

// relay carries messages both ways until either end stops.
func relay(ctx context.Context, socket *websocket.Conn, conn *live.Conn) {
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

func send(ctx context.Context, socket *websocket.Conn, message string) error {
	ctx, cancel := context.WithTimeout(ctx, socketPatience)
	defer cancel()
	return socket.Write(ctx, websocket.MessageText, []byte(message))
}

// keepAlive returns when the context ends, or the client stops answering. Somebody must be reading the socket.
func keepAlive(ctx context.Context, socket *websocket.Conn) {
	ticker := time.NewTicker(pingEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		pingCtx, cancel := context.WithTimeout(ctx, socketPatience)
		err := socket.Ping(pingCtx)
		if cancel(); err != nil {
			return
		}
	}
}
