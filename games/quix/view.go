package quix

import (
	"strconv"

	"arcade/internal/game"
)

// How long the view dwells on things.
const (
	deathTime    game.Millis = 1000
	gameOverTime game.Millis = 1800
	flashTime    game.Millis = 240
	readyTime    game.Millis = 600 // after a pause, to find the @ again
	bonusTime    game.Millis = 700 // so that a key meant for the line does not skip the bonus
	captionTime  game.Millis = 2500
	frameTime    game.Millis = 80
)

var deathMessages = [...]string{theQix: "Hit by the QIX", theSparx: "Speared by the sparx", theFuse: "Caught by the fuse"}

type view struct {
	*rules
	host game.Host

	seen struct {
		phase                       game.Phase
		deaths, claims, level, earn int
		fuse, bonus                 bool
	}
	// The clock times at which things stop being shown.
	dying, flashing, holding, captioned, bonusLocked game.Millis

	caption string
	hint    string
	helpKey string // that hint was made for
}

func newView(r *rules, host game.Host) *view {
	v := &view{rules: r, host: host}
	v.seen.phase = host.Phase()
	v.seen.deaths, v.seen.claims, v.seen.earn = r.lastDeath.number, r.lastClaim.number, r.score/pointsPerMan
	if host.Now() > 0 { // a game in progress, which needs finding one's place in and no announcing
		v.seen.level, v.holding = r.level, host.Clock()+readyTime
	}
	return v
}

func (v *view) Input(in game.Input) {
	switch {
	case v.over:
		if in.Skips() && v.host.Clock() >= v.dying {
			v.holding = 0
		}
	case v.bonus != nil:
		if in.Skips() && v.host.Clock() >= v.bonusLocked {
			v.host.Play(moveContinue)
		}
	case in.Event == game.Press && v.host.Clock() >= v.dying-deathTime/2:
		v.host.Play(game.Move(in.Action)) // keys from the moment of death were meant for the last man
	}
}

func (v *view) Update(pace *game.Pace) {
	now := v.host.Clock()
	v.notice(now)
	if key := v.host.KeyLabel(game.HelpAction); key != v.helpKey {
		v.helpKey, v.hint = key, key+" commands   Esc menu"
	}

	pace.HoldUntil(v.holding)
	pace.At(v.captioned)
	if now < v.dying || now < v.flashing {
		pace.After(frameTime)
	}
}

// notice starts the animation and the sentence for whatever has just happened.
func (v *view) notice(now game.Millis) {
	seen, phase := &v.seen, v.host.Phase()
	if seen.level != v.level {
		v.announce("Level "+strconv.Itoa(v.level), game.Count(v.men, "man", "men")+".")
	}
	if v.fuse.lit && !seen.fuse {
		v.announce("The fuse is lit", "")
	}
	if claim := v.lastClaim; claim.number != seen.claims {
		v.flashing = now + flashTime
		caption := game.Count(claim.area, "cell", "cells") + ", " + strconv.Itoa(claim.points) + " points"
		if claim.captures > 0 {
			caption = game.Count(claim.captures, "QIX", "QIXes") + " captured, " + strconv.Itoa(claim.points) + " points"
		}
		v.announce(caption, strconv.Itoa(v.board.percent())+" percent filled.")
	}
	if v.score/pointsPerMan != seen.earn && v.men < mostMen {
		v.announce("An extra man", "")
	}
	if v.bonus != nil && !seen.bonus {
		v.bonusLocked = now + bonusTime
		v.host.Say("Level cleared, with a bonus of " + strconv.Itoa(v.bonus.excessPoints+v.bonus.capturePoints) + ". Press any key to go on.")
	}
	if v.lastDeath.number != seen.deaths {
		v.dying, v.holding = now+deathTime, now+deathTime
		v.host.Ring()
		v.announce(deathMessages[v.lastDeath.killer], game.Count(v.men, "man", "men")+" left.")
	}
	switch {
	case phase == game.Over && seen.phase != game.Over:
		v.holding = max(v.holding, now) + gameOverTime
		v.host.Say("Game over. You scored " + strconv.Itoa(v.score) + ".")
	case phase == game.InPlay && seen.phase == game.Paused && v.bonus == nil:
		v.holding = now + readyTime
	}
	seen.phase, seen.level, seen.earn = phase, v.level, v.score/pointsPerMan
	seen.deaths, seen.claims = v.lastDeath.number, v.lastClaim.number
	seen.fuse, seen.bonus = v.fuse.lit, v.bonus != nil
}

// announce puts a caption under the board, and says it with some more.
func (v *view) announce(caption, more string) {
	v.caption, v.captioned = caption, v.host.Clock()+captionTime
	if more != "" {
		more = " " + more
	}
	v.host.Say(caption + "." + more)
}
