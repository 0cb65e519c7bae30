package httpapi

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"arcade/internal/api"
	"arcade/internal/server"
	"arcade/internal/server/spectate"

	"github.com/coder/websocket"
)

// liveRoutes are those of the pages live/ and scores/.
func (a *routes) liveRoutes() {
	a.route("GET /api/live", http.StatusOK, func(r *http.Request, _ *server.Visitor) (any, error) {
		return a.server.Live(r.Context()), nil
	})
	a.socket("GET /api/live/{id}/socket", a.viewGame, func(why string) string {
		return jsonText(api.Frame{Error: why})
	})
	a.route("GET /api/tables", http.StatusOK, func(r *http.Request, _ *server.Visitor) (any, error) {
		return a.server.Scores.Headings(r.Context())
	})
}

// viewGame sends each frame of a live game, until its player or the spectator leaves.
func (a *routes) viewGame(r *http.Request, v *server.Visitor, socket *websocket.Conn) error {
	g := a.server.LiveGames.Find(r.PathValue("id"))
	if g == nil {
		return a.server.Refusals.New(api.Missing, "that game is no longer being played")
	}
	ctx, stop := context.WithCancel(socket.CloseRead(r.Context())) // a viewer has nothing to say
	defer stop()
	go func() {
		defer stop()
		keepAlive(ctx, socket)
	}()
	viewer := g.View(v.Checker.Throttle)
	defer viewer.Leave()
	for {
		frame, err := viewer.Next(ctx)
		if failure, ok := errors.AsType[*spectate.DrawError](err); ok {
			a.server.Log.Error("panic", "game", g.Kind.ID, "value", failure.Value, "stack", failure.Stack)
		}
		switch {
		case ctx.Err() != nil:
			return nil
		case err == io.EOF:
			socket.Close(websocket.StatusNormalClosure, "")
			return nil
		case err != nil:
			return err
		}
		if err := send(ctx, socket, jsonText(frame)); err != nil {
			return nil // the spectator has gone, so there is nobody to tell
		}
	}
}

// jsonText is for values that cannot fail to encode.
func jsonText(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}
