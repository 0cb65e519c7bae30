package ssh

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/pflag"

	"arcade/internal/api"
	"arcade/internal/api/race"
	"arcade/internal/client"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/ssh/tui"
)

// race makes a race of a game, finds an open one, or joins one by its code.
func (v *session) race(args []string) error {
	usage := usageError{errors.New("the command is: race GAME [--set NAME=VALUE], race GAME --anyone, or race CODE [PASSWORD]")}
	flags := pflag.NewFlagSet("race", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	set, anyone := flags.StringToString("set", nil, ""), flags.Bool("anyone", false, "")
	if flags.Parse(args) != nil || flags.NArg() < 1 || flags.NArg() > 2 {
		return usage
	}
	switch g := game.Find(v.config.Games, game.Lower(flags.Arg(0))); {
	case g == nil && !*anyone:
		return v.joinRace(race.TidyCode(flags.Arg(0)), race.TidyCode(flags.Arg(1)))
	case g == nil:
		return usageError{match.UnknownGame(flags.Arg(0), v.config.Games)}
	case flags.NArg() > 1 || *anyone && len(*set) > 0:
		return usage
	case *anyone:
		return v.runTerminal(tui.Config{Game: g, Racing: true, Start: func(c *client.Client) { c.Menu.RaceAnyone() }})
	default:
		return v.newRace(g, *set)
	}
}

// joinRace returns to the seat that has the password, unless that is empty.
func (v *session) joinRace(code, password string) (err error) {
	var summary api.RaceSummary
	if password == "" {
		summary, err = v.visitor.Races.Summary(v.ctx, code)
	} else {
		summary, err = v.visitor.Races.SummaryForSeat(v.ctx, code, password)
	}
	if err != nil {
		return err
	}
	g := game.Find(v.config.Games, summary.Game)
	if g == nil {
		return match.UnknownGame(summary.Game, v.config.Games)
	}
	return v.runTerminal(tui.Config{Game: g, Racing: true, Start: func(c *client.Client) {
		if password != "" {
			c.Cabinet.Player.Seats.Keep(code, password)
		}
		c.Menu.JoinRace(code)
	}})
}

func (v *session) newRace(g *game.Game, set game.Values) error {
	m, err := match.New(g, 0, set)
	if err != nil {
		return usageError{err}
	}
	options := race.Options(g, set)
	for name := range set {
		if _, taken := options[name]; !taken {
			return usageError{fmt.Errorf("a race of %s cannot set %s", g.Title, game.Quote(name))}
		}
		options[name] = m.Setup().Options[name] // as it is spelt in a record
	}
	return v.runTerminal(tui.Config{Game: g, Racing: true, Start: func(c *client.Client) {
		c.Cabinet.Assume(options, nil)
		c.Menu.NewRace()
	}})
}
