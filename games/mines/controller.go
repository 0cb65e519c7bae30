package mines

import (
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

// A controller turns keys, the pointer and the switches into moves, and into
// changes to the display.
type controller struct {
	*display
	tool int // an index into tools

	// What was last drawn, for finding the cell under the pointer.
	scene  *scene
	layers *layers
}

func (ct *controller) controls() []game.Control {
	controls := []game.Control{{Name: toolControl, Label: "Action", Choices: toolLabels, Value: ct.tool}}
	if ct.over() {
		controls[0] = game.Control{Name: displayControl, Label: "Show", Choices: displayNames}
		if ct.reviewing {
			controls[0].Value = 1
		}
	}
	for _, l := range limits {
		controls = append(controls, game.Control{Name: l.name, Label: l.label, Max: ct.whole.high[l.axis], Value: l.of(ct.viewport.ranged)})
	}
	return controls
}

func (ct *controller) input(in game.Input) {
	if ct.finale.holding() && in.Skips() {
		ct.finale.skip()
		return
	}
	ct.viewport.handled = ct.viewport.handled || in.Event != game.Hover
	switch in.Event {
	case game.Press, game.Repeat:
		ct.press(in.Action)
	case game.Hover:
		ct.focus.mouse, ct.focus.mousing = point{in.X, in.Y}, true
		ct.focus.pointed = ct.pick(ct.focus.mouse)
	case game.Click:
		ct.click(in)
	case game.Drag:
		ct.drag(in)
	case game.Zoom:
		ct.zoom(in)
	case game.Adjust:
		ct.adjust(in.Action, in.Value)
	}
}

// pick returns the cell that was last drawn at a point, or noCell.
func (ct *controller) pick(at point) cell {
	if ct.host.Surface().Terminal {
		return ct.layers.pick(at)
	}
	return ct.scene.pick(at)
}

func (ct *controller) press(action string) {
	switch action {
	case moveUncover, moveFlag, moveQuery:
		if c := ct.focus.cell(); c == noCell {
			ct.focus.take() // the player sees where the cursor is before it does anything
		} else if !ct.helping {
			ct.use(action, c)
		}
	case moveHint:
		ct.askForHint()
	case actionHelpScreen:
		ct.dropHintInPlay()
		ct.helping = !ct.helping
		ct.keys.refresh(ct.host, ct.over())
	case actionReview:
		ct.reviewing = ct.over() && !ct.reviewing
	case actionCloseUp:
		ct.focus.take()
		ct.changeRange(ct.whole.about(ct.spot(ct.focus.cursor), closeUpReach))
	case actionWhole:
		if ct.advice.hint == nil && ct.viewport.ranged == ct.whole && ct.viewport.camera.goal == framingOf(ct.whole) {
			ct.viewport.camera = newCamera(ct.whole)
		}
		ct.changeRange(ct.whole)
	case actionZoomIn:
		ct.viewport.camera.zoom(zoomStep, 0, 0, ct.viewport.shown())
		ct.setCursor(ct.spot(ct.focus.cursor))
	case actionZoomOut:
		ct.viewport.camera.zoom(1/zoomStep, 0, 0, ct.viewport.shown())
	default:
		ct.moveAlongAxis(action)
	}
}

// moveAlongAxis carries out a step of the cursor, a turn, or a change to a limit.
func (ct *controller) moveAlongAxis(action string) {
	for _, step := range steps {
		if step.name == action {
			ct.focus.take()
			ct.step(step.axis, step.by)
			ct.host.Say(describe(ct.rules, ct.focus.cursor))
		}
	}
	for _, turn := range turns {
		if turn.name != action {
			continue
		}
		degrees := float64(turn.by) / 30 // for a tap; it goes on turning while the key is held
		if ct.host.Surface().Terminal {
			degrees = float64(min(max(turn.by, -1), 1) * 90) // layers show the grid square on
		}
		ct.viewport.camera.turn(turn.axis, degrees)
	}
	for _, l := range limits {
		switch way, _ := strings.CutPrefix(action, l.name); way {
		case limitDown:
			ct.setLimit(l, l.of(ct.viewport.ranged)-1)
		case limitUp:
			ct.setLimit(l, l.of(ct.viewport.ranged)+1)
		}
	}
}

// step moves the cursor along whichever of the grid's axes is nearest to the screen's.
func (ct *controller) step(screenAxis, by int) {
	at, toward := ct.spot(ct.focus.cursor), ct.viewport.camera.bearings()[screenAxis]
	at[toward.axis] += by * toward.way
	ct.setCursor(at)
}

func (ct *controller) setLimit(l limit, to int) { ct.changeRange(ct.viewport.rangeWith(l, to)) }

func (ct *controller) changeRange(b box) {
	ct.dropHintInPlay()
	ct.setRange(b)
	ct.host.Say("Showing " + b.low.String() + " to " + b.high.String() + ".")
}

func (ct *controller) adjust(control string, value int) {
	switch control {
	case toolControl:
		ct.tool = min(max(value, 0), len(tools)-1)
	case displayControl:
		ct.reviewing = ct.over() && value == 1
	}
	for _, l := range limits {
		if l.name == control {
			ct.setLimit(l, value)
		}
	}
}

func (ct *controller) click(in game.Input) {
	c := ct.pick(point{in.X, in.Y})
	ct.focus.mouse, ct.focus.mousing, ct.focus.pointed = point{in.X, in.Y}, !in.Finger, c
	if in.Finger {
		ct.focus.mouse, ct.focus.pointed = point{-1, -1}, noCell
	}
	terminal := ct.host.Surface().Terminal
	switch {
	case ct.helping:
		ct.helping = false
		return
	case c == noCell || ct.advice.hint != nil && ct.advice.roles[c] == noRole && !terminal: // only a speck of it shows
		ct.dropHintInPlay()
		ct.focus.mousing, ct.focus.pinned = true, noCell // which puts a finger's cursor away too
		return
	}
	action := [...]string{game.Left: tools[ct.tool], game.Middle: moveQuery, game.Right: moveFlag}[in.Button]
	// A finger has no Shift, and most terminals keep Shift and a click for themselves.
	again := c == ct.focus.pinned && c == ct.focus.cursor && (in.Finger || terminal)
	if ct.focus.cursor = c; !ct.isLettered(c) || in.Shift || again {
		ct.use(action, c)
	} else {
		ct.focus.pinned = c
		ct.host.Say(describe(ct.rules, c))
	}
}

func (ct *controller) drag(in game.Input) {
	switch pitch := ct.scene.projection.wide; {
	case ct.host.Surface().Terminal:
		ct.step(xAxis, -in.DX)
		ct.step(yAxis, -in.DY)
	case pitch == 0: // nothing has been drawn yet
	case in.Button == game.Left && !in.Shift:
		perPixel := dragTurn / (pitch * ct.viewport.camera.span)
		ct.viewport.camera.turn(yAxis, -float64(in.DX)*perPixel)
		ct.viewport.camera.turn(xAxis, float64(in.DY)*perPixel)
	default:
		ct.viewport.camera.pan(float64(in.DX)/pitch, float64(in.DY)/pitch, ct.viewport.shown())
	}
	if !in.Finger {
		ct.focus.mouse, ct.focus.mousing = point{in.X, in.Y}, true
	}
}

func (ct *controller) zoom(in game.Input) {
	switch l := &ct.scene.projection; {
	case ct.host.Surface().Terminal && in.Scale > 1:
		ct.step(zAxis, -1)
	case ct.host.Surface().Terminal:
		ct.step(zAxis, 1)
	case l.wide > 0 && in.Scale > 0:
		ct.viewport.camera.zoom(in.Scale, float64(in.X-l.middle.x)/l.wide, float64(in.Y-l.middle.y)/l.wide, ct.viewport.shown())
	}
}

func (ct *controller) askForHint() {
	switch {
	case ct.over():
		ct.reviewing = !ct.reviewing // a gamepad has no button to spare for this
	case ct.advice.hint != nil:
		ct.dropHint()
	case !ct.host.Play(moveHint):
		ct.tell(notDealt)
	}
}

// use uncovers, flags or queries a cell, or takes the short cut if it is lettered.
func (ct *controller) use(action string, c cell) {
	if ct.over() {
		return
	}
	flags := 0 // that the move would place
	switch lettered := ct.isLettered(c); {
	case lettered && action == moveUncover:
		action = moveClearAround
	case lettered && action == moveFlag:
		if action = moveFlagAround; ct.canFlagAround(c) {
			flags = ct.tally(c)[covered]
		}
	case action == moveFlag && ct.dealt && ct.states[c] == covered:
		flags = 1
	}
	play := func() {
		if !ct.host.Play(ct.move(action, c)) && ct.advice.hint == nil {
			ct.tell(refusal(ct.rules, action, c))
		}
	}
	if flags >= ct.flagsLeft {
		ct.host.Open(game.Confirm("The last flag", "This ends the game: you win only if every flag is right. Place it?", play))
	} else {
		play()
	}
}
