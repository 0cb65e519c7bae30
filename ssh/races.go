package ssh

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/pflag"

	"arcade/internal/api/race"
	"arcade/internal/client"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/ssh/tui"
)

// race makes a race of a game, or joins one by its code.
func (v *session) race(args []string) error {
	flags := pflag.NewFlagSet("race", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	set := flags.StringToString("set", nil, "")
	if flags.Parse(args) != nil || flags.NArg() != 1 {
		return usageError{errors.New("the command is: race GAME [--set NAME=VALUE], or race CODE")}
	}
	args = flags.Args()
	if g := game.Find(v.config.Games, game.Lower(args[0])); g != nil {
		return v.newRace(g, *set)
	}
	summary, err := v.visitor.Races.Summary(v.ctx, args[0])
	if err != nil {
		return err
	}
	g := game.Find(v.config.Games, summary.Game)
	if g == nil {
		return match.UnknownGame(summary.Game, v.config.Games)
	}
	return v.runTerminal(tui.Config{Game: g, Racing: true, Start: func(c *client.Client) { c.Online.Racer.Join(args[0]) }})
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
