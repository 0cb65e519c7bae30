package frac

import (
	"math/bits"

	"arcade/internal/game"
)

const (
	wellSide   = 6
	wellHeight = 12
	layerCells = wellSide * wellSide
)

// A layer is a set of cells at one height, a bit each. In octal, two digits are a row.
type layer uint64

const (
	fullLayer  layer = 0o77_77_77_77_77_77
	leftCells  layer = 0o01_01_01_01_01_01
	rightCells layer = 0o40_40_40_40_40_40
	backCells  layer = 0o00_00_00_00_00_77
	frontCells layer = 0o77_00_00_00_00_00
)

func cell(x, y int) layer { return 1 << (y*wellSide + x) }

func (l layer) has(x, y int) bool { return l&cell(x, y) != 0 }
func (l layer) count() int        { return bits.OnesCount64(uint64(l)) }

// dirtyLayer fills each cell with even chances, but never none or all of them.
func dirtyLayer(rand *game.Rand) layer {
	for {
		if l := layer(rand.Uint64()) & fullLayer; l != 0 && l != fullLayer {
			return l
		}
	}
}

// A stack is the cubes that have landed, bottom layer first.
type stack [wellHeight]layer

func (s *stack) fits(b block) bool {
	if !b.inside() {
		return false
	}
	var taken layer
	for _, l := range s[b.z:b.top()] {
		taken |= l
	}
	return taken&b.footprint() == 0
}

// slide returns where a step takes a block. A blocked diagonal tries sideways,
// then front or back.
func (s *stack) slide(b block, by step) block {
	for _, try := range [...]step{by, {by.dx, 0}, {0, by.dy}} {
		if to := b.slid(try); to != b && s.fits(to) {
			return to
		}
	}
	return b
}

// landing returns where a block would come to rest.
func (s *stack) landing(b block) block {
	for footprint := b.footprint(); b.z > 0 && s[b.z-1]&footprint == 0; {
		b.z--
	}
	return b
}

func (s *stack) add(b block) {
	footprint := b.footprint()
	for z := b.z; z < b.top(); z++ {
		s[z] |= footprint
	}
}

// remove takes a layer out, and moves those above it down whole.
func (s *stack) remove(z int) {
	copy(s[z:], s[z+1:])
	s[wellHeight-1] = 0
}

// height counts the layers up to the highest cube.
func (s *stack) height() int {
	z := wellHeight
	for z > 0 && s[z-1] == 0 {
		z--
	}
	return z
}

// holes returns the empty cells that have a cube somewhere above them.
func (s *stack) holes() (holes stack) {
	var roof layer
	for z := wellHeight - 1; z >= 0; z-- {
		holes[z] = roof &^ s[z]
		roof |= s[z]
	}
	return holes
}

// A well is a stack that remembers which block each cube came from.
type well struct {
	stack
	kinds [wellHeight][wellSide][wellSide]kind // by z, y and x
}

// fill adds cubes of one kind to a layer.
func (w *well) fill(z int, cells layer, k kind) {
	w.stack[z] |= cells
	for ; cells != 0; cells &= cells - 1 {
		i := bits.TrailingZeros64(uint64(cells))
		w.kinds[z][i/wellSide][i%wellSide] = k
	}
}

func (w *well) add(b block) {
	for z := b.z; z < b.top(); z++ {
		w.fill(z, b.footprint(), b.kind)
	}
}

func (w *well) remove(z int) {
	w.stack.remove(z)
	copy(w.kinds[z:], w.kinds[z+1:])
}
