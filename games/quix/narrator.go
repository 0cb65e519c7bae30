package quix

import (
	"errors"
	"strconv"
	"strings"

	"arcade/internal/game"
)

// ways are the moves that go somewhere, in the order that they are told.
var ways = [...]game.Move{moveUp, moveDown, moveLeft, moveRight}

// A narrator plays the game in words.
type narrator struct {
	rules *rules
	told  moment
}

// A moment tells apart any two that are worth a sentence.
type moment struct {
	at                         point
	due                        game.Millis
	level, men, deaths, claims int
}

func (v *view) NewNarrator() game.Narrator {
	n := &narrator{rules: v.rules}
	n.told = n.now()
	return n
}

func (n *narrator) now() moment {
	r := n.rules
	return moment{r.player.at, r.due, r.level, r.men, r.lastDeath.number, r.lastClaim.number}
}

func (n *narrator) Commands() (commands []game.Command) {
	for _, way := range ways {
		help := "Goes " + string(way) + "."
		if way == moveUp {
			help = "Goes up a step, or N. You stop early at a corner, or when your line reaches the edge."
		}
		commands = append(commands, game.Command{Name: string(way), Short: string(way[:1]), Args: "[N]", Help: help, Do: n.mover(way)})
	}
	return append(commands,
		game.Command{Name: "wait", Short: string(moveStop), Args: "[N]", Help: "Stands still for a step, or N. Away from the edge, that lights the fuse.", Do: n.mover(moveStop)},
		game.Command{Name: "edge", Short: "e", Help: "Follows the edge all the way round the open field.", Do: n.edge},
		game.Command{Name: string(moveContinue), Short: "c", Help: "Begins the next level, once this one is cleared.", Do: n.goOn},
	)
}

func (n *narrator) mover(way game.Move) func(game.Turn, []string) (string, error) {
	return func(turn game.Turn, args []string) (string, error) {
		r, before := n.rules, n.now()
		steps, err := game.Times(args)
		switch room, _ := r.reach(headings[way]); {
		case err != nil:
			return "", err
		case r.over || way == moveStop && r.bonus == nil:
		case r.bonus != nil:
			return "", errors.New("this level is cleared. Type continue")
		case room == 0:
			return "", errors.New("you cannot go " + string(way) + " from here. " + r.tellWays())
		default:
			steps = min(steps, room)
		}
		if _, err := turn.Play(way); err != nil {
			return "", err
		}
		for ; steps > 0 && r.lastDeath.number == before.deaths && r.lastClaim.number == before.claims; steps-- {
			turn.Step()
		}
		return "", nil
	}
}

func (n *narrator) goOn(turn game.Turn, args []string) (string, error) {
	if len(args) > 0 {
		return "", game.ErrUsage
	}
	changed, err := turn.Play(moveContinue)
	if err == nil && !changed {
		err = errors.New("this level is not cleared yet. " + n.filled())
	}
	return "", err
}

func (n *narrator) edge(_ game.Turn, args []string) (string, error) {
	if len(args) > 0 {
		return "", game.ErrUsage
	}
	edge, along := n.rules.board.edge, n.rules.player.along
	var sides []string
	corner := edge[along]
	for i := 1; i <= len(edge); i++ {
		at, next := edge[edge.step(along, i)], edge[edge.step(along, i+1)]
		if i == len(edge) || corner.toward(at) != at.toward(next) {
			sides, corner = append(sides, tellGap(at.minus(corner))), at
		}
	}
	return "Clockwise from " + tellPlace(edge[along]) + ": " + strings.Join(sides, ", ") + ".", nil
}

func (n *narrator) filled() string {
	return "Filled: " + strconv.Itoa(n.rules.board.percent()) + " of " + strconv.Itoa(targetPercent) + " percent."
}

func (n *narrator) Look() string {
	r := n.rules
	text := "Level " + strconv.Itoa(r.level) + ", score " + strconv.Itoa(r.score) + ", " + game.Count(r.men, "life", "lives") + ". " + n.filled()
	switch {
	case r.over:
		return text + " The game is over."
	case r.bonus != nil:
		return text + " Type continue."
	}
	text += "\nYou are at " + tellPlace(r.player.at) + ". " + r.tellWays() + "\n" + r.tellDangers(true)
	if r.score == 0 && r.player.at == playerStart {
		text += "\nType a direction and a number of steps, such as up 5."
	}
	return text
}

func (n *narrator) Changes() string {
	r, told := n.rules, n.told
	n.told = n.now()
	text, deaths := "", n.told.deaths-told.deaths
	switch claim := r.lastClaim; {
	case n.told == told:
		return ""
	case r.level != told.level:
		return n.Look()
	case deaths > 0:
		text = deathMessages[r.lastDeath.killer] + "! " + game.Count(r.men, "life", "lives") + " left. "
		if !r.over {
			text += "You are at " + tellPlace(r.player.at) + ". "
		}
	case claim.number != told.claims:
		text = "Claimed " + game.Count(claim.area, "cell", "cells") + ", for " + game.Points(claim.points) + ". " + n.filled() + " "
		if claim.captures > 0 {
			text += game.Count(claim.captures, "QIX", "QIXes") + " captured. "
		}
	case r.player.at == told.at:
		text = "You stand still. "
	default:
		text = "Went " + tellGap(r.player.at.minus(told.at)) + ". "
	}
	if r.men+deaths > told.men {
		text += "An extra life. "
	}
	switch {
	case r.over:
		return text
	case r.bonus != nil:
		return text + "Level cleared, with a bonus of " + game.Points(r.bonus.excessPoints+r.bonus.capturePoints) + ". Type continue."
	}
	return text + r.tellWays() + "\n" + r.tellDangers(false)
}
