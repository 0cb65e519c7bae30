package quix

import (
	"arcade/internal/game"
	"arcade/internal/screen"
)

// A boardGrid is a grid with the board's coordinates on it. In a large window
// the cells move apart: lines stay thin and join them, and the actors grow.
type boardGrid struct {
	*screen.Grid
	left, top int  // the place of cell (1,1)
	wide      int  // the columns from one cell to the next
	rows      int  // from the top of the board to its bottom
	thick     int  // the columns in an upright line
	mono      bool // lines need their characters to be seen
}

// newBoardGrid blanks the grid, with a row above the board and, if there is room, one below.
func newBoardGrid(g *screen.Grid, surface game.Surface) boardGrid {
	if !surface.Terminal {
		g.Reset(width+2, height+4, plain)
		return boardGrid{Grid: g, left: 1, top: 2, wide: 1, rows: height - 1, thick: 1}
	}
	s := boardGrid{Grid: g, left: 2, top: 1, thick: 2, mono: surface.Mono}
	// A cell stays between 2/5 and 3/5 as many rows as columns, which is about square.
	room := max(surface.Height-3, height-1)
	s.wide = max(2, min((surface.Width-6)/(width-1), room*5/2/(height-1)))
	s.rows = min(room, (height-1)*s.wide*3/5)
	if s.wide == 2 {
		s.rows = height - 1
	}
	g.Reset(s.right()+2, min(s.rows+3, surface.Height), plain)
	return s
}

func (s boardGrid) column(x int) int { return s.left + (x-1)*s.wide }
func (s boardGrid) row(y int) int    { return s.top + (y-1)*s.rows/(height-1) }

// right returns the column after the board.
func (s boardGrid) right() int { return s.column(width) + s.thick }

func (s boardGrid) grown() bool { return s.wide > s.thick }

// frugal reports whether the grid is a small colour terminal's, which may be sent
// only 2 kB a second. A colour takes 19 bytes, so there all that moves has just one.
func (s boardGrid) frugal() bool { return s.wide == 2 && !s.mono }

// stamp fills a rectangle of the grid with a tile.
func (s boardGrid) stamp(x, y, columns, rows int, t tile) {
	if s.frugal() && t.glyph != ':' && !t.Inverse {
		t.Style = screen.Style{Fg: t.Bg, Bg: night, Inverse: true}
	}
	for column := range columns {
		glyph := t.glyph
		if column%2 == 1 && glyph != ':' && s.wide == 2 {
			glyph = ' '
		}
		s.Fill(x+column, y, 1, rows, glyph, t.Style)
	}
}

// put draws an actor, which takes all the room up to its neighbours.
func (s boardGrid) put(at point, t tile) {
	top, bottom := (s.row(at.y-1)+s.row(at.y))/2+1, (s.row(at.y)+s.row(at.y+1))/2
	top, bottom = max(top, s.top), min(bottom, s.row(height))
	s.stamp(s.column(at.x)-(s.wide-s.thick)/2, top, s.wide, bottom-top+1, t)
}

// span draws a line between two cells, or the rectangle that they are corners of.
func (s boardGrid) span(a, b point, t tile) {
	x, y := s.column(min(a.x, b.x)), s.row(min(a.y, b.y))
	s.stamp(x, y, s.column(max(a.x, b.x))+s.thick-x, s.row(max(a.y, b.y))+1-y, t)
}

// outline draws the edge.
func (s boardGrid) outline(edge loop) {
	from, look := edge[len(edge)-1], edgeTile
	switch {
	case s.frugal():
		look.Bg = ice.Mix(night, 20)
	case s.grown() && !s.mono:
		look.glyph, look.Bg = ' ', ice.Mix(night, 20)
	}
	for i, at := range edge { // a straight side at a time
		if next := edge[(i+1)%len(edge)]; i == len(edge)-1 || next.x != from.x && next.y != from.y || turnsBack(from, at, next) {
			s.span(from, at, look)
			from = at
		}
	}
}

// turnsBack reports whether a path along a straight line reverses at its middle point.
func turnsBack(from, at, next point) bool {
	return (at.x-from.x)*(next.x-at.x)+(at.y-from.y)*(next.y-at.y) < 0
}

func (s boardGrid) center(y int, text string, style screen.Style) { s.Center(s.row(y), text, style) }

// panel blanks a framed box in the middle of the board, and returns the
// grid's position of its first line of text.
func (s boardGrid) panel(columns, rows int) (x, y int) {
	x, y = (s.Width-columns)/2, s.top+(s.rows+1-rows)/2
	s.Box(x-2, y-2, columns+4, rows+4, screen.Style{Fg: ice, Bg: night})
	return x, y
}
