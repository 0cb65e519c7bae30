package frac

import "arcade/internal/game"

// viewpoints name the sides that the view is from, by its quarter turns.
var viewpoints = [4]string{"front", "right", "back", "left"}

// A scene is the well as the viewer is to see it now, turned to face them. The
// picture and the terminal both draw it, and know nothing of turns or scans.
type scene struct {
	well
	holes stack
	flash bool // the full layers are lit

	// These are empty while no block is falling in sight.
	block, shadow block
	advised       block // a good place for it, or empty
	gaps          stack // the holes that the block would make where the shadow is

	next    block
	verdict string // once the game is over
}

// compose sets the scene. In a pause it is empty.
func (v *view) compose(now game.Millis) {
	s := &v.scene
	*s = scene{}
	if v.host.Phase() == game.Paused {
		return
	}
	from, height := &v.rules.well, wellHeight
	switch frame := v.scan.frame(now); {
	case !v.scan.running(now) && v.rules.outcome != game.Playing:
		s.verdict = v.verdict()
	case !v.scan.running(now):
		s.block, s.next = v.rules.block.seenFrom(v.quarter), v.rules.next.seenFrom(v.quarter)
	case frame < blinkFrames:
		from, s.flash = &v.rules.lastClear.before, frame%2 == 0 || v.host.Surface().Calm
		s.next = v.rules.block.seenFrom(v.quarter)
	default:
		if !v.host.Surface().Calm {
			height = frame - blinkFrames + 1
		}
		s.next = v.rules.block.seenFrom(v.quarter)
	}
	for z, l := range from.stack {
		for i := 0; l>>i != 0; i++ {
			if x, y := i%wellSide, i/wellSide; l.has(x, y) {
				cube := block{x: x, y: y, w: 1, d: 1}.seenFrom(v.quarter)
				s.fill(z, cell(cube.x, cube.y), from.kinds[z][y][x])
			}
		}
	}
	s.holes = s.stack.holes()
	clear(s.stack[height:])
	clear(s.holes[height:])

	if s.falling() {
		s.shadow = s.landing(s.block)
		if v.advice.blocks == v.rules.landed() {
			s.advised = v.advice.place.seenFrom(v.quarter)
		}
		for z := range s.shadow.z {
			s.gaps[z] = s.shadow.footprint() &^ s.stack[z] &^ s.holes[z]
		}
	}
}

// seenFrom returns the block in a well that has made quarter turns, clockwise from above.
func (b block) seenFrom(quarter int) block {
	for range quarter {
		b.x, b.y, b.w, b.d = wellSide-b.y-b.d, b.x, b.d, b.w
	}
	return b
}

func (s *scene) falling() bool { return s.block.h > 0 }

// landsFlush reports whether the block would land without making a hole.
func (s *scene) landsFlush() bool { return s.gaps.height() == 0 }

// A column is what stands on one cell of the floor.
type column struct {
	height, holes int
	shaded        bool // the block is over it
	gap           bool // and would leave a hole on it
}

func (s *scene) column(x, y int) column {
	c := column{shaded: s.shadow.footprint().has(x, y)}
	for z := range wellHeight {
		switch {
		case s.stack[z].has(x, y):
			c.height = z + 1
		case s.holes[z].has(x, y):
			c.holes++
		case s.gaps[z].has(x, y):
			c.gap = true
		}
	}
	return c
}

// A filling is what there is to show in one cell of the well.
type filling uint8

const (
	air filling = iota
	hole
	gap
	cube
	litCube
	shadow
	falling
)

func (s *scene) filling(x, y, z int) filling {
	switch {
	case s.block.at(z).has(x, y):
		return falling
	case s.shadow.at(z).has(x, y):
		return shadow
	case s.flash && s.stack[z] == fullLayer:
		return litCube
	case s.stack[z].has(x, y):
		return cube
	case s.holes[z].has(x, y):
		return hole
	case s.gaps[z].has(x, y):
		return gap
	}
	return air
}
