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
	grid    *screen.Grid
	surface game.Surface
	left    int // the grid's column for the picture's first
	wide    int // the columns in a cell
}

// newPictureGrid blanks the grid. Forty columns of a terminal would be half as wide
// as they should, so there each cell takes two. The PET's own 80 columns are as
// narrow as a terminal's.
func newPictureGrid(g *screen.Grid, surface game.Surface, eighty bool) pictureGrid {
	m := pictureGrid{g, surface, (petWidth - pictureWidth) / 2, 1}
	switch {
	case surface.Terminal && eighty:
		g.Reset(2*petWidth, pictureHeight, bright)
	case surface.Terminal:
		m.left, m.wide = 2*m.left, 2
		g.Reset(2*petWidth, pictureHeight, bright)
	case upright(surface) && eighty:
		m.left = 1
		g.Reset(pictureWidth+2, petHeight+trainerHeight, bright)
	case upright(surface):
		m.left = 1
		g.Reset(pictureWidth+2, petHeight, bright)
	case eighty:
		g.Reset(2*petWidth, petHeight, bright)
	default:
		g.Reset(petWidth, petHeight, bright)
	}
	return m
}

// upright reports whether the surface is a phone's, held upright. That has no
// room for margins, and takes the trainer under the picture.
func upright(surface game.Surface) bool { return !surface.Terminal && surface.Width < surface.Height }

// put draws one cell of a picture.
func (m pictureGrid) put(x, y int, r rune, style screen.Style) {
	if x = m.left + x*m.wide; m.wide == 1 {
		m.grid.Set(x, y, r, style)
		return
	}
	left, right := r, r
	if q := quarters(r); q != 0 {
		left, right = screen.Quadrants[q&leftHalf|q&leftHalf<<1], screen.Quadrants[q&rightHalf|q&rightHalf>>1]
	}
	for i, half := range [...]rune{left, right} {
		if half == '▄' && m.surface.ASCII {
			half = 'm' // an underscore is too thin to draw a body with
		}
		m.grid.Set(x+i, y, half, style)
	}
}

func (m pictureGrid) fill(x, y, width, height int, r rune, style screen.Style) {
	for row := range height {
		for column := range width {
			m.put(x+column, y+row, r, style)
		}
	}
}

func (m pictureGrid) sprite(x, y int, s sprite) {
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
	return m.left + x*m.wide + (span*m.wide-length)/2
}

// text writes in the middle of the span of cells from x.
func (m pictureGrid) text(x, span, y int, text string, style screen.Style) {
	m.grid.Text(m.column(x, span, utf8.RuneCountInString(text)), y, text, style)
}

// center writes in the middle of the picture.
func (m pictureGrid) center(y int, text string, style screen.Style) {
	m.text(0, pictureWidth, y, text, style)
}

// number writes a label and then n in the middle of the span of cells from x.
func (m pictureGrid) number(x, span, y int, label string, n int, style screen.Style) {
	length := len(label) + 1
	for rest := n; rest >= 10; rest /= 10 {
		length++
	}
	m.grid.Int(m.grid.Text(m.column(x, span, length), y, label, style), y, n, 0, style)
}

// noise returns a number below n that looks random, and is always the same for
// one key: so a picture is a function of the time, and redrawing never flickers.
func noise(key, n int) int {
	rand := game.Rand(key)
	return rand.Below(n)
}
