package mines

import (
	"strconv"
	"strings"

	"arcade/internal/game"
)

// The two switches: one in play, the other after it.
const (
	toolControl    = "tool"
	displayControl = "display"
)

var (
	tools        = [...]string{moveUncover, moveFlag, moveQuery}
	toolLabels   = []string{"Uncover", "Flag", "Query"}
	displayNames = []string{"Mines", "Last position"}
)

const (
	closeUpReach = 2 // the cursor's neighbours, and all that they share a neighbour with
	zoomStep     = 1.2
	dragTurn     = 200 // degrees, for a drag across the stage
)

func (v *view) Controls() []game.Control {
	controls := []game.Control{{Name: toolControl, Label: "Action", Choices: toolLabels, Value: v.tool}}
	if v.over() {
		controls[0] = game.Control{Name: displayControl, Label: "Show", Choices: displayNames}
		if v.reviewing {
			controls[0].Value = 1
		}
	}
	for _, l := range limits {
		controls = append(controls, game.Control{Name: l.name, Label: l.label, Max: v.whole.high[l.axis], Value: l.of(v.ranged)})
	}
	return controls
}

func (v *view) Input(in game.Input) {
	if v.clock < v.holdUntil && in.Skips() {
		// A second click, meant for the board, should not cost the whole finale.
		if progress, _ := v.finale(); progress > 0.15 {
			v.endedAt, v.holdUntil = -game.Never, 0
		}
		return
	}
	v.handled = v.handled || in.Event != game.Hover
	switch in.Event {
	case game.Press, game.Repeat:
		v.press(in.Action)
	case game.Hover:
		v.mouse, v.mousing = point{in.X, in.Y}, true
		v.pointed = v.pick(v.mouse)
	case game.Click:
		v.click(in)
	case game.Drag:
		v.drag(in)
	case game.Zoom:
		v.zoom(in)
	case game.Adjust:
		v.adjust(in.Action, in.Value)
	}
}

// pick returns the cell that was last drawn at a point, or noCell.
func (v *view) pick(at point) cell {
	if v.host.Surface().Terminal {
		return v.layers.pick(at)
	}
	return v.scene.pick(at)
}

func (v *view) press(action string) {
	switch action {
	case moveUncover, moveFlag, moveQuery:
		if c := v.focus(); c == noCell {
			v.takeFocus() // the player sees where the cursor is before it does anything
		} else if !v.helping {
			v.use(action, c)
		}
	case moveHint:
		v.askForHint()
	case actionHelpScreen:
		v.dropHintInPlay()
		v.helping = !v.helping
		v.listKeys()
	case actionReview:
		v.reviewing = v.over() && !v.reviewing
	case actionCloseUp:
		v.takeFocus()
		v.changeRange(v.whole.about(v.spot(v.cursor), closeUpReach))
	case actionWhole:
		if v.hint == nil && v.ranged == v.whole && v.camera.goal == framingOf(v.whole) {
			v.camera = newCamera(v.whole)
		}
		v.changeRange(v.whole)
	case actionZoomIn:
		v.camera.zoom(zoomStep, 0, 0, v.shown())
		v.setCursor(v.spot(v.cursor))
	case actionZoomOut:
		v.camera.zoom(1/zoomStep, 0, 0, v.shown())
	default:
		v.push(action)
	}
}

// push carries out a step of the cursor, a turn, or a change to a limit.
func (v *view) push(action string) {
	for _, step := range steps {
		if step.name == action {
			v.takeFocus()
			v.step(step.axis, step.by)
			v.host.Say(v.describe(v.cursor))
		}
	}
	for _, turn := range turns {
		if turn.name != action {
			continue
		}
		degrees := float64(turn.by) / 30 // for a tap; it goes on turning while the key is held
		if v.host.Surface().Terminal {
			degrees = float64(min(max(turn.by, -1), 1) * 90) // layers show the grid square on
		}
		v.camera.turn(turn.axis, degrees)
	}
	for _, l := range limits {
		switch way, _ := strings.CutPrefix(action, l.name); way {
		case limitDown:
			v.setLimit(l, l.of(v.ranged)-1)
		case limitUp:
			v.setLimit(l, l.of(v.ranged)+1)
		}
	}
}

// takeFocus brings the cursor to the cell under the mouse, and gives it the focus.
func (v *view) takeFocus() {
	if c := v.focus(); c != noCell {
		v.cursor = c
	}
	v.mousing = false
}

// step moves the cursor along whichever of the grid's axes is nearest to the screen's.
func (v *view) step(screenAxis, by int) {
	at, toward := v.spot(v.cursor), v.camera.bearings()[screenAxis]
	at[toward.axis] += by * toward.way
	v.setCursor(at)
}

// setLimit moves a limit, which pushes the opposite one ahead of it.
func (v *view) setLimit(l limit, to int) {
	b := v.ranged
	low, high := &b.low[l.axis], &b.high[l.axis]
	if to = min(max(to, 0), v.whole.high[l.axis]); l.upper {
		*low, *high = min(*low, to), to
	} else {
		*low, *high = to, max(*high, to)
	}
	v.changeRange(b)
}

