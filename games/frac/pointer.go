package frac

import "arcade/internal/game"

// leastTarget is how many CSS pixels each way the shadow takes a tap in.
const leastTarget = 44

// A pointer is what the view remembers of a finger or the mouse, and of the picture under it.
type pointer struct {
	well    projection // as it was last painted
	fine    float64    // pixels to a CSS pixel
	dragged step       // pixels that have not yet moved the block
}

// drag slides the block a cell for each cube's width, as the arrows would.
func (v *view) drag(in game.Input) {
	p := &v.pointer
	if p.well.w == 0 || v.host.Surface().Terminal || v.host.Mode().Watched() || !v.scene.falling() {
		return
	}
	p.dragged = step{p.dragged.dx + in.DX, p.dragged.dy + in.DY}
	// The block moves when the finger is most of the way to the next cell, and
	// so does not tremble on the line between two.
	take := func(pixels *int) int {
		cells := min(max(*pixels/(p.well.w*2/3), -1), 1)
		*pixels -= cells * p.well.w
		return cells
	}
	for {
		by := step{take(&p.dragged.dx), take(&p.dragged.dy)}
		if by == (step{}) {
			return
		}
		v.slide(by)
	}
}

// tap drops the block if it is on the shadow, and otherwise turns it.
func (v *view) tap(in game.Input) {
	switch {
	case v.skipScan():
	case v.host.Phase() == game.Over:
		if v.ending == 0 {
			v.host.Begin()
		}
	case v.host.Surface().Terminal || v.pointer.well.w == 0:
	case in.Button == game.Right:
		v.press(string(moveTurnBack))
	case v.pointer.onShadow(&v.scene, in.X, in.Y):
		v.press(string(moveDrop))
	default:
		v.press(string(moveTurn))
	}
}

// onShadow reports whether a pixel is near the shadow, and not on the block itself.
func (p *pointer) onShadow(s *scene, x, y int) bool {
	within := func(b block, least int) bool {
		left, bottom := p.well.at(b.x, b.y+b.d, b.z)
		right, top := p.well.at(b.x+b.w, b.y, b.top())
		dx, dy := 2*x-left-right, 2*y-top-bottom
		return max(dx, -dx) <= max(right-left, least) && max(dy, -dy) <= max(bottom-top, least)
	}
	sole := s.shadow
	sole.h = 0
	return s.falling() && within(sole, int(leastTarget*p.fine)+1) && !within(s.block, 0)
}
