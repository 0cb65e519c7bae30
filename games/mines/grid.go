package mines

import "strconv"

// The axes. Seen from the front, x runs to the right, y down and z away.
const (
	xAxis = iota
	yAxis
	zAxis
	axisNames = "xyz"
)

// A spot is a cell's three coordinates, each from 0.
type spot [3]int

func (s spot) String() string {
	return strconv.Itoa(s[xAxis]) + "," + strconv.Itoa(s[yAxis]) + "," + strconv.Itoa(s[zAxis])
}

// distance counts the steps between two spots, a diagonal one being a step too.
func (s spot) distance(to spot) (steps int) {
	for axis := range s {
		steps = max(steps, s[axis]-to[axis], to[axis]-s[axis])
	}
	return steps
}

// A box is the spots from low to high, both included.
type box struct{ low, high spot }

func (b box) side(axis int) int { return b.high[axis] - b.low[axis] + 1 }

func (b box) volume() int { return b.side(xAxis) * b.side(yAxis) * b.side(zAxis) }

// nearest returns the spot in the box that is closest to s.
func (b box) nearest(s spot) spot {
	for axis := range s {
		s[axis] = min(max(s[axis], b.low[axis]), b.high[axis])
	}
	return s
}

func (b box) contains(s spot) bool { return b.nearest(s) == s }

// including returns the box grown just enough to hold s.
func (b box) including(s spot) box {
	for axis := range s {
		b.low[axis], b.high[axis] = min(b.low[axis], s[axis]), max(b.high[axis], s[axis])
	}
	return b
}

// about returns the part of the box within reach of s.
func (b box) about(s spot, reach int) box {
	for axis := range s {
		b.low[axis], b.high[axis] = max(b.low[axis], s[axis]-reach), min(b.high[axis], s[axis]+reach)
	}
	return b
}

// corner returns one of the eight. Bit n of i chooses the high end of axis n.
func (b box) corner(i int) spot {
	s := b.low
	for axis := range s {
		if i>>axis&1 != 0 {
			s[axis] = b.high[axis]
		}
	}
	return s
}

// A cell is a place in the grid, numbered along x, then y, then z.
type cell int16

const (
	noCell cell = -1

	corners        = 8
	mostNeighbours = 26
)

// A grid is the shape of a board: which cells there are, and which of them touch.
type grid struct {
	whole  box
	size   spot
	cells  cell     // how many
	around [][]cell // each cell's neighbours, in ascending order
}

func newGrid(size spot) *grid {
	g := &grid{size: size, whole: box{high: spot{size[xAxis] - 1, size[yAxis] - 1, size[zAxis] - 1}}}
	g.cells = cell(g.whole.volume())
	g.around = make([][]cell, g.cells)
	all := make([]cell, 0, mostNeighbours*int(g.cells))
	for c := range g.cells {
		start, near := len(all), g.whole.about(g.spot(c), 1)
		for z := near.low[zAxis]; z <= near.high[zAxis]; z++ {
			for y := near.low[yAxis]; y <= near.high[yAxis]; y++ {
				for x := near.low[xAxis]; x <= near.high[xAxis]; x++ {
					if n := g.cell(spot{x, y, z}); n != c {
						all = append(all, n)
					}
				}
			}
		}
		g.around[c] = all[start:]
	}
	return g
}

func (g *grid) cell(s spot) cell {
	return cell((s[zAxis]*g.size[yAxis]+s[yAxis])*g.size[xAxis] + s[xAxis])
}

func (g *grid) spot(c cell) spot {
	row := int(c) / g.size[xAxis]
	return spot{int(c) % g.size[xAxis], row % g.size[yAxis], row / g.size[yAxis]}
}

func (g *grid) touch(a, b cell) bool { return g.spot(a).distance(g.spot(b)) == 1 }

// isCorner relies on every side being at least 2: only a corner has 7 neighbours.
func (g *grid) isCorner(c cell) bool { return len(g.around[c]) == 7 }
