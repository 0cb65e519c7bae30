package tui

import (
	"context"
	"strings"

	"arcade/internal/api"
	"arcade/internal/game"
	"arcade/internal/server/world"
)

// server is the [online.World] of a visit. Each request is a command,
// since checking a record may have to wait its turn.
type server struct {
	*world.World
	ctx  context.Context
	from *world.Visitor
	game *game.Game
	app  *app
}

func request[T any](s server, reply func(T, error), do func() (T, error)) {
	fetch(s.app.tasks, do, reply)
}

func (s server) Scores(table string, reply func([]api.Standing, error)) {
	request(s, reply, func() ([]api.Standing, error) {
		_, scores, err := s.Table(s.game.ID, table)
		return world.Standings(scores), err
	})
}

func (s server) Record(id string, reply func(string, error)) {
	request(s, reply, func() (string, error) { return s.from.Record(id) })
}

func (s server) Submit(name, record string, witnessed bool, reply func(string, error)) {
	request(s, reply, func() (string, error) {
		// A visitor who hangs up now has still sent it.
		score, err := s.from.Submit(context.WithoutCancel(s.ctx), name, strings.NewReader(record), witnessed)
		return world.Verdict(score), err
	})
}

func (s server) Deposit(record string, reply func(string, error)) {
	request(s, reply, func() (string, error) { return s.from.Deposit(s.ctx, strings.NewReader(record)) })
}

func (s server) Collect(code string, reply func(string, error)) {
	request(s, reply, func() (string, error) { return s.from.Collect(code) })
}
