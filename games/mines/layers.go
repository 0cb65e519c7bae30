package mines

import (
	"slices"

	"arcade/internal/screen"
)

// layers lay the grid out flat for a terminal: a framed panel for each layer,
// side by side and then row under row. What does not fit scrolls with the cursor.
type layers struct {
	window
	pitch  point // characters to a cell
	across int   // panels in a row

	corner point // of the page, on the screen
	width  int
	cells  []cell // what is drawn at each character of the page
}

// pitches are the sizes of a cell, largest first. The last is cramped.
var pitches = [...]point{{12, 6}, {10, 5}, {8, 4}, {6, 3}, {4, 2}, {3, 1}, {2, 1}}

// leastForTiles is the rows from which cells may be more than one character.
const leastForTiles = 21

// arrange fits the layers into a room, with cells as large as shows them all.
// Large cells keep within a lower room, so that a long message never shrinks them.
func (l *layers) arrange(room point, lower int) {
	// A cell's neighbours are in three layers, so that many are kept in sight
	// even if each must be cut narrower.
	const together = 3
	for _, l.pitch = range pitches {
		height := room.y
		if l.tiled() {
			height = min(height, lower)
			if lower < leastForTiles {
				continue
			}
		}
		l.fits = l.size
		l.fits[xAxis] = min(l.size[xAxis], (room.x-l.sides())/l.pitch.x)
		l.fits[yAxis] = min(l.size[yAxis], (height-2)/l.pitch.y)
		down := height / l.panel().y
		if least := (min(together, l.size[zAxis]) + down - 1) / down; room.x/l.panel().x < least {
			l.fits[xAxis] = (room.x/least - l.sides()) / l.pitch.x
		}
		l.across = room.x / l.panel().x
		l.fits[zAxis] = min(l.size[zAxis], l.across*down)
		if l.fits == l.size {
			break
		}
	}
	l.across = (l.fits[zAxis] + l.down() - 1) / l.down()
}

// tiled reports whether a cell is more than one character.
func (l *layers) tiled() bool { return l.pitch.y > 1 }

// sides is the width that a panel takes beyond its cells' pitch.
func (l *layers) sides() int {
	if l.tiled() {
		return 1 // the last cell's gap is under the frame
	}
	return 3 - l.pitch.x%2
}

func (l *layers) panel() point {
	return point{l.fits[xAxis]*l.pitch.x + l.sides(), l.fits[yAxis]*l.pitch.y + 2}
}

// down counts the rows of panels.
func (l *layers) down() int { return (l.fits[zAxis] + l.across - 1) / l.across }

// cover begins a page with no cells on it, whose corner is at a place on the screen.
func (l *layers) cover(page *screen.Grid, corner point) {
	l.corner, l.width = corner, page.Width
	l.cells = slices.Grow(l.cells[:0], page.Width*page.Height)[:page.Width*page.Height]
	for i := range l.cells {
		l.cells[i] = noCell
	}
}

// claim gives a cell a rectangle of the page.
func (l *layers) claim(c cell, at point) {
	for i := range l.pitch.x * l.pitch.y {
		l.cells[(at.y+i/l.pitch.x)*l.width+at.x+i%l.pitch.x] = c
	}
}

func (l *layers) pick(at point) cell {
	x, y := at.x-l.corner.x, at.y-l.corner.y
	if i := y*l.width + x; x >= 0 && x < l.width && i >= 0 && i < len(l.cells) {
		return l.cells[i]
	}
	return noCell
}
