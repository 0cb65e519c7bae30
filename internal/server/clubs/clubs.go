// Package clubs keeps private tables of the daily boards, for friends, a class or an office.
//
// No points are stored. They are worked out from the members' daily results at each
// read, so a result that is sent late counts for the day of its board.
package clubs

import (
	"context"
	"errors"

	"arcade/internal/api"
	"arcade/internal/game"
	"arcade/internal/server/accounts"
	"arcade/internal/server/refusal"
	"arcade/internal/server/secret"
	"arcade/internal/server/store"
)

// codeDigits gives a code 50 bits, since it lasts for years.
const codeDigits = 10

// Clubs is what one visitor may do with clubs. A code may be given as it was typed.
type Clubs struct {
	Games    []*game.Game
	DB       *store.DB
	Today    func() int
	Names    accounts.Names
	Device   *accounts.Device
	Refusals *refusal.Reporter
}

func (c Clubs) player(ctx context.Context) (store.Player, error) {
	if _, err := c.Device.Account(); err != nil {
		return store.Player{}, err
	}
	return c.Device.Player(ctx)
}

func (c Clubs) change(do func() error) error {
	if _, err := c.Device.Account(); err != nil {
		return err
	}
	if err := c.Device.Allowance().Admit(); err != nil {
		return err
	}
	return c.Refusals.FromStore(do())
}

// List returns the visitor's clubs, the latest joined first.
func (c Clubs) List(ctx context.Context) ([]api.ClubHeading, error) {
	p, err := c.player(ctx)
	if err != nil {
		return nil, err
	}
	rows, err := c.DB.Clubs().Of(ctx, p.ID)
	headings := []api.ClubHeading{}
	for _, club := range rows {
		headings = append(headings, api.ClubHeading{Code: club.Code, Name: club.Name, Size: club.Size})
	}
	return headings, c.Refusals.FromStore(err)
}

// Standings returns the week so far in one of the visitor's clubs.
func (c Clubs) Standings(ctx context.Context, code string) (api.Club, error) {
	p, err := c.player(ctx)
	if err != nil {
		return api.Club{}, err
	}
	club, err := c.DB.Clubs().Find(ctx, p.ID, secret.ReadCode(code))
	if err != nil {
		return api.Club{}, c.Refusals.FromStore(err)
	}
	today := c.Today()
	members, err := c.DB.Clubs().Members(ctx, club.ID, mondayOf(today)-weekDays)
	if err != nil {
		return api.Club{}, c.Refusals.FromStore(err)
	}
	answer := api.Club{
		Code: club.Code, Name: club.Name, Owned: club.Owned,
		Members: thisWeek(c.Games, members, today, p.ID), Winners: lastWeeksWinners(c.Games, members, today),
	}
	answer.Summary = summary(answer)
	return answer, nil
}

// Create makes a club that the visitor owns, and returns its code.
func (c Clubs) Create(ctx context.Context, typedName string) (string, error) {
	code := secret.NewCode(codeDigits)
	return code, c.change(func() error {
		name, err := c.Names.Check(typedName)
		if err != nil {
			return err
		}
		return c.Device.DB.AddClub(ctx, code, name, c.Today())
	})
}

// Join makes the visitor a member, and returns the standings. Joining twice changes nothing.
func (c Clubs) Join(ctx context.Context, code string) (api.Club, error) {
	err := c.change(func() error {
		allowance := c.Device.Allowance()
		if err := allowance.AdmitClubCode(); err != nil {
			return err
		}
		err := c.Device.DB.JoinClub(ctx, secret.ReadCode(code), c.Today())
		if errors.Is(err, store.ErrNoClub) {
			allowance.CountWrongClubCode()
		}
		return err
	})
	if err != nil {
		return api.Club{}, err
	}
	return c.Standings(ctx, code)
}

// Leave takes the visitor out of a club, and returns the clubs that they are still in.
// If they owned the club, it passes to the member who has been in it longest.
func (c Clubs) Leave(ctx context.Context, code string) ([]api.ClubHeading, error) {
	if err := c.change(func() error { return c.Device.DB.LeaveClub(ctx, secret.ReadCode(code)) }); err != nil {
		return nil, err
	}
	return c.List(ctx)
}

// Remove takes another member out of a club that the visitor owns, and returns the standings.
func (c Clubs) Remove(ctx context.Context, code string, memberID int64) (api.Club, error) {
	if err := c.change(func() error { return c.Device.DB.RemoveMember(ctx, secret.ReadCode(code), memberID) }); err != nil {
		return api.Club{}, err
	}
	return c.Standings(ctx, code)
}

// ReplaceCode gives a new code to a club that the visitor owns. The members stay.
func (c Clubs) ReplaceCode(ctx context.Context, code string) (string, error) {
	newCode := secret.NewCode(codeDigits)
	return newCode, c.change(func() error { return c.Device.DB.ReplaceClubCode(ctx, secret.ReadCode(code), newCode) })
}

// Summaries returns [api.Club.Summary] for so many of the visitor's clubs, the latest joined first.
func (c Clubs) Summaries(ctx context.Context, most int) (summaries []string, err error) {
	headings, err := c.List(ctx)
	for _, heading := range headings[:min(len(headings), most)] {
		club, err := c.Standings(ctx, heading.Code)
		if err != nil {
			return nil, err
		}
		summaries = append(summaries, club.Summary)
	}
	return summaries, err
}
