package quix

import (
	"math"

	"arcade/internal/game"
)

// A vec is a place on the canvas, or the difference between two.
type vec struct{ x, y float64 }

func (v vec) plus(w vec) vec      { return vec{v.x + w.x, v.y + w.y} }
func (v vec) minus(w vec) vec     { return vec{v.x - w.x, v.y - w.y} }
func (v vec) times(k float64) vec { return vec{v.x * k, v.y * k} }
func (v vec) length() float64     { return math.Sqrt(v.x*v.x + v.y*v.y) }

// toward returns the place that is a share of the way to w.
func (v vec) toward(w vec, share float64) vec { return v.plus(w.minus(v).times(share)) }

// ray returns a vec of length 1 at an angle, in whole turns.
func ray(turns float64) vec {
	y, x := math.Sincos(2 * math.Pi * turns)
	return vec{x, y}
}

// A cell's side in the canvas's pixels. The least has room for the font at
// twice its size, and the most keeps a frame cheap on a large screen.
const leastCell, mostCell = 15, 22

// A layout places the field on a canvas that suits a browser's surface.
type layout struct {
	turned        bool // a quarter anticlockwise, so that the field stands upright
	width, height int  // of the canvas
	cell          int
	left, top     int // of the field
	columns, rows int // of the field, as it is shown
}

func newLayout(surface game.Surface) layout {
	density := max(surface.Density, 1)
	across, down := float64(max(surface.Width, 1))*density, float64(max(surface.Height, 1))*density

	// In cells: the field, its margins, the status above and the caption below.
	l, needed, above := layout{columns: width, rows: height}, vec{width + 1, height + 3.5}, 2.0
	fit := min(across/needed.x, down/needed.y) // device pixels to a cell
	if upright := (vec{height + 0.6, width + 5}); min(across/upright.x, down/upright.y) > fit {
		l, needed, above = layout{turned: true, columns: height, rows: width}, upright, 3.2
		fit = min(across/needed.x, down/needed.y)
	}

	// A whole number of device pixels to each of the canvas's is sharpest, and cheapest to show.
	scale := max(math.Floor(fit/leastCell), 1)
	l.cell = int(fit / scale)
	if l.cell < leastCell || l.cell > mostCell {
		l.cell = max(leastCell, min(l.cell, mostCell))
		scale = fit / float64(l.cell)
	}
	cell, spare := float64(l.cell), 2.0
	if surface.Touch {
		spare = 16 // for the stick
	}
	l.width, l.height = int(min(across/scale, (needed.x+spare)*cell)), int(min(down/scale, (needed.y+spare)*cell))
	l.left = (l.width - l.columns*l.cell) / 2
	l.top = int(above*cell + (float64(l.height)-needed.y*cell)/4) // most of any spare height is the thumb's
	return l
}

// corner returns the top left pixel of a cell.
func (l layout) corner(at point) (x, y int) {
	if l.turned {
		at = point{at.y, width + 1 - at.x}
	}
	return l.left + (at.x-1)*l.cell, l.top + (at.y-1)*l.cell
}

// middle returns the middle of a cell.
func (l layout) middle(at point) vec {
	x, y := l.corner(at)
	return vec{float64(x + l.cell/2), float64(y + l.cell/2)}
}

// square returns the name in [board.squares] of the one in that column and row of the picture, from 0.
func (l layout) square(column, row int) point {
	if l.turned {
		return point{width - 1 - row, column + 1}
	}
	return point{column + 1, row + 1}
}

// cells returns a length in pixels.
func (l layout) cells(n float64) float64 { return n * float64(l.cell) }

func (l layout) right() int  { return l.left + l.columns*l.cell }
func (l layout) bottom() int { return l.top + l.rows*l.cell }

// turnedMoves are the moves on a turned board, by the way that they go on the screen.
var turnedMoves = map[game.Move]game.Move{moveUp: moveRight, moveRight: moveDown, moveDown: moveLeft, moveLeft: moveUp, moveStop: moveStop}

// onBoard returns the move that goes the given way on the screen.
func onBoard(move game.Move, surface game.Surface) game.Move {
	if !surface.Terminal && newLayout(surface).turned {
		return turnedMoves[move]
	}
	return move
}
