package quix

import (
	"strconv"

	"arcade/internal/game"
	"arcade/internal/screen"
)

// How long the view dwells on things.
const (
	deathTime    game.Millis = 1000
	gameOverTime game.Millis = 1200
	flashTime    game.Millis = 240
	readyTime    game.Millis = 600 // after a pause, to find the @ again
	bonusTime    game.Millis = 700 // the least for which the bonus is shown
	captionTime  game.Millis = 2500
	pourTime     game.Millis = 520
	glideTime    game.Millis = 12 // between frames in true graphics: less than a screen's own
	frameTime    game.Millis = 80
)

var deathMessages = [...]string{theQix: "Hit by the QIX", theSparx: "Speared by the sparx", theFuse: "Caught by the fuse"}

type view struct {
	rules *rules
	host  game.Host

	seen struct {
		phase                      game.Phase
		deaths, claims, level, men int
		due                        game.Millis
		fuse, bonus                bool
	}
	// The clock times at which things stop being shown.
	dying, flashing, pouring, holding, captioned game.Millis

	motion     motion
	stick      stick
	characters screen.Grid // the field, for a browser that shows it so

	caption string
	hint    string
	helpKey string // that hint was made for
}

func newView(r *rules, host game.Host) *view {
	v := &view{rules: r, host: host}
	v.seen.phase = host.Phase()
	v.seen.deaths, v.seen.claims, v.seen.men = r.lastDeath.number, r.lastClaim.number, r.men
	v.seen.due = r.due
	v.motion.rest(r)
	if host.Now() > 0 { // a game in progress, which needs finding one's place in and no announcing
		v.seen.level, v.holding = r.level, host.Clock()+readyTime
	}
	return v
}

func (v *view) Input(in game.Input) {
	surface, pushed := v.host.Surface(), game.Move("")
	if !surface.Terminal {
		pushed = v.stick.follow(in, newLayout(surface), v.rules.player.heading == still)
	}
	switch now := v.host.Clock(); {
	case v.rules.over:
		if in.Event == game.Click {
			v.host.Begin()
		}
	case v.rules.bonus != nil:
		if in.Skips() {
			v.host.Play(moveContinue)
		}
	case now < v.dying-deathTime/2: // input from the moment of death was meant for the last man
	case in.Event == game.Press:
		v.host.Play(onBoard(game.Move(in.Action), surface))
	case in.Event == game.Click && in.Finger:
		v.host.Play(moveStop)
	case pushed != "":
		if move := onBoard(pushed, surface); !v.turnsBack(move) {
			v.host.Play(move)
		}
	}
}

// turnsBack reports whether a move would run into the line just drawn. A thumb
// that springs back asks for that, and does not mean to light the fuse.
func (v *view) turnsBack(move game.Move) bool {
	p := &v.rules.player
	return p.drawing() && len(p.turns) == 0 && headings[move] == p.heading.reversed()
}

func (v *view) Update(pace *game.Pace) {
	now := v.host.Clock()
	v.notice(now)
	if key := v.host.KeyLabel(game.HelpAction); key != v.helpKey {
		v.helpKey, v.hint = key, key+" commands   Esc menu"
	}

	pace.HoldUntil(v.holding)
	pace.HoldUntil(v.host.QuietAt())
	pace.At(v.captioned)
	switch surface, running := v.host.Surface(), v.seen.phase == game.InPlay && v.rules.bonus == nil; {
	case inGraphics(v.host) && !surface.Calm && (running || now < v.dying || now < v.pouring):
		pace.After(glideTime)
	case now < v.dying || now < v.flashing && !surface.Terminal:
		pace.After(frameTime)
	}
}

