package mines

import (
	"strings"

	"arcade/internal/game"
)

const (
	closeUpReach = 2 // the cursor's neighbours, and all that they share a neighbour with
	zoomStep     = 1.2
)

// A controller turns keys, the pointer and the switches into moves, and into
// changes to the display.
type controller struct {
	*display
	gesture   gesture
	lastClick lastClick

	// What was last drawn, for finding the cell under the pointer.
	solid  *solidRenderer
	sheets *sheets
	layers *layers
}

func (ct *controller) input(in game.Input) {
	if ct.finale.holding() && in.Skips() {
		ct.finale.skip()
		return
	}
	ct.viewport.handled = ct.viewport.handled || in.Event != game.Hover
	if in.Event != game.Drag && in.Event != game.Zoom {
		ct.gesture.target, ct.gesture.moved = noTarget, point{}
	}
	switch in.Event {
	case game.Press, game.Repeat:
		ct.press(in.Action)
	case game.Hover:
		ct.focus.mouse, ct.focus.mousing = point{in.X, in.Y}, true
		ct.focus.pointed = ct.pick(ct.focus.mouse)
	case game.Click, game.Dwell:
		ct.click(in)
	case game.Drag:
		ct.drag(in)
	case game.Zoom:
		ct.zoom(in)
	case game.Adjust:
		ct.adjust(in.Action, in.Value)
	}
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
		ct.toggleHelp()
	case actionReview:
		ct.reviewing = ct.over() && !ct.reviewing
	case actionSolid:
		ct.swapped, ct.helping = !ct.swapped, false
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

func (ct *controller) toggleHelp() {
	if ct.host.Surface().Touch && !ct.helping {
		ct.host.Open(touchHelp())
		return
	}
	ct.helping = !ct.helping
	ct.keys.refresh(ct.host, ct.over())
}

// moveAlongAxis carries out a step of the cursor, a turn, or a change to a limit.
func (ct *controller) moveAlongAxis(action string) {
	for _, step := range steps {
		if step.name == action {
			ct.focus.take()
			ct.step(step.axis, step.by)
			if step.axis == zAxis {
				ct.sound(cueLayer)
			}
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
// Flat layers never turn.
func (ct *controller) step(screenAxis, by int) {
	at, toward := ct.spot(ct.focus.cursor), ct.viewport.camera.bearings()[screenAxis]
	if !ct.host.Surface().Terminal && ct.layered() {
		toward = squareOn[screenAxis]
	}
	at[toward.axis] += by * toward.way
	ct.setCursor(at)
}

func (ct *controller) setLimit(l limit, to int) { ct.changeRange(ct.viewport.rangeWith(l, to)) }

func (ct *controller) changeRange(b box) {
	ct.dropHintInPlay()
	ct.setRange(b)
	ct.host.Say("Showing " + b.low.String() + " to " + b.high.String() + ".")
}

func (ct *controller) askForHint() {
	switch {
	case ct.over():
		ct.reviewing = !ct.reviewing // a gamepad has no button to spare for this
	case ct.host.Mode() == game.ModeRace:
		ct.tell("There are no hints in a race.")
	case ct.advice.hint != nil:
		ct.dropHint()
	case !ct.dealt:
		ct.tell(notDealt)
	case ct.host.Mark().Counts():
		ct.host.Open(game.Confirm("Take a hint?", "A game with a hint is not ranked: this one could no longer reach the top scores.", func() { ct.host.Play(moveHint) }))
	default:
		ct.host.Play(moveHint)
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
		action = moveFlagAround
		if ct.canFlagAround(c) {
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
