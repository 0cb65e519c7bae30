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
	display   *display
	rules     *rules
	gesture   gesture
	lastClick lastClick

	// What was last drawn, for finding the cell under the pointer.
	solid  *solidRenderer
	sheets *sheets
	layers *layers
}

func (ct *controller) input(in game.Input) {
	if ct.display.finale.holding() && in.Skips() {
		ct.display.finale.skip()
		return
	}
	ct.display.viewport.handled = ct.display.viewport.handled || in.Event != game.Hover
	if in.Event != game.Drag && in.Event != game.Zoom {
		ct.gesture.target, ct.gesture.moved = noTarget, point{}
	}
	switch in.Event {
	case game.Press, game.Repeat:
		ct.press(in.Action)
	case game.Hover:
		ct.display.focus.mouse, ct.display.focus.mousing = point{in.X, in.Y}, true
		ct.display.focus.pointed = ct.pick(ct.display.focus.mouse)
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
		if c := ct.display.focus.cell(); c == noCell {
			ct.display.focus.take() // the player sees where the cursor is before it does anything
		} else if !ct.display.helping {
			ct.use(action, c)
		}
	case moveHint:
		ct.askForHint()
	case actionHelpScreen:
		ct.display.dropHintInPlay()
		ct.toggleHelp()
	case actionReview:
		ct.display.reviewing = ct.rules.over() && !ct.display.reviewing
	case actionSolid:
		ct.display.swapped, ct.display.helping = !ct.display.swapped, false
	case actionCloseUp:
		ct.display.focus.take()
		ct.changeRange(ct.rules.whole.about(ct.rules.spot(ct.display.focus.cursor), closeUpReach))
	case actionWhole:
		if ct.display.advice.hint == nil && ct.display.viewport.ranged == ct.rules.whole && ct.display.viewport.camera.goal == framingOf(ct.rules.whole) {
			ct.display.viewport.camera = newCamera(ct.rules.whole)
		}
		ct.changeRange(ct.rules.whole)
	case actionZoomIn:
		ct.display.viewport.camera.zoom(zoomStep, 0, 0, ct.display.viewport.shown())
		ct.display.setCursor(ct.rules.spot(ct.display.focus.cursor))
	case actionZoomOut:
		ct.display.viewport.camera.zoom(1/zoomStep, 0, 0, ct.display.viewport.shown())
	default:
		ct.moveAlongAxis(action)
	}
}

func (ct *controller) toggleHelp() {
	if ct.display.host.Surface().Touch && !ct.display.helping {
		ct.display.host.Open(touchHelp())
		return
	}
	ct.display.helping = !ct.display.helping
	ct.display.keys.refresh(ct.display.host, ct.rules.over())
}

// moveAlongAxis carries out a step of the cursor, a turn, or a change to a limit.
func (ct *controller) moveAlongAxis(action string) {
	for _, step := range steps {
		if step.name == action {
			ct.display.focus.take()
			ct.step(step.axis, step.by)
			if step.axis == zAxis {
				ct.display.sound(cueLayer)
			}
			ct.display.host.Say(describe(ct.rules, ct.display.focus.cursor))
		}
	}
	for _, turn := range turns {
		if turn.name != action {
			continue
		}
		degrees := float64(turn.by) / 30 // for a tap; it goes on turning while the key is held
		if ct.display.solidInTerminal() {
			degrees = float64(min(max(turn.by/slowly, -2), 2) * terminalTurn)
		} else if ct.display.host.Surface().Terminal {
			degrees = float64(min(max(turn.by, -1), 1) * 90) // layers show the grid square on
		}
		ct.display.viewport.camera.turn(turn.axis, degrees)
	}
	for _, l := range limits {
		switch way, _ := strings.CutPrefix(action, l.name); way {
		case limitDown:
			ct.setLimit(l, l.of(ct.display.viewport.ranged)-1)
		case limitUp:
			ct.setLimit(l, l.of(ct.display.viewport.ranged)+1)
		}
	}
}

// step moves the cursor along whichever of the grid's axes is nearest to the screen's.
// Flat layers never turn.
func (ct *controller) step(screenAxis, by int) {
	at, toward := ct.rules.spot(ct.display.focus.cursor), ct.display.viewport.camera.bearings()[screenAxis]
	if !ct.display.host.Surface().Terminal && ct.display.layered() {
		toward = squareOn[screenAxis]
	}
	at[toward.axis] += by * toward.way
	ct.display.setCursor(at)
}

func (ct *controller) setLimit(l limit, to int) { ct.changeRange(ct.display.viewport.rangeWith(l, to)) }

func (ct *controller) changeRange(b box) {
	ct.display.dropHintInPlay()
	ct.display.setRange(b)
	ct.display.host.Say("Showing " + b.low.String() + " to " + b.high.String() + ".")
}

func (ct *controller) askForHint() {
	switch {
	case ct.rules.over():
		ct.display.reviewing = !ct.display.reviewing // a gamepad has no button to spare for this
	case ct.display.host.Mode() == game.ModeRace:
		ct.display.tell("There are no hints in a race.")
	case ct.display.advice.hint != nil:
		ct.display.dropHint()
	case !ct.rules.dealt:
		ct.display.tell(notDealt)
	case ct.display.host.Mark().Counts():
		confirmHint(ct.display.host)
	default:
		ct.display.host.Play(moveHint)
	}
}

func confirmHint(host game.Host) {
	host.Open(game.Confirm("Take a hint?", "A game with a hint is not ranked: this one could no longer reach the top scores.", func() { host.Play(moveHint) }))
}

// use uncovers, flags or queries a cell, or takes the short cut if it is lettered.
func (ct *controller) use(action string, c cell) {
	if ct.rules.over() {
		return
	}
	flags := 0 // that the move would place
	switch lettered := ct.rules.isLettered(c); {
	case lettered && action == moveUncover:
		action = moveClearAround
	case lettered && action == moveFlag:
		action = moveFlagAround
		if ct.rules.canFlagAround(c) {
			flags = ct.rules.tally(c)[covered]
		}
	case action == moveFlag && ct.rules.dealt && ct.rules.states[c] == covered:
		flags = 1
	}
	play := func() {
		if !ct.display.host.Play(ct.rules.move(action, c)) && ct.display.advice.hint == nil {
			ct.display.tell(refusal(ct.rules, action, c))
		}
	}
	if flags >= ct.rules.flagsLeft && ct.display.asOriginal() {
		ct.display.host.Open(game.Confirm("The last flag", "This ends the game: you win only if every flag is right. Place it?", play))
	} else {
		play()
	}
}