// notice starts the animation and the sentence for whatever has just happened.
func (v *view) notice(now game.Millis) {
	seen, phase := &v.seen, v.host.Phase()
	if seen.level != v.rules.level || seen.deaths != v.rules.lastDeath.number {
		v.motion.rest(v.rules)
	} else if seen.due != v.rules.due {
		v.motion.step(v.rules)
	}
	if seen.level != v.rules.level {
		v.announce("Level "+strconv.Itoa(v.rules.level), game.Count(v.rules.men, "life", "lives")+".")
	}
	if v.rules.fuse.lit && !seen.fuse {
		v.announce("The fuse is lit", "")
	}
	if v.rules.fuse.lit && v.rules.due != seen.due {
		v.host.Sound(game.Sound{Cue: fuseCue, Distance: min(8*(len(v.rules.player.trail)-2-v.rules.fuse.at), 60)})
	}
	if claim := v.rules.lastClaim; claim.number != seen.claims {
		v.flashing, v.pouring = now+flashTime, now+pourTime
		caption := game.Count(claim.area, "cell", "cells") + ", " + strconv.Itoa(claim.points) + " points"
		if claim.captures > 0 {
			caption = game.Count(claim.captures, "QIX", "QIXes") + " captured, " + strconv.Itoa(claim.points) + " points"
		}
		v.host.Sound(game.Sound{Cue: v.rules.claimCue()})
		v.announce(caption, strconv.Itoa(v.rules.board.percent())+" percent filled.")
	}
	if lost := v.rules.lastDeath.number - seen.deaths; v.rules.men+lost > seen.men {
		v.host.Sound(game.Sound{Cue: manCue})
		v.announce("An extra life", "")
	}
	if v.rules.bonus != nil && !seen.bonus {
		v.host.AskForQuiet(now + bonusTime)
		v.host.Say("Level cleared, with a bonus of " + strconv.Itoa(v.rules.bonus.excessPoints+v.rules.bonus.capturePoints) + ". " + goOn(v.host.Surface()) + ".")
	}
	if v.rules.lastDeath.number != seen.deaths {
		v.dying, v.holding = now+deathTime, now+deathTime
		v.host.Ring()
		v.host.Sound(game.Sound{Cue: deathCue})
		v.announce(deathMessages[v.rules.lastDeath.killer], game.Count(v.rules.men, "life", "lives")+" left.")
	}
	switch {
	case phase == game.Over && seen.phase != game.Over:
		v.host.AskForQuiet(max(v.dying, now) + gameOverTime)
		v.host.Say("Game over. You scored " + strconv.Itoa(v.rules.score) + ".")
	case phase == game.InPlay && seen.phase == game.Paused && v.rules.bonus == nil:
		v.holding = now + readyTime
	}
	seen.phase, seen.level, seen.men, seen.due = phase, v.rules.level, v.rules.men, v.rules.due
	seen.deaths, seen.claims = v.rules.lastDeath.number, v.rules.lastClaim.number
	seen.fuse, seen.bonus = v.rules.fuse.lit, v.rules.bonus != nil
}

// announce puts a caption under the board, and says it with some more.
func (v *view) announce(caption, more string) {
	v.caption, v.captioned = caption, v.host.Clock()+captionTime
	if more != "" {
		more = " " + more
	}
	v.host.Say(caption + "." + more)
}

// message returns the line that goes with the board.
func (v *view) message(surface game.Surface) (string, screen.Style) {
	switch {
	case v.host.Mode().Watched():
		return v.host.Mode().Banner(), bright
	case v.host.Clock() < v.captioned:
		return v.caption, plain
	case v.rules.over:
		return "GAME OVER", alarm
	case surface.Touch:
		return "", faint
	}
	return v.hint, faint
}

func (v *view) showsBonus() bool {
	return v.rules.bonus != nil && !v.rules.over && v.host.Clock() >= v.dying
}

// prompt says how to leave the bonus, once that can be done.
func (v *view) prompt() string {
	if v.host.Mode().Watched() || v.host.Clock() < v.host.QuietAt() {
		return ""
	}
	return goOn(v.host.Surface())
}

func goOn(surface game.Surface) string {
	if surface.Touch {
		return "Tap to go on"
	}
	return "Press any key"
}
