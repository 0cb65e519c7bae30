package mines

import (
	"arcade/internal/game"
	"arcade/internal/screen"
)

const (
	frameTime    game.Millis = 16
	terminalTime game.Millis = 80 // between frames, where each costs bandwidth
)

// A view keeps a display up to date with the game, and hands input to the
// controller and drawing to the renderer that suits the surface.
type view struct {
	*display
	controller controller
	solid      solidRenderer
	flat       flatRenderer

	seen struct {
		phase          game.Phase
		moves, cleared int
		dealt          bool
	}
}

func newView(r *rules, host game.Host) *view {
	d := newDisplay(r, host)
	v := &view{display: d, solid: solidRenderer{textWriter: textWriter{d}, sheets: sheetPainter{display: d}}, flat: flatRenderer{textWriter: textWriter{d}}}
	v.controller = controller{display: d, solid: &v.solid, sheets: &v.solid.sheets.sheets, layers: &v.flat.layers}
	v.seen.moves, v.seen.cleared, v.seen.dealt = r.moves, r.cleared, r.dealt
	return v
}

func (v *view) Input(in game.Input)                          { v.controller.input(in) }
func (v *view) Controls() []game.Control                     { return v.controls() }
func (v *view) Draw(g *screen.Grid, surface game.Surface)    { v.flat.draw(g, surface) }
func (v *view) Paint(c *screen.Canvas, surface game.Surface) { v.solid.paint(c, surface) }

func (v *view) Update(pace *game.Pace) {
	now, phase := v.host.Clock(), v.host.Phase()
	elapsed := min(now-v.finale.now, 3*frameTime) // the first frame of a movement may follow a long rest
	v.finale.now = now
	v.followPreferences()
	if v.moves != v.seen.moves {
		v.noticeMove()
	}
	v.focus.pin(v.rules)
	if v.advice.hint != nil || v.over() {
		v.focus.pinned = noCell
	}
	if phase != v.seen.phase {
		if phase == game.Over && v.seen.phase != "" {
			v.noticeEnd()
		}
		v.seen.phase = phase
		v.keys.refresh(v.host, v.over())
	}

	pace.HoldUntil(v.finale.ends)
	if phase == game.InPlay && !v.dealt && !v.host.Mode().Watched() {
		pace.Hold() // the timer waits for the first uncover, since there is no board before it
	}
	_, animating := v.finale.progress()
	switch moving := v.viewport.moveCamera(v.host, elapsed); {
	case animating && v.host.Surface().Terminal:
		pace.After(terminalTime)
	case animating || moving:
		pace.After(frameTime)
	case phase == game.InPlay && !pace.Held():
		pace.After(1000 - v.host.Now()%1000)
	}
}

// noticeMove follows a move, whoever made it.
func (v *view) noticeMove() {
	opened, justDealt := v.cleared-v.seen.cleared, v.dealt && !v.seen.dealt
	v.seen.moves, v.seen.cleared, v.seen.dealt = v.moves, v.cleared, v.dealt
	v.dropHint()
	if v.lastMove == moveHint {
		v.showHint()
		v.host.Say(v.message)
		return
	}
	v.focus.cursor = v.lastCell
	v.findFinished()
	if v.over() {
		return
	}
	v.sound(cueFor(v.rules, opened))
	said := describe(v.rules, v.focus.cursor)
	if opened > 1 || opened > 0 && v.lastMove == moveClearAround {
		said += " " + game.Count(opened, "cell", "cells") + " uncovered."
	} else if v.lastMove == moveFlag || v.lastMove == moveFlagAround {
		said += " " + game.Count(v.flagsLeft, "flag", "flags") + " left."
	}
	v.host.Say(said)
	if justDealt {
		v.tell(fairnessWarning(v.rules))
	} else if v.cleared == int(v.cells)-v.mines && opened > 0 {
		v.tell("Only mines are left. Flag them all to win.")
	}
}

func (v *view) noticeEnd() {
	v.dropHint()
	v.helping = false
	v.setRange(v.whole)
	resigned := v.blast == noCell && v.flagsLeft > 0
	v.finale.begin(!resigned && !v.host.Surface().Calm)
	if v.outcome == game.Lost {
		v.host.Ring()
		v.sound(cueLoss)
	} else {
		v.sound(cueWin)
	}
	v.tell(verdict(v.rules, v.host.Now()))
}
