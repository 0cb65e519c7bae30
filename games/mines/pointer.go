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
	doubleTapReach             = 12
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
	last, reach := ct.lastClick, ct.solid.textLayer.px(doubleTapReach)
	dx, dy := at.x-last.at.x, at.y-last.at.y
	return last.dug && c != last.cell && ct.host.Clock()-last.clock < doubleTapTime && dx*dx+dy*dy <= reach*reach
}

// pick returns the cell that was last drawn at a point, or noCell.
func (ct *controller) pick(at point) cell {
	if ct.host.Surface().Terminal {
		return ct.layers.pick(at)
	}
	return ct.solid.pick(at)
}

// click takes a click, a tap or a long press, which is a finger's right button.
func (ct *controller) click(in game.Input) {
	at, terminal, long := point{in.X, in.Y}, ct.host.Surface().Terminal, in.Event == game.Dwell
	c, flat := ct.pick(at), !terminal && ct.sheets.room.contains(at)
	if in.Finger && !flat && !long && ct.digsThrough(at, c) {
		return
	}
	justDug := ct.lastClick.dug && ct.lastClick.cell == c
	ct.lastClick = lastClick{cell: c, at: at, clock: ct.host.Clock()}
	if flat && c != noCell && ct.spot(c)[zAxis] != ct.spot(ct.focus.cursor)[zAxis] {
		ct.goToLayer(ct.spot(c)[zAxis]) // a neighbour's cells are too small to risk a move on
		return
	}
	ct.focus.mouse, ct.focus.mousing, ct.focus.pointed = at, !in.Finger, c
	if in.Finger {
		ct.focus.mouse, ct.focus.pointed = point{-1, -1}, noCell
	}
	switch {
	case ct.helping:
		ct.helping = false
		return
	case c == noCell || ct.advice.hint != nil && ct.advice.roles[c] == noRole && !terminal && !flat: // only a speck of it shows
		ct.dropHintInPlay()
		ct.focus.mousing, ct.focus.pinned = true, noCell // which puts a finger's cursor away too
		return
	}
	action := [...]string{game.Left: ct.tool(), game.Middle: moveQuery, game.Right: moveFlag}[in.Button]
	if long {
		action = moveFlag
	}
	// A finger has no Shift, and most terminals keep Shift and a click for themselves.
	// The click that dug a cell did not choose its count, so the next click only does that.
	again := !justDug && c == ct.focus.pinned && c == ct.focus.cursor && (in.Finger || terminal || flat)
	if again && ct.canFlagAround(c) && action == moveUncover {
		action = moveFlag // there is nothing to dig, and flagging cannot be wrong
	}
	ct.focus.cursor = c
	if !ct.isLettered(c) || in.Shift || again || long {
		ct.lastClick.dug = action == moveUncover && !ct.isLettered(c)
		ct.use(action, c)
		return
	}
	ct.focus.pinned = c
	ct.host.Say(describe(ct.rules, c))
	if flat && ct.advice.hint == nil && !ct.over() {
		ct.message = prospect(ct.rules, c, ct.tool())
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
	case ct.host.Surface().Terminal:
		ct.step(xAxis, -in.DX)
		ct.step(yAxis, -in.DY)
	case ct.gesture.target == onSheets:
		ct.dragSheets(in.DX, in.DY)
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

// dragSheets scrolls a layer that does not fit, and otherwise pulls the next one in.
func (ct *controller) dragSheets(dx, dy int) {
	moved, pitch := &ct.gesture.moved, ct.sheets.all[1].pitch
	moved.x, moved.y = moved.x+dx, moved.y+dy
	if ct.sheets.scrolls() {
		ct.sheets.slide(spot{-moved.x / pitch, -moved.y / pitch, 0})
		moved.x, moved.y = moved.x%pitch, moved.y%pitch
	} else if by := moved.x/(swipeStep*pitch) + moved.y/(swipeStep*pitch); by != 0 {
		ct.goToLayer(ct.spot(ct.focus.cursor)[zAxis] - min(max(by, -1), 1))
		*moved = point{}
	}
}

func (ct *controller) zoom(in game.Input) {
	switch l := &ct.solid.scene.projection; {
	case in.Scale <= 0:
	case ct.host.Surface().Terminal && in.Scale > 1:
		ct.step(zAxis, -1)
	case ct.host.Surface().Terminal:
		ct.step(zAxis, 1)
	case !ct.sheets.room.contains(point{in.X, in.Y}):
		if l.wide > 0 {
			ct.viewport.camera.zoom(in.Scale, float64(in.X-l.middle.x)/l.wide, float64(in.Y-l.middle.y)/l.wide, ct.viewport.shown())
		}
	case !in.Finger:
		ct.gesture.wheel += in.Scale - 1
		if math.Abs(ct.gesture.wheel) >= wheelStep {
			ct.goToLayer(ct.spot(ct.focus.cursor)[zAxis] - int(math.Copysign(1, ct.gesture.wheel)))
			ct.gesture.wheel = 0
		}
	}
}
