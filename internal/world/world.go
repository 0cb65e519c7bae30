// Package world is what players share through a server: the world tables and
// transfer codes. HTTP and SSH both serve it.
//
// It takes nobody's word for a score. A submission is a record, and the score is
// whatever that replays to.
package world

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"runtime"
	"time"

	"arcade/internal/charset"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/record"
	"arcade/internal/store"
)

// A World is safe for concurrent use.
type World struct {
	Games []*game.Game
	DB    *store.DB
	// Now and CheckTime may be replaced before use.
	Now func() time.Time
	// CheckTime is the longest that one record may take to replay.
	CheckTime time.Duration

	log     *slog.Logger
	limiter *limiter
	// Records wait in the queue for a checker. There are half as many checkers as
	// cores, so that however dear the records, live games keep the other half.
	queue, checkers chan struct{}
}

// New returns a world that takes so many submissions and codes a minute from one address.
func New(games []*game.Game, db *store.DB, perMinute int, log *slog.Logger) *World {
	checkers := max(runtime.GOMAXPROCS(0)/2, 1)
	return &World{
		Games: games, DB: db, Now: time.Now, CheckTime: 5 * time.Second, log: log, limiter: newLimiter(perMinute),
		queue: make(chan struct{}, 8*checkers), checkers: make(chan struct{}, checkers),
	}
}

// A Reason is the kind of a [Refusal].
type Reason int

// The reasons.
const (
	Invalid     Reason = iota // asking again will not help
	Missing                   // there is no such thing
	Repeated                  // it has been done already
	TooLarge                  // it is over a limit of size
	TooOften                  // ask again in a minute
	Unavailable               // ask again later
)

// A Refusal is the only kind of error that a world returns. Its text is fit to show.
type Refusal struct {
	Reason Reason
	error
}

func refuse(reason Reason, format string, args ...any) error {
	return &Refusal{reason, fmt.Errorf(format, args...)}
}

// stored turns the database's error into a refusal, and keeps its details for the log.
func (w *World) stored(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, store.ErrRepeated):
		return &Refusal{Repeated, err}
	case errors.Is(err, store.ErrOutranked):
		return &Refusal{Invalid, err}
	case errors.Is(err, store.ErrFull) || errors.Is(err, store.ErrReadOnly):
		w.log.Warn("not stored", "error", err)
		return &Refusal{Unavailable, err}
	}
	w.log.Error("the database failed", "error", err)
	return refuse(Unavailable, "the server's database has a fault")
}

// Check replays a record from a visitor, within the limits.
func (w *World) Check(ctx context.Context, from string, source io.Reader) (m *match.Match, err error) {
	if err := w.admit(from); err != nil {
		return nil, err
	}
	text, err := io.ReadAll(io.LimitReader(source, record.MaxBytes+1))
	if err != nil {
		return nil, refuse(Invalid, "the record did not arrive whole")
	} else if len(text) > record.MaxBytes {
		return nil, refuse(TooLarge, "a record is at most 8 MB")
	}
	select {
	case w.queue <- struct{}{}:
		defer func() { <-w.queue }()
	default:
		return nil, refuse(Unavailable, "the server is busy checking other games: try again soon")
	}
	select {
	case w.checkers <- struct{}{}:
		defer func() { <-w.checkers }()
	case <-ctx.Done():
		return nil, refuse(Unavailable, "the check was called off")
	}

	defer func() {
		if fault := recover(); fault != nil {
			w.log.Error("a record made its game panic", "from", from, "panic", fmt.Sprint(fault))
			m, err = nil, refuse(Invalid, "that record cannot be replayed")
		}
	}()
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), w.CheckTime)
	defer cancel()
	r, err := record.Parse(charset.Decode(text))
	if err == nil {
		m, err = match.ReplayUnless(ctx.Err, r, w.Games...)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, refuse(Invalid, "that record takes over the limit of %v to replay", w.CheckTime)
	} else if err != nil {
		return nil, &Refusal{Invalid, err}
	}
	return m, nil
}

// Throttle does work that replays a visitor's record, when a checker is free.
func (w *World) Throttle(work func()) {
	w.checkers <- struct{}{}
	defer func() { <-w.checkers }()
	work()
}
