package frac

import "arcade/internal/game"

// A kind is one of the nine blocks, or the dirt that a game may start on.
type kind uint8

const (
	kinds      = 9
	dirt  kind = kinds
)

// shapes are the blocks. Each has two edges alike, and an odd one that may be too.
var shapes = [kinds]struct {
	name      string
	twin, odd int
}{
	{"1x1x1", 1, 1}, {"1x1x2", 1, 2}, {"1x1x3", 1, 3}, {"1x1x4", 1, 4},
	{"2x2x1", 2, 1}, {"2x2x2", 2, 2}, {"2x2x3", 2, 3},
	{"3x3x1", 3, 1}, {"3x3x3", 3, 3},
}

// A mix is how often each kind of block comes, as weights.
type mix [kinds]int

// mixes are chosen by the blocks option.
var mixes = map[string]mix{
	"ifrac": {12, 11, 11, 4, 11, 8, 5, 5, 1},
	"dos":   {30, 60, 60, 6, 60, 40, 6, 15, 1},
}

// A block is a box of cubes. Its place is that of its back left bottom cube:
// x runs to the right, y to the front and z up.
type block struct {
	kind    kind
	x, y, z int
	w, d, h int
}

// A step is a move across the well.
type step struct{ dx, dy int }

// draw picks a block, and puts it in the back left corner, level with the rim.
func (m *mix) draw(rand *game.Rand) block {
	total := 0
	for _, weight := range m {
		total += weight
	}
	var k kind
	for roll := rand.Below(total); roll >= m[k]; k++ {
		roll -= m[k]
	}
	twin := shapes[k].twin
	edges := [...]int{twin, twin, twin}
	edges[rand.Below(len(edges))] = shapes[k].odd
	return block{kind: k, z: wellHeight - edges[2], w: edges[0], d: edges[1], h: edges[2]}
}

func (b block) top() int { return b.z + b.h }

func (b block) slid(s step) block {
	b.x, b.y = b.x+s.dx, b.y+s.dy
	return b
}

func (b block) lowered() block {
	b.z--
	return b
}

func (b block) turned() block     { return b.resized(b.d, b.h, b.w) }
func (b block) turnedBack() block { return b.resized(b.h, b.w, b.d) }

// resized gives the block new edges about its middle, and pushes it inside the
// well. One that grows taller keeps its top instead.
func (b block) resized(w, d, h int) block {
	z := b.z + (b.h-h)/2
	if h > b.h {
		z = b.top() - h
	}
	return block{
		kind: b.kind, w: w, d: d, h: h,
		x: min(max(b.x+(b.w-w)/2, 0), wellSide-w),
		y: min(max(b.y+(b.d-d)/2, 0), wellSide-d),
		z: max(z, 0),
	}
}

// inside reports whether all of the block is in the well.
func (b block) inside() bool {
	return b.x >= 0 && b.x+b.w <= wellSide && b.y >= 0 && b.y+b.d <= wellSide && b.z >= 0 && b.top() <= wellHeight
}

// footprint returns the cells that a block inside the well takes in each of its layers.
func (b block) footprint() layer {
	row := layer(1)<<b.w - 1
	rows := leftCells & (1<<(b.d*wellSide) - 1)
	return row * rows << (b.y*wellSide + b.x)
}

// at returns the cells that the block takes in layer z.
func (b block) at(z int) layer {
	if z < b.z || z >= b.top() {
		return 0
	}
	return b.footprint()
}
