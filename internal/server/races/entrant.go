package races

import (
	"context"
	"errors"

	"arcade/internal/api"
	"arcade/internal/api/race"
	"arcade/internal/game"
	"arcade/internal/server/accounts"
	"arcade/internal/server/limits"
	"arcade/internal/server/refusal"
)

// An Entrant is one visitor's way into the races, within their limits.
type Entrant struct {
	Referee   *Referee
	Device    *accounts.Device
	Allowance limits.Allowance
	Refusals  *refusal.Reporter
}

// Create makes a race, and returns its code.
func (e Entrant) Create(ctx context.Context, gameID string, options game.Values) (string, error) {
	g, err := e.Refusals.FindGame(e.Referee.Games, gameID)
	if err != nil {
		return "", err
	}
	code, err := e.Referee.Create(ctx, Racer{From: e.Allowance.From, CountedAs: e.Allowance.Player}, g, options)
	if err != nil && api.CodeOf(err) == "" {
		err = e.Refusals.New(api.Invalid, "%w", err)
	}
	return code, err
}

// FindOpen returns the code of a game's open room, which it opens if there is none.
func (e Entrant) FindOpen(ctx context.Context, gameID string) (string, error) {
	g, err := e.Refusals.FindGame(e.Referee.Games, gameID)
	if err != nil {
		return "", err
	}
	if err := e.Allowance.AdmitRead(); err != nil {
		return "", err
	}
	return e.Referee.FindOpen(ctx, Racer{From: e.Allowance.From, CountedAs: e.Allowance.Player}, g)
}

// SummaryForSeat is Summary for a visitor who has typed the secret of their seat. A mistyped
// secret is refused, because joining with it would give the visitor a new seat.
func (e Entrant) SummaryForSeat(ctx context.Context, code, secret string) (api.RaceSummary, error) {
	if e.Referee.hasSeat(ctx, code, secret, 0) {
		return e.Referee.Summary(ctx, code)
	}
	if _, err := e.Summary(ctx, code); err != nil {
		return api.RaceSummary{}, err
	}
	return api.RaceSummary{}, e.Refusals.New(api.Missing, "no seat in that race has that password: check it, or leave it out to take a new seat")
}

// Summary returns how a race stands.
func (e Entrant) Summary(ctx context.Context, code string) (api.RaceSummary, error) {
	if refusal := e.Allowance.AdmitRaceCode(); refusal != nil {
		racer, err := e.racer(ctx)
		if err != nil || !e.Referee.hasSeat(ctx, code, race.NoSeat, racer.Player) {
			return api.RaceSummary{}, refusal
		}
	}
	summary, err := e.Referee.Summary(ctx, code)
	return summary, e.countWrongCode(err)
}

// Connect connects to a race. Too many wrong codes never keep a racer from their own seat.
func (e Entrant) Connect(ctx context.Context, code string) (*Conn, error) {
	racer, err := e.racer(ctx)
	if err != nil {
		return nil, err
	}
	if !e.Device.IsGuest() && racer.Player == 0 {
		racer.Player, _ = e.Device.DB.Enrol(ctx) // if a new SSH key cannot be stored, it races as a guest
	}
	if refusal := e.Allowance.AdmitRaceCode(); refusal != nil {
		return e.Referee.reconnect(ctx, code, racer, refusal)
	}
	conn, err := e.Referee.Connect(ctx, code, racer)
	return conn, e.countWrongCode(err)
}

func (e Entrant) racer(ctx context.Context) (Racer, error) {
	p, err := e.Device.Player(ctx)
	return Racer{From: e.Allowance.From, CountedAs: e.Allowance.Player, Player: p.ID, Name: p.Name}, err
}

// IsRacing reports whether the visitor has a game under way in a race. The secret is that of their seat, if they have it.
func (e Entrant) IsRacing(ctx context.Context, code, secret string) bool {
	p, err := e.Device.Player(ctx)
	return err == nil && e.Referee.Playing(ctx, code, secret, p.ID)
}

// countWrongCode makes guessing codes slow.
func (e Entrant) countWrongCode(err error) error {
	if errors.Is(err, ErrNoRace) {
		e.Allowance.CountWrongRaceCode()
		return e.Refusals.New(api.Missing, "%w", err)
	}
	return err
}

// ShownNames returns a [Referee.Name] that keeps a guest from passing for the player who owns a name.
func ShownNames(all *accounts.Accounts) func(context.Context, Racer, string) (string, error) {
	return func(ctx context.Context, racer Racer, asked string) (string, error) {
		if racer.Name != "" {
			return racer.Name, nil
		}
		name, err := all.Names.Check(asked)
		if err != nil {
			return "", err
		}
		if owner, _ := all.DB.Players().Owner(ctx, name); owner.ID != 0 {
			name += api.GuestMark
		}
		return name, nil
	}
}
