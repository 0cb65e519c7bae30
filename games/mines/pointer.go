package mines

import (
	"math"

	"arcade/internal/game"
)

const (
	dragTurn  = 200 // degrees, for a drag across the stage
	swipeStep = 2   // cells, for a drag to reach the next layer
	wheelStep = 0.1 // of a zoom: about one notch
)

// A target is what a drag began on.
type target uint8

const (
	noTarget target = iota
	onSolid
	onSheets
)

// A gesture is a drag or a turn of the wheel, and what it has gathered towards its next step.
type gesture struct {
	target target
	moved  point
	wheel  float64
}

// A tap repeats the one before if it comes this soon and this near, in CSS pixels.
const (
	doubleTapTime  game.Millis = 400
	doubleTapReach int         = 12
)

// A lastClick is what the next click must know, so that a double tap digs only one cell.
type lastClick struct {
	dug   bool // it uncovered a cell
	cell  cell
	at    point
	clock game.Millis
}

// digsThrough reports whether a tap is the second half of a double tap whose first
// half dug a cell out of the solid grid, and so has landed on another cell behind it.
func (ct *controller) digsThrough(at point, c cell) bool {
	return ct.lastClick.dug && c != ct.lastClick.cell && ct.repeatsLastClick(at)
}

// repeatsLastClick reports whether a tap is the second half of a double tap.
func (ct *controller) repeatsLastClick(at point) bool {
	last, reach := ct.lastClick, ct.solid.textLayer.px(doubleTapReach)
	dx, dy := at.x-last.at.x, at.y-last.at.y
	return ct.display.host.Clock()-last.clock < doubleTapTime && dx*dx+dy*dy <= reach*reach
}

// pick returns the cell that was last drawn at a point, or noCell.
func (ct *controller) pick(at point) cell {
	if ct.display.host.Surface().Terminal {
		return ct.layers.pick(at)
	}
	return ct.solid.pick(at)
}

// click takes a click, a tap or a long press, which is a finger's right button.
func (ct *controller) click(in game.Input) {
	at, terminal, long := point{in.X, in.Y}, ct.display.host.Surface().Terminal, in.Event == game.Dwell
	c, flat := ct.pick(at), !terminal && ct.sheets.room.contains(at)
	if in.Finger && !flat && !long && ct.digsThrough(at, c) {
		return
	}
	justDug := ct.lastClick.dug && ct.lastClick.cell == c
	ct.lastClick = lastClick{cell: c, at: at, clock: ct.display.host.Clock()}
	if flat && c != noCell && ct.rules.spot(c)[zAxis] != ct.rules.spot(ct.display.focus.cursor)[zAxis] {
		ct.display.goToLayer(ct.rules.spot(c)[zAxis]) // a neighbour's cells are too small to risk a move on
		return
	}
	ct.display.focus.mouse, ct.display.focus.mousing, ct.display.focus.pointed = at, !in.Finger, c
	if in.Finger {
		ct.display.focus.mouse, ct.display.focus.pointed = point{-1, -1}, noCell
	}
	switch {
	case ct.display.helping:
		ct.display.helping = false
		return
	case c == noCell || ct.display.advice.hint != nil && ct.display.advice.roles[c] == noRole && !terminal && !flat: // only a speck of it shows
		ct.display.dropHintInPlay()
		ct.display.focus.mousing, ct.display.focus.pinned = true, noCell // which puts a finger's cursor away too
		return
	}
	action := [...]string{game.Left: ct.display.tool(), game.Middle: moveQuery, game.Right: moveFlag}[in.Button]
	if long {
		action = moveFlag
	} else if !ct.rules.dealt && in.Button == game.Left {
		action = moveUncover // whatever the switch says, since there is nothing to mark yet
	}
	// A finger has no Shift, and most terminals keep Shift and a click for themselves.
	// The click that dug a cell did not choose its count, so the next click only does that.
	again := !justDug && c == ct.display.focus.pinned && c == ct.display.focus.cursor && (in.Finger || terminal || flat)
	if again && ct.rules.canFlagAround(c) && action == moveUncover {
		action = moveFlag // there is nothing to dig, and flagging cannot be wrong
	}
	ct.display.focus.cursor = c
	if !ct.rules.isLettered(c) || in.Shift || again || long {
		ct.lastClick.dug = action == moveUncover && !ct.rules.isLettered(c)
		ct.use(action, c)
		return
	}
	ct.display.focus.pinned = c
	ct.display.host.Say(describe(ct.rules, c))
	if flat && ct.display.advice.hint == nil && !ct.rules.over() {
		ct.display.message = prospect(ct.rules, c, ct.display.tool())
	}
}