func (v *view) changeRange(b box) {
	v.dropHintInPlay()
	v.setRange(b)
	v.host.Say("Showing " + b.low.String() + " to " + b.high.String() + ".")
}

// dropHintInPlay leaves the verdict of a finished game standing.
func (v *view) dropHintInPlay() {
	if !v.over() {
		v.dropHint()
	}
}

func (v *view) adjust(control string, value int) {
	switch control {
	case toolControl:
		v.tool = min(max(value, 0), len(tools)-1)
	case displayControl:
		v.reviewing = v.over() && value == 1
	}
	for _, l := range limits {
		if l.name == control {
			v.setLimit(l, value)
		}
	}
}

func (v *view) click(in game.Input) {
	c := v.pick(point{in.X, in.Y})
	v.mouse, v.mousing, v.pointed = point{in.X, in.Y}, !in.Finger, c
	if in.Finger {
		v.mouse, v.pointed = point{-1, -1}, noCell
	}
	terminal := v.host.Surface().Terminal
	switch {
	case v.helping:
		v.helping = false
		return
	case c == noCell || v.hint != nil && v.roles[c] == bystander && !terminal: // only a speck of it shows
		v.dropHintInPlay()
		v.mousing, v.pinned = true, noCell // which puts a finger's cursor away too
		return
	}
	action := [...]string{game.Left: tools[v.tool], game.Middle: moveQuery, game.Right: moveFlag}[in.Button]
	// A finger has no Shift, and most terminals keep Shift and a click for themselves.
	again := c == v.pinned && c == v.cursor && (in.Finger || terminal)
	if v.cursor = c; !v.isLettered(c) || in.Shift || again {
		v.use(action, c)
	} else {
		v.pinned = c
		v.host.Say(v.describe(c))
	}
}

func (v *view) drag(in game.Input) {
	switch pitch := v.scene.lens.wide; {
	case v.host.Surface().Terminal:
		v.step(xAxis, -in.DX)
		v.step(yAxis, -in.DY)
	case pitch == 0: // nothing has been drawn yet
	case in.Button == game.Left && !in.Shift:
		perPixel := dragTurn / (pitch * v.camera.span)
		v.camera.turn(yAxis, -float64(in.DX)*perPixel)
		v.camera.turn(xAxis, float64(in.DY)*perPixel)
	default:
		v.camera.pan(float64(in.DX)/pitch, float64(in.DY)/pitch, v.shown())
	}
	if !in.Finger {
		v.mouse, v.mousing = point{in.X, in.Y}, true
	}
}

func (v *view) zoom(in game.Input) {
	switch l := &v.scene.lens; {
	case v.host.Surface().Terminal && in.Scale > 1:
		v.step(zAxis, -1)
	case v.host.Surface().Terminal:
		v.step(zAxis, 1)
	case l.wide > 0 && in.Scale > 0:
		v.camera.zoom(in.Scale, float64(in.X-l.middle.x)/l.wide, float64(in.Y-l.middle.y)/l.wide, v.shown())
	}
}

func (v *view) askForHint() {
	switch {
	case v.over():
		v.reviewing = !v.reviewing // a gamepad has no button to spare for this
	case v.hint != nil:
		v.dropHint()
	case !v.host.Play(moveHint):
		v.tell(notDealt)
	}
}

const notDealt = "Uncover any cell first: the mines are laid after that."

// use uncovers, flags or queries a cell, or takes the short cut if it is lettered.
func (v *view) use(action string, c cell) {
	if v.over() {
		return
	}
	flags := 0 // that the move would place
	switch lettered := v.isLettered(c); {
	case lettered && action == moveUncover:
		action = moveClearAround
	case lettered && action == moveFlag:
		if action = moveFlagAround; v.canFlagAround(c) {
			flags = v.tally(c)[covered]
		}
	case action == moveFlag && v.dealt && v.states[c] == covered:
		flags = 1
	}
	play := func() {
		if !v.host.Play(v.move(action, c)) && v.hint == nil {
			v.tell(v.refusal(action, c))
		}
	}
	if flags >= v.flagsLeft {
		v.host.Open(game.Confirm("The last flag", "This ends the game: you win only if every flag is right. Place it?", play))
	} else {
		play()
	}
}

// refusal says why a move did nothing.
func (v *view) refusal(move string, c cell) string {
	in, count := v.tally(c), strconv.Itoa(int(v.counts[c]))
	switch {
	case !v.dealt:
		return notDealt
	case v.states[c] != uncovered:
		return v.spot(c).String() + " is " + stateNames[v.states[c]] + ": take that mark off first."
	case !v.isLettered(c) || move == moveQuery:
		return ""
	case in[covered] == 0:
		return "No unmarked cell is left around it."
	case move == moveClearAround:
		return "It counts " + count + ", with " + game.Count(in[flagged], "flag", "flags") + " beside it."
	}
	return "It counts " + count + ", with " + game.Count(in[covered]+in[flagged]+in[queried], "cell", "cells") + " hidden beside it."
}
