package httpapi

import (
	"context"
	"encoding/json"
	"net/http"

	"github.com/coder/websocket"

	"arcade/internal/server/live"
	"arcade/internal/server/world"
)

// liveRoutes are those of the pages live/ and scores/.
func (a *routes) liveRoutes() {
	a.route("GET /api/live", http.StatusOK, func(*http.Request, *world.Visitor) (any, error) {
		return a.world.Happening(), nil
	})
	a.socket("GET /api/live/{id}/socket", viewGame, func(why string) string {
		return jsonText(map[string]string{"error": why})
	})
	a.route("GET /api/tables", http.StatusOK, func(*http.Request, *world.Visitor) (any, error) {
		return a.world.Tables()
	})
}

func viewGame(r *http.Request, v *world.Visitor, socket *websocket.Conn) error {
	ctx, stop := context.WithCancel(socket.CloseRead(r.Context())) // a viewer has nothing to say
	defer stop()
	go func() {
		defer stop()
		keepAlive(ctx, socket)
	}()
	err := v.ViewGame(ctx, r.PathValue("id"), func(f live.Frame) error { return send(ctx, socket, jsonText(f)) })
	if err == nil && ctx.Err() == nil {
		socket.Close(websocket.StatusNormalClosure, "")
	}
	return err
}

// jsonText is for values that cannot fail to encode.
func jsonText(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}
