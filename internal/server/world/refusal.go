package world

import (
	"errors"
	"fmt"

	"arcade/internal/client/player"
	"arcade/internal/server/store"
)

// A Reason is the kind of a [Refusal]. It is the refusal's code in the API, which
// clients act on, and its label in the metrics.
type Reason string

// The reasons.
const (
	Invalid     Reason = "invalid"     // asking again will not help
	Missing     Reason = "missing"     // there is no such thing
	Repeated    Reason = "repeated"    // it has been done already, perhaps by another
	Stale       Reason = "stale"       // it has changed since it was read
	Stranger    Reason = "stranger"    // it is for players, and this device is no player's
	Banned      Reason = "banned"      // by the operator
	TooLarge    Reason = "too_large"   // it is over a limit of size
	TooOften    Reason = "too_often"   // ask again in a minute
	TooMany     Reason = "too_many"    // the visitor has too much open at once
	OverQuota   Reason = "over_quota"  // the visitor has stored too much
	Busy        Reason = "busy"        // ask again soon
	Unavailable Reason = "unavailable" // ask again later
)

// A Refusal is the only kind of error that a world returns. Its text is fit to show.
type Refusal struct {
	Reason Reason
	error
}

func (r *Refusal) Unwrap() error { return r.error }

// Refuse makes a refusal, and counts it.
func (w *World) Refuse(reason Reason, format string, args ...any) error {
	w.metrics.refusals.WithLabelValues(string(reason)).Inc()
	return &Refusal{reason, fmt.Errorf(format, args...)}
}

var storeReasons = map[error]Reason{
	store.ErrRepeated: Repeated, store.ErrCopied: Repeated, store.ErrRemoved: Repeated, store.ErrTaken: Repeated, player.ErrStays: Repeated,
	store.ErrOutranked: Invalid, store.ErrOwnCode: Invalid, store.ErrLastDevice: Invalid,
	store.ErrNoCode: Missing, store.ErrNoDevice: Missing,
	store.ErrDropped: Stranger,
	player.ErrStale:  Stale,
}

// Stored turns the database's error into a refusal, and keeps a fault's details for the log.
func (w *World) Stored(err error) error {
	if err == nil || errors.As(err, new(*Refusal)) {
		return err
	}
	for known, reason := range storeReasons {
		if errors.Is(err, known) {
			return w.Refuse(reason, "%w", err)
		}
	}
	switch {
	case errors.As(err, new(store.QuotaError)):
		return w.Refuse(OverQuota, "%w", err)
	case errors.Is(err, store.ErrBanned) && w.Contact != "":
		return w.Refuse(Banned, "%w (contact: %s)", err, w.Contact)
	case errors.Is(err, store.ErrBanned):
		return w.Refuse(Banned, "%w", err)
	case errors.Is(err, store.ErrFull) || errors.Is(err, store.ErrReadOnly):
		w.log.Warn("not stored", "error", err)
		return w.Refuse(Unavailable, "%w", err)
	}
	w.log.Error("the database failed", "error", err)
	return w.Refuse(Unavailable, "the server's database has a fault")
}
