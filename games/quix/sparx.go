package quix

import "slices"

// graceSteps is how long the sparx are harmless, at the start and after a death.
const graceSteps = 10

// The ways along the edge.
const (
	clockwise     = 1
	anticlockwise = -1
)

// A spark is one of the sparx.
type spark struct {
	along int // its index on the edge
	way   int
}

// newSparx starts the first two near the top corners, and spreads any others
// evenly between them. They take turns at going either way.
func newSparx(count int, edge loop) []spark {
	const first, second = 3, 35
	sparx := make([]spark, count)
	for i := range sparx {
		x := first + (second-first)*i
		if i >= 2 {
			x = first + (second-first)*(i-1)/(count-1)
		}
		sparx[i] = spark{slices.Index(edge, point{x, 1}), [2]int{anticlockwise, clockwise}[i%2]}
	}
	return sparx
}

// moveSparx tests for contact before and after each one moves, so that the
// player cannot pass through one.
func (r *rules) moveSparx() killer {
	harmful := r.grace == 0 && !r.player.drawing()
	r.grace = max(r.grace-1, 0)
	for i := range r.sparx {
		s := &r.sparx[i]
		if harmful && s.along == r.player.along {
			return theSparx
		}
		s.along = r.board.edge.step(s.along, s.way)
		if harmful && s.along == r.player.along {
			return theSparx
		}
	}
	return nothing
}

// rerouteSparx puts the sparx on the edge that a fill has left. One whose cell
// is gone turns up beside the player, travelling away.
func (r *rules) rerouteSparx(old loop) {
	for i := range r.sparx {
		s := &r.sparx[i]
		s.along = slices.Index(r.board.edge, old[s.along])
		if s.along < 0 {
			s.along = r.board.edge.step(r.player.along, s.way)
		}
	}
}
