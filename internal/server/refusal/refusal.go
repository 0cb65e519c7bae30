// Package refusal makes the errors that visitors are shown. Every error that the
// server's other parts return to a visitor is an [api.Refusal] from here.
package refusal

import (
	"context"
	"errors"
	"fmt"
	"log/slog"

	"arcade/internal/api"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/server/metrics"
	"arcade/internal/server/store"
)

// A Reporter makes refusals, counts them, and logs the faults behind them.
type Reporter struct {
	Metrics *metrics.Metrics
	Log     *slog.Logger
	// Contact returns the way to reach the operator, which a banned player is told.
	Contact func() string
}

// New makes a refusal, and counts it.
func (r *Reporter) New(code api.Code, format string, args ...any) error {
	r.Metrics.CountRefusal(code)
	cause := fmt.Errorf(format, args...)
	refusal := api.Refuse(code, cause)
	refusal.Entered = errors.Is(cause, store.ErrRepeated)
	return refusal
}

// FindGame returns the game with an ID, or a refusal that lists the games.
func (r *Reporter) FindGame(games []*game.Game, id string) (*game.Game, error) {
	if g := game.Find(games, id); g != nil {
		return g, nil
	}
	return nil, r.New(api.Missing, "%w", match.UnknownGame(id, games))
}

var storeCodes = map[error]api.Code{
	store.ErrRepeated: api.Repeated, store.ErrCopied: api.Repeated, store.ErrRemoved: api.Repeated, store.ErrTaken: api.Repeated, player.ErrStays: api.Repeated,
	store.ErrOutranked: api.Invalid, store.ErrOwnCode: api.Invalid, store.ErrLastDevice: api.Invalid,
	store.ErrNoCode: api.Missing, store.ErrNoDevice: api.Missing,
	store.ErrPractice: api.Practice,
	store.ErrDropped:  api.Stranger,
	player.ErrStale:   api.Stale,
	store.ErrNoClub:   api.Missing, store.ErrNotMember: api.Missing, store.ErrNoMember: api.Missing,
	store.ErrNotOwner: api.Invalid, store.ErrNeedsName: api.Invalid, store.ErrClubFull: api.Invalid, store.ErrManyClubs: api.Invalid, store.ErrMergeClubs: api.Invalid,
}

// FromStore turns the database's error into a refusal, and keeps a fault's details for the log.
func (r *Reporter) FromStore(err error) error {
	if err == nil || api.CodeOf(err) != "" {
		return err
	}
	for known, code := range storeCodes {
		if errors.Is(err, known) {
			return r.New(code, "%w", err)
		}
	}
	switch {
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded): // the visitor has gone, which is no fault
		return &api.Refusal{Code: api.Busy, Message: "the request was called off", Cause: err}
	case errors.As(err, new(store.QuotaError)):
		return r.New(api.OverQuota, "%w", err)
	case errors.Is(err, store.ErrBanned) && r.Contact() != "":
		return r.New(api.Banned, "%w (contact: %s)", err, r.Contact())
	case errors.Is(err, store.ErrBanned):
		return r.New(api.Banned, "%w", err)
	case errors.Is(err, store.ErrFull) || errors.Is(err, store.ErrReadOnly):
		r.Log.Warn("not stored", "error", err)
		return r.New(api.Unavailable, "%w", err)
	}
	r.Log.Error("the database failed", "error", err)
	return r.New(api.Unavailable, "the server's database has a fault")
}
