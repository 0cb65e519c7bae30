package maze

import (
	"unicode/utf8"

	"arcade/internal/game"
	"arcade/internal/screen"
)

// The picture is the ZX81's screen, centred on the PET's.
const (
	pictureWidth, pictureHeight = 32, 24
	petWidth, petHeight         = 40, 25
	lastRow                     = pictureHeight - 1
)

const (
	solid   = '█'
	chequer = '▒'
)

// The walls glow less than the rest, so that Rex stands out against them.
const (
	glass    screen.Color = 0x020c05
	phosphor screen.Color = 0x66ff88
	glow     screen.Color = 0x1cb42e
)

var (
	bright  = screen.Style{Fg: phosphor, Bg: glass}
	dim     = screen.Style{Fg: glow, Bg: glass}
	inverse = bright.Inverted()
)

// A pictureGrid is a grid with the picture's coordinates on it.
type pictureGrid struct {
	grid      *screen.Grid
	surface   game.Surface
	left, top int // the grid's place for the picture's first cell
	width     int // of the picture, in cells: the view's alone, if it has a phone to itself
	wide      int // the columns in a cell, before it has grown
	rows      int // that the picture has grown to, from pictureHeight
}

// An upright phone has the score in rows above the view, and a row to spare around the status.
const (
	headerHeight  = 3
	uprightHeight = headerHeight + pictureHeight + 2
)

// newPictureGrid blanks the grid. A picture that is only as wide as the view
// has no margins on an upright phone.
func newPictureGrid(g *screen.Grid, surface game.Surface, eighty bool, width int) pictureGrid {
	m := pictureGrid{grid: g, surface: surface, left: (petWidth - pictureWidth) / 2, width: pictureWidth, wide: 1, rows: pictureHeight}
	columns, rows := petWidth, petHeight
	switch {
	case surface.Terminal:
		columns, rows = m.fitTerminal(eighty)
	case upright(surface):
		m.left, m.top, columns, rows = 1, 1, pictureWidth+2, pictureHeight+2
		if width == viewWidth {
			m.left, m.top, m.width, columns, rows = 0, headerHeight, viewWidth, viewWidth, uprightHeight
		}
		if eighty {
			rows += trainerHeight - 1
		}
	case eighty:
		columns *= 2
	}
	g.Reset(columns, rows, bright)
	return m
}

// fitTerminal grows the picture to the window, and returns the size of the grid.
// Forty columns of a terminal would be half as wide as they should, so there
// each cell takes two. The PET's own 80 columns are as narrow as a terminal's.
func (m *pictureGrid) fitTerminal(eighty bool) (columns, rows int) {
	least := 2 * petWidth
	if !eighty {
		m.wide, least = 2, 2*(pictureWidth+2)
	}
	m.rows = min(m.surface.Height, m.surface.Width*pictureHeight/least)
	if m.rows < leastGrown {
		m.rows, m.left = pictureHeight, m.left*m.wide
		return 2 * petWidth, min(pictureHeight, m.surface.Height)
	}
	if !eighty {
		m.left = 2 * m.rows / pictureHeight
	}
	return least * m.rows / pictureHeight, m.rows
}

// leastGrown is the fewest rows at which the sprites gain more by growing than they lose.
const leastGrown = 30

// upright reports whether the surface is a phone's held upright, or as narrow.
// That has no room for margins, and takes the trainer under the picture.
func upright(surface game.Surface) bool {
	const widestPhone = 480
	return !surface.Terminal && surface.Width < max(surface.Height, widestPhone)
}

func (m pictureGrid) grown() bool { return m.rows > pictureHeight }

// short reports whether the grid lacks the picture's last row.
func (m pictureGrid) short() bool { return m.grid.Height < pictureHeight }

// x and y return the grid's place for the top left corner of a cell.
func (m pictureGrid) x(x int) int { return m.left + x*m.wide*m.rows/pictureHeight }
func (m pictureGrid) y(y int) int { return m.top + y*m.rows/pictureHeight }

// line returns the grid's row for words in a row of the picture.
func (m pictureGrid) line(y int) int { return m.y(y) + (m.rows/pictureHeight)/2 }

// put draws one cell of a picture.
func (m pictureGrid) put(x, y int, r rune, style screen.Style) {
	column, row := m.x(x), m.y(y)
	if q := quarters(r); q != 0 && m.wide == 2 && !m.grown() {
		m.block(column, row, q&leftHalf|q&leftHalf<<1, style)
		m.block(column+1, row, q&rightHalf|q&rightHalf>>1, style)
		return
	}
	m.grid.Fill(column, row, m.x(x+1)-column, m.y(y+1)-row, r, style)
}

// block writes the block with those quarters lit, at a place on the grid.
func (m pictureGrid) block(column, row, quarters int, style screen.Style) {
	r := screen.Quadrants[quarters]
	if r == '▄' && m.surface.ASCII {
		r = 'm' // an underscore is too thin to draw a body with
	}
	m.grid.Set(column, row, r, style)
}

func (m pictureGrid) fill(x, y, width, height int, r rune, style screen.Style) {
	if m.grown() {
		m.grid.Fill(m.x(x), m.y(y), m.x(x+width)-m.x(x), m.y(y+height)-m.y(y), r, style)
		return
	}
	for row := range height {
		for column := range width {
			m.put(x+column, y+row, r, style)
		}
	}
}

func (m pictureGrid) sprite(x, y int, s sprite) {
	if m.grown() {
		m.grownSprite(x, y, s)
		return
	}
	for row, blocks := range s {
		for column, block := range blocks {
			if block != transparent {
				m.put(x+column, y+row, block, bright)
			}
		}
	}
}

// column returns the grid's column at which length characters start, to be
// centred on the span of cells from x. Words are never widened.
func (m pictureGrid) column(x, span, length int) int {
	return m.x(x) + (m.x(x+span)-m.x(x)-length)/2
}

// text writes in the middle of the span of cells from x.
func (m pictureGrid) text(x, span, y int, text string, style screen.Style) {
	m.grid.Text(m.column(x, span, utf8.RuneCountInString(text)), m.line(y), text, style)
}

// center writes in the middle of the picture.
func (m pictureGrid) center(y int, text string, style screen.Style) {
	m.text(0, m.width, y, text, style)
}

// number writes a label and then n in the middle of the span of cells from x.
func (m pictureGrid) number(x, span, y int, label string, n int, style screen.Style) {
	length, row := len(label)+1, m.line(y)
	for rest := n; rest >= 10; rest /= 10 {
		length++
	}
	m.grid.Int(m.grid.Text(m.column(x, span, length), row, label, style), row, n, 0, style)
}

// aboveLastRow moves a page whose first row is empty up, if the window is short.
func (m pictureGrid) aboveLastRow() pictureGrid {
	if m.short() {
		m.top--
	}
	return m
}

// wholeScale shrinks a grown picture about its middle until each of its rows is
// a whole number of the grid's, so that lines of words are evenly spaced.
func (m pictureGrid) wholeScale() pictureGrid {
	width, rows := m.x(m.width)-m.left, m.rows
	m.rows -= m.rows % pictureHeight
	m.left, m.top = m.left+(width-m.x(m.width)+m.left)/2, m.top+(rows-m.rows)/2
	return m
}

// noise returns a number below n that looks random, and is always the same for
// one key: so a picture is a function of the time, and redrawing never flickers.
func noise(key, n int) int {
	rand := game.Rand(key)
	return rand.Below(n)
}
