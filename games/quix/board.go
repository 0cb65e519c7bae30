package quix

// The board, border included, is x 1-37 and y 1-22.
const (
	width       = 37
	height      = 22
	insideCells = (width - 2) * (height - 2)
)

// A point is a cell of the board, or the difference between two.
type point struct{ x, y int }

var (
	still point
	up    = point{0, -1}
	down  = point{0, 1}
	left  = point{-1, 0}
	right = point{1, 0}
)

func (p point) plus(q point) point  { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point { return point{p.x - q.x, p.y - q.y} }
func (p point) reversed() point     { return point{-p.x, -p.y} }

// toward returns the one of eight directions that leads from p to q.
func (p point) toward(q point) point {
	return point{max(-1, min(q.x-p.x, 1)), max(-1, min(q.y-p.y, 1))}
}

// A plane holds a value for each cell of the board, and for a ring around it.
type plane[T any] [height + 2][width + 2]T

func (pl *plane[T]) at(p point) T     { return pl[p.y][p.x] }
func (pl *plane[T]) set(p point, v T) { pl[p.y][p.x] = v }

type cell uint8

const (
	filled cell = iota // so is everything beyond the border
	open
	edge
	trail
)

// A loop is a closed path of cells, each beside the last, running clockwise.
// Two cells may touch without following each other on it.
type loop []point

// step returns the index that is by cells on from i.
func (l loop) step(i, by int) int { return ((i+by)%len(l) + len(l)) % len(l) }

// arc returns the cells from one index clockwise to another, both included.
func (l loop) arc(from, to int) loop {
	if from <= to {
		return append(loop{}, l[from:to+1]...)
	}
	return append(append(loop{}, l[from:]...), l[:to+1]...)
}

// crossings marks the top of every link that leads from one row to the next.
// Going along a row, each is a way into the loop or out of it.
func (l loop) crossings() (crossing plane[bool]) {
	for i, at := range l {
		if next := l[l.step(i, 1)]; next.x == at.x {
			crossing.set(point{at.x, min(at.y, next.y)}, true)
		}
	}
	return crossing
}

// The board is the field of one level.
type board struct {
	cells plane[cell]
	edge  loop // around the open area
	open  int  // the cells inside it, the trail's included

	// patches tells which fill of the level, from 1, claimed each cell. Only
	// the view cares.
	patches plane[int16]
	fills   int16
}

func newBoard() board {
	b := board{open: insideCells}
	for y := 2; y < height; y++ {
		for x := 2; x < width; x++ {
			b.cells.set(point{x, y}, open)
		}
	}
	at := point{1, 1}
	for _, corner := range [...]point{{width, 1}, {width, height}, {1, height}, {1, 1}} {
		for ; at != corner; at = at.plus(at.toward(corner)) {
			b.edge = append(b.edge, at)
			b.cells.set(at, edge)
		}
	}
	return b
}

// percent is the share filled, rounded as the original's two divisions round it.
func (b *board) percent() int { return percentFilled(b.open) }

func percentFilled(open int) int {
	const tens = insideCells / 10
	return (tens - open/10) * 100 / tens
}

// squares tells which fill claimed the square between each cell and its three
// neighbours to the right and below, or 0 if it is inside the edge. Views draw
// lines through the middles of cells, and so fill these squares.
func (b *board) squares() (fills plane[int16]) {
	crossing := b.edge.crossings()
	for y := 1; y < height; y++ {
		inside := false
		for x := 1; x < width; x++ {
			inside = inside != crossing[y][x]
			if !inside {
				// A later fill takes over the corners that it shares.
				fills[y][x] = min(b.patches[y][x], b.patches[y][x+1], b.patches[y+1][x], b.patches[y+1][x+1])
			}
		}
	}
	return fills
}
