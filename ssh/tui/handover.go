package tui

import (
	"context"
	"errors"
	"io"

	"arcade/internal/client/player"
	"arcade/internal/game"
)

// Run shows the arcade, in pictures or in words, until the visitor leaves or the context
// ends. It saves any game in progress and restores the terminal. After a [*Panic] the game is
// not to be trusted, and its last save stands.
//
// One read of the input may still be waiting when Run returns. Nothing is left
// running once that is over.
func Run(ctx context.Context, config Config) error {
	stored := preferences{storage: config.Preferences}
	stored.load()
	config.Words = config.Words || stored.on(prefWords) && !config.Watch && len(config.Games) > 0
	input := &sharedInput{in: config.In, turn: make(chan struct{}, 1)}
	for {
		part, stop := context.WithCancelCause(ctx)
		config.In = inputUntil{part, input}
		run := runInPictures
		if config.Words {
			run = runInWords
		}
		err := run(part, config, stop)
		stop(nil)
		next, switched := errors.AsType[*handover](err)
		if !switched {
			return err
		}
		if errors.Is(err, ErrNotSaved) {
			return ErrNotSaved
		}
		config = next.config
	}
}

// A handover ends the pictures or the words, and says how the visit goes on in the other.
type handover struct{ config Config }

func (*handover) Error() string { return "the visitor switched between pictures and words" }

// switchWords goes from pictures to words or back, at the same game, and remembers the choice.
func (a *app) switchWords() {
	next := a.config
	next.Words = !next.Words
	next.Storage = func(g *game.Game) player.Storage { return a.saves.stores[g] } // a guest's are only in memory
	next.Player = a.identity.player
	next.Daily, next.Watch, next.Racing, next.Record, next.Game, next.Start = false, false, false, nil, nil, nil
	if p, ok := a.pages.top().(*gamePage); ok {
		next.Game = p.cabinet.Game
	}
	if next.Words {
		next.Size = a.window.size
		a.prefs.set(prefWords, game.On)
	} else {
		a.prefs.set(prefWords, "")
	}
	a.stop(&handover{next})
}

// handingOver reports whether the visit goes on after this part of it.
func (a *app) handingOver() bool { return errors.As(context.Cause(a.ctx), new(*handover)) }

// A sharedInput is read by each part of a visit in turn. A read cannot be cancelled, so what
// arrives for a part that has ended is kept for the next.
type sharedInput struct {
	in   io.Reader
	turn chan struct{} // is full during a read
	kept []byte
}

// inputUntil reads a shared input until a context ends.
type inputUntil struct {
	ctx    context.Context
	shared *sharedInput
}

func (r inputUntil) Read(p []byte) (int, error) {
	s := r.shared
	s.turn <- struct{}{}
	defer func() { <-s.turn }()
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	if len(s.kept) > 0 {
		n := copy(p, s.kept)
		s.kept = s.kept[n:]
		return n, nil
	}
	n, err := s.in.Read(p)
	if r.ctx.Err() != nil {
		s.kept = append(s.kept, p[:n]...)
		return 0, r.ctx.Err()
	}
	return n, err
}
