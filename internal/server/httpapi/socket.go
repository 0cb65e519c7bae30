package httpapi

import (
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/coder/websocket"

	"arcade/internal/game"
	"arcade/internal/server"
	"arcade/internal/server/presence"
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

// A socketHandler serves a socket until either end stops, or returns why it will not.
type socketHandler func(*http.Request, *server.Visitor, *websocket.Conn) error

// socket serves a pattern with a WebSocket. It gives every refusal as a message,
// since a page cannot read that of a handshake.
func (a *routes) socket(pattern string, serve socketHandler, refusal func(sentence string) string) {
	a.mux.HandleFunc(pattern, func(out http.ResponseWriter, r *http.Request) {
		socket, err := websocket.Accept(out, r, &websocket.AcceptOptions{Subprotocols: []string{socketProtocol}, OriginPatterns: a.socketOrigins(r)})
		if err != nil {
			return // Accept has answered
		}
		defer socket.CloseNow()
		defer a.server.Metrics.CountVisit("websocket")()
		if err := a.admitSocket(r, socket, serve, refusal); err != nil {
			send(r.Context(), socket, refusal(game.Sentence(err)))
			socket.Close(websocket.StatusNormalClosure, "")
		}
	})
}

func (a *routes) admitSocket(r *http.Request, socket *websocket.Conn, serve socketHandler, refusal func(string) string) error {
	if _, token, given := strings.Cut(r.Header.Get("Sec-WebSocket-Protocol"), ","); given {
		r.Header.Set(tokenHeader, token)
	}
	v, err := a.visitor(r)
	if err != nil {
		return err
	}
	defer v.Close()
	if err := v.Allowance.AdmitRead(); err != nil {
		return err
	}
	closed, err := v.Allowance.OpenSocket()
	if err != nil {
		return err
	}
	defer closed()
	return a.serveVisit(r, v, socket, serve, refusal)
}

// serveVisit serves a socket while the operator can see it and end it.
func (a *routes) serveVisit(r *http.Request, v *server.Visitor, socket *websocket.Conn, serve socketHandler, refusal func(string) string) error {
	ctx, stop := context.WithCancel(r.Context())
	defer stop()
	visit := presence.Visit{Via: "browser", From: v.Allowance.From, Doing: "watch", Device: v.Device.DB}
	if r.PathValue("code") != "" {
		visit.Doing = "race"
	}
	// The page is told why first, because a page that only loses its socket connects again.
	visit.Stop = func(why error) {
		go func() {
			send(ctx, socket, refusal(game.Sentence(why)))
			socket.Close(websocket.StatusNormalClosure, "")
			stop()
		}()
	}
	defer a.server.Visits.Add(visit)()
	err := serve(r.WithContext(ctx), v, socket)
	a.server.Log.Info("visit", "from", visit.From, "player", server.PlayerLabel(ctx, visit.Device), "command", visit.Doing, "error", err)
	return err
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
		cancel()
		if err != nil {
			return
		}
	}
}
