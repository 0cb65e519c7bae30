package ssh

import (
	"errors"

	"arcade/internal/cabinet"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/ssh/tui"
)

// race makes a race of a game, or joins one by its code.
func (v *session) race(args []string) error {
	if len(args) != 1 {
		return usageError{errors.New("the command is: race GAME, or race CODE")}
	}
	if g := game.Find(v.Games, game.Lower(args[0])); g != nil {
		return v.visit(tui.Visit{Game: g, Racing: true, Start: (*cabinet.Cabinet).NewRace})
	}
	summary, err := v.visitor.Race(args[0])
	if err != nil {
		return err
	}
	g := game.Find(v.Games, summary.Game)
	if g == nil {
		return match.UnknownGame(summary.Game, v.Games)
	}
	return v.visit(tui.Visit{Game: g, Racing: true, Start: func(c *cabinet.Cabinet) { c.JoinRace(args[0]) }})
}
