package frac

import (
	"strconv"

	"arcade/internal/game"
	"arcade/internal/screen"
)

// How long the view dwells on things.
const (
	captionTime  game.Millis = 2500
	gameOverTime game.Millis = 900
)

type view struct {
	rules   *rules
	host    game.Host
	keys    keys
	pointer pointer

	quarter int // turns of the view, clockwise from above
	scan    scan
	advice  advice
	scene   scene
	canvas  backdrop
	halves  screen.Canvas // the well, on its way to a terminal

	seen struct {
		phase                              game.Phase
		blocks, layers, levelCount, pauses int
		block                              block
	}
	caption   string
	captioned game.Millis // the clock time at which it goes
	ending    game.Millis // when the last position has been shown for long enough, or 0
	tally     tally
	hintKeys  [len(hints)]string
}

func newView(r *rules, host game.Host) *view {
	v := &view{rules: r, host: host}
	v.seen.phase, v.seen.blocks = host.Phase(), -1
	v.seen.layers, v.seen.levelCount, v.seen.pauses = r.layers, r.levelCount, r.pauses
	return v
}

func (v *view) Update(pace *game.Pace) {
	now := v.host.Clock()
	v.settleTap(now)
	v.notice(now)
	if v.ending != 0 && now >= v.ending {
		v.ending = 0
		v.showTally(now)
	}
	if now >= v.tally.ends {
		v.tally = tally{}
	}
	if now >= v.captioned {
		v.caption = ""
	}
	v.compose(now)

	if v.scan.running(now) {
		pace.Hold()
	}
	v.holdIfUntimed(pace)
	pace.HoldUntil(v.ending)
	pace.HoldUntil(v.tally.ends)
	pace.At(v.scan.nextFrame(now))
	pace.At(v.captioned)
	pace.At(v.keys.tapDue)
}

// notice starts the animation and the sentence for whatever has just happened.
func (v *view) notice(now game.Millis) {
	seen, phase := &v.seen, v.host.Phase()
	if cue := v.cue(); cue != "" {
		v.host.Sound(game.Sound{Cue: cue})
	}
	caption := ""
	if v.rules.layers != seen.layers {
		v.scan = newScan(now, v.rules.well.height())
		caption = game.Count(v.rules.lastClear.layers, "layer", "layers") + ", " + strconv.Itoa(v.rules.lastClear.points) + " points"
		v.host.Say(caption + ".")
	}
	if v.rules.levelCount != seen.levelCount {
		caption = "Level " + strconv.Itoa(v.rules.level)
		if v.rules.level == v.rules.firstLevel {
			caption = "Back to level " + strconv.Itoa(v.rules.level)
		}
		v.host.Say(caption + ".")
	}
	if v.rules.pauses != seen.pauses && v.rules.pauses > freePauses {
		caption = "Pause penalty " + strconv.Itoa(penaltyFor(v.rules.pauses))
		v.host.Say(caption + ".")
	} else if phase == game.InPlay && seen.phase == game.Paused && v.PauseCost() > 0 {
		caption = "Next pause " + strconv.Itoa(-v.PauseCost())
	}
	if caption != "" {
		v.caption, v.captioned = caption, now+captionTime
	}
	switch {
	case phase == game.Over && seen.phase != game.Over:
		v.ending = max(now, v.scan.end) + gameOverTime
		v.host.Say(v.verdict() + ". You scored " + strconv.Itoa(v.rules.score) + ".")
	case phase == game.InPlay && v.rules.landed() != seen.blocks:
		v.host.Say(v.rules.block.describe(v.quarter))
	}
	if phase != game.InPlay || seen.blocks < 0 { // keys are not redefined during play
		for i, hint := range hints {
			v.hintKeys[i] = v.host.KeyLabel(hint.action)
		}
	}
	if phase == game.Paused {
		v.scan = scan{}
	}
	seen.phase, seen.blocks, seen.block = phase, v.rules.landed(), v.rules.block
	seen.layers, seen.levelCount, seen.pauses = v.rules.layers, v.rules.levelCount, v.rules.pauses
}

func (v *view) verdict() string {
	if v.rules.outcome == game.Won {
		return "Maximum score"
	}
	return "Game over"
}

func (b block) describe(quarter int) string {
	b = b.seenFrom(quarter)
	return "A block " + strconv.Itoa(b.w) + " wide, " + strconv.Itoa(b.d) + " deep and " + strconv.Itoa(b.h) + " high."
}

// notices are what the original shows below the board, by the free pauses left.
var notices = [freePauses + 1]string{"", "P:1", "P:2", "P:3"}

func (v *view) boardNotice() string {
	if v.host.Mode().Watched() {
		return v.host.Mode().Banner()
	}
	if !v.finesPauses() {
		return ""
	}
	return notices[max(freePauses-v.rules.pauses, 0)]
}

// A reading is a line of the score board.
type reading struct {
	label string
	value int
	large bool // in larger type, where there is any
	goal  int  // shown after the value and a slash, unless it is 0
}

func (v *view) scoreBoard() [3]reading {
	return [...]reading{
		{label: "Score", value: v.rules.score, large: true},
		{label: "Bonus", value: v.rules.bonus},
		{label: "Layers", value: v.rules.layers, goal: v.rules.layers + v.rules.owed},
	}
}