func (ct *controller) drag(in game.Input) {
	if ct.gesture.target == noTarget {
		ct.gesture.target = onSolid
		if ct.sheets.room.contains(point{in.X - in.DX, in.Y - in.DY}) {
			ct.gesture.target = onSheets
		}
	}
	switch pitch := ct.solid.scene.projection.wide; {
	case ct.display.solidInTerminal():
		const perColumn = 3 // degrees; a row is twice as far
		ct.display.viewport.camera.turn(yAxis, float64(-in.DX*perColumn))
		ct.display.viewport.camera.turn(xAxis, float64(2*in.DY*perColumn))
	case ct.display.host.Surface().Terminal:
		ct.step(xAxis, -in.DX)
		ct.step(yAxis, -in.DY)
	case ct.gesture.target == onSheets:
		ct.dragSheets(in.DX, in.DY)
	case pitch == 0: // nothing has been drawn yet
	case in.Button == game.Left && !in.Shift:
		perPixel := dragTurn / (pitch * ct.display.viewport.camera.span)
		ct.display.viewport.camera.turn(yAxis, -float64(in.DX)*perPixel)
		ct.display.viewport.camera.turn(xAxis, float64(in.DY)*perPixel)
	default:
		ct.display.viewport.camera.pan(float64(in.DX)/pitch, float64(in.DY)/pitch, ct.display.viewport.shown())
	}
	if !in.Finger {
		ct.display.focus.mouse, ct.display.focus.mousing = point{in.X, in.Y}, true
	}
}

// dragSheets scrolls a layer that does not fit, and otherwise pulls the next one in.
func (ct *controller) dragSheets(dx, dy int) {
	moved, pitch := &ct.gesture.moved, ct.sheets.all[1].pitch
	moved.x, moved.y = moved.x+dx, moved.y+dy
	if ct.sheets.scrolls() {
		ct.sheets.slide(spot{-moved.x / pitch, -moved.y / pitch, 0})
		moved.x, moved.y = moved.x%pitch, moved.y%pitch
	} else if by := moved.x/(swipeStep*pitch) + moved.y/(swipeStep*pitch); by != 0 {
		ct.display.goToLayer(ct.rules.spot(ct.display.focus.cursor)[zAxis] - min(max(by, -1), 1))
		*moved = point{}
	}
}

func (ct *controller) zoom(in game.Input) {
	switch l := &ct.solid.scene.projection; {
	case in.Scale <= 0:
	case ct.display.host.Surface().Terminal && in.Scale > 1:
		ct.step(zAxis, -1)
	case ct.display.host.Surface().Terminal:
		ct.step(zAxis, 1)
	case !ct.sheets.room.contains(point{in.X, in.Y}):
		if l.wide > 0 {
			ct.display.viewport.camera.zoom(in.Scale, float64(in.X-l.middle.x)/l.wide, float64(in.Y-l.middle.y)/l.wide, ct.display.viewport.shown())
		}
	case !in.Finger:
		ct.gesture.wheel += in.Scale - 1
		if math.Abs(ct.gesture.wheel) >= wheelStep {
			ct.display.goToLayer(ct.rules.spot(ct.display.focus.cursor)[zAxis] - int(math.Copysign(1, ct.gesture.wheel)))
			ct.gesture.wheel = 0
		}
	}
}
