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
	display    *display
	rules      *rules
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
	v := &view{
		display: d, rules: r,
		solid: solidRenderer{textWriter: textWriter{d}, sheets: sheetPainter{display: d}},
		flat:  flatRenderer{textWriter: textWriter{d}},
	}
	v.controller = controller{
		display: d, rules: r,
		solid: &v.solid, sheets: &v.solid.sheets.sheets, layers: &v.flat.layers,
	}
	v.seen.moves, v.seen.cleared, v.seen.dealt = r.moves, r.cleared, r.dealt
	return v
}

func (v *view) Input(in game.Input)                          { v.controller.input(in) }
func (v *view) Controls() []game.Control                     { return v.display.controls() }
func (v *view) Paint(c *screen.Canvas, surface game.Surface) { v.solid.paint(c, surface) }

func (v *view) Draw(g *screen.Grid, surface game.Surface) {
	if d := v.display; d.solidInTerminal() && !d.helping && d.host.Phase() != game.Paused {
		blockRenderer{&v.solid, &v.flat}.draw(g, surface)
	} else {
		v.flat.draw(g, surface)
	}
}

func (v *view) Update(pace *game.Pace) {
	v.placeLastFlags()
	now, phase := v.display.host.Clock(), v.display.host.Phase()
	elapsed := min(now-v.display.finale.now, 3*frameTime) // the first frame of a movement may follow a long rest
	v.display.finale.now = now
	v.display.followPreferences()
	if v.rules.moves != v.seen.moves {
		v.noticeMove()
	}
	v.display.focus.pin(v.rules)
	if v.display.advice.hint != nil || v.rules.over() {
		v.display.focus.pinned = noCell
	}
	if phase != v.seen.phase {
		if phase == game.Over && v.seen.phase != "" {
			v.noticeEnd()
		}
		v.seen.phase = phase
		v.display.keys.refresh(v.display.host, v.rules.over())
	}

	pace.HoldUntil(v.display.finale.ends)
	if mode := v.display.host.Mode(); phase == game.InPlay && !v.rules.dealt && !mode.Watched() && mode != game.ModeFigure {
		pace.Hold() // the timer waits for the first uncover, since there is no board before it
	}
	_, animating := v.display.finale.progress()
	switch moving := v.display.viewport.moveCamera(v.display.host, elapsed); {
	case animating && v.display.host.Surface().Terminal:
		pace.After(terminalTime)
	case animating || moving:
		pace.After(frameTime)
	case phase == game.InPlay && !pace.Held():
		pace.After(1000 - v.display.host.Now()%1000)
	}
}

// placeLastFlags wins a solved board for the player. The rules want a flag on every
// mine, so the flags are ordinary moves.
func (v *view) placeLastFlags() {
	r, host := v.rules, v.display.host
	if !r.solved() || v.display.asOriginal() || host.Phase() != game.InPlay || host.Mode().Watched() {
		return
	}
	for c := range r.cells {
		if r.states[c] == queried {
			host.Play(r.move(moveQuery, c))
		}
		if r.states[c] == covered {
			host.Play(r.move(moveFlag, c))
		}
	}
}

// noticeMove follows a move, whoever made it.
func (v *view) noticeMove() {
	opened, justDealt := v.rules.cleared-v.seen.cleared, v.rules.dealt && !v.seen.dealt
	v.seen.moves, v.seen.cleared, v.seen.dealt = v.rules.moves, v.rules.cleared, v.rules.dealt
	v.display.dropHint()
	if v.rules.lastMove == moveHint {
		v.display.showHint()
		v.display.host.Say(v.display.message)
		return
	}
	v.display.focus.cursor = v.rules.lastCell
	v.display.findFinished()
	if v.rules.over() {
		return
	}
	v.display.sound(cueFor(v.rules, opened))
	said := describe(v.rules, v.display.focus.cursor)
	if opened > 1 || opened > 0 && v.rules.lastMove == moveClearAround {
		said += " " + game.Count(opened, "cell", "cells") + " uncovered."
	} else if v.rules.lastMove == moveFlag || v.rules.lastMove == moveFlagAround {
		said += " " + game.Count(v.rules.flagsLeft, "flag", "flags") + " left."
	}
	v.display.host.Say(said)
	switch {
	case justDealt:
		v.display.tell(fairnessWarning(v.rules))
	case v.rules.solved() && opened > 0:
		v.display.tell("Only mines are left. Flag them all to win.")
	case v.rules.flagsLeft == 1 && !v.rules.solved() && !v.display.asOriginal() && !v.display.host.Mode().Watched():
		v.display.tell(lastFlagWarning)
	}
}

func (v *view) noticeEnd() {
	v.display.dropHint()
	v.display.helping = false
	v.display.setRange(v.rules.whole)
	resigned := v.rules.blast == noCell && v.rules.flagsLeft > 0
	v.display.finale.begin(!resigned && !v.display.host.Surface().Calm)
	if v.rules.outcome == game.Lost {
		v.display.host.Ring()
		v.display.sound(cueLoss)
	} else {
		v.display.sound(cueWin)
	}
	v.display.tell(verdict(v.rules, v.display.host.Now()))
}
