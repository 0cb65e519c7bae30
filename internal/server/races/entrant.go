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

// An Entrant is one visitor's way into the races, within the limits of their address.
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
	code, err := e.Referee.Create(ctx, e.Allowance.From, g, race.Options(g, options))
	if err != nil && api.CodeOf(err) == "" {
		err = e.Refusals.New(api.Invalid, "%w", err)
	}
	return code, err
}

// Summary returns how a race stands.
func (e Entrant) Summary(ctx context.Context, code string) (summary api.RaceSummary, err error) {
	err = e.lookUp(func() error {
		summary, err = e.Referee.Summary(ctx, code)
		return err
	})
	return summary, err
}

// Connect connects to a race.
func (e Entrant) Connect(ctx context.Context, code string) (conn *Conn, err error) {
	p, err := e.Device.Player(ctx)
	if err != nil {
		return nil, err
	}
	racer := Racer{From: e.Allowance.From, Player: p.ID, Name: p.Name, Guest: e.Device.GuestID(ctx)}
	if !e.Device.IsGuest() && p.ID == 0 {
		racer.Player, _ = e.Device.DB.Enrol(ctx) // if a new SSH key cannot be stored, it races as a guest
	}
	err = e.lookUp(func() error {
		conn, err = e.Referee.Connect(ctx, code, racer)
		return err
	})
	return conn, err
}

// IsRacing reports whether the visitor has a game under way in a race. The secret is that of their seat, if they have it.
func (e Entrant) IsRacing(ctx context.Context, code, secret string) bool {
	p, err := e.Device.Player(ctx)
	return err == nil && e.Referee.Playing(ctx, code, secret, p.ID)
}

// lookUp makes guessing codes slow.
func (e Entrant) lookUp(look func() error) error {
	if err := e.Allowance.AdmitRaceCode(); err != nil {
		return err
	}
	err := look()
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
