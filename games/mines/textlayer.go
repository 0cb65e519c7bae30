package mines

import (
	"math"

	"arcade/internal/game"
	"arcade/internal/screen"
)

// mostPixels keeps a frame quick. The original had 640x480, which is 307,200.
const mostPixels = 480_000

// mostFlatPixels is for flat layers alone, which are quick to paint.
const mostFlatPixels = 700_000

// A textLayer is a grid of characters laid over a canvas, so that both views share
// the code for their text.
type textLayer struct {
	screen.Grid
	dot    point   // the pixels in a dot of the font
	cell   point   // and in a character, with the gap between lines
	fine   float64 // pixels to a CSS pixel
	margin int     // beside the columns
	icons  spriteCache
}

// firstIcon plus a look is a character that a textLayer shows as that disc.
const firstIcon = 0xe000

// reset gives the canvas a whole number of device pixels to each of its own,
// and the layer as many characters as fit at a size that can be read.
func (s *textLayer) reset(c *screen.Canvas, surface game.Surface, most float64) {
	density := max(surface.Density, 1)
	width, height := float64(max(surface.Width, 200))*density, float64(max(surface.Height, 160))*density
	coarse := math.Ceil(math.Sqrt(width * height / most))
	c.Reset(int(width/coarse), int(height/coarse), palette[0])
	c.Palette = palette

	s.fine = density / coarse
	s.dot.x = int(s.fine*0.85) + 1
	s.dot.y = max(round(s.fine*1.8), s.dot.x)
	s.cell = point{screen.GlyphSize * s.dot.x, screen.GlyphSize*s.dot.y + max(s.dot.y, 2)}
	s.Reset(c.Width/s.cell.x, (c.Height-2*textBorder)/s.cell.y, plain)
	s.margin = c.Width % s.cell.x / 2
}

// px turns CSS pixels into the canvas's.
func (s *textLayer) px(css int) int { return max(int(math.Ceil(float64(css)*s.fine)), 1) }

// textBorder is the rows of pixels that stay blank at the top and the bottom.
const textBorder = 3

// rowTop returns the first pixel of a row. Any slack goes under the first
// row, so that the last sits on the canvas's foot.
func (s *textLayer) rowTop(c *screen.Canvas, row int) int {
	if row == 0 {
		return textBorder
	}
	return c.Height - textBorder - (s.Height-row)*s.cell.y
}

// print draws the characters, and leaves the canvas showing between them.
func (s *textLayer) print(c *screen.Canvas) {
	style, ink := plain, c.Ink(plain.Fg)
	for row := range s.Height {
		at := point{s.margin, s.rowTop(c, row)}
		for _, char := range s.Row(row) {
			if char.Rune >= firstIcon {
				size := min(2*s.cell.x-s.dot.x, s.cell.y)
				s.icons.sprite(look(char.Rune-firstIcon), false, size).Stamp(c, at.x, at.y+(7*s.dot.y-size)/2, 0, 1, c.Height-1)
			} else if char.Rune != ' ' {
				if char.Style != style {
					style, ink = char.Style, c.Ink(char.Fg)
				}
				s.glyph(c, at, char.Rune, ink)
			}
			at.x += s.cell.x
		}
	}
}

// glyph draws a character that lies wholly on the canvas.
func (s *textLayer) glyph(c *screen.Canvas, at point, r rune, ink screen.Ink) {
	for row, dots := range screen.Glyph(r) {
		for y := range s.dot.y {
			pix := c.Row(at.y + row*s.dot.y + y)[at.x:]
			for x, rest := 0, dots; rest != 0; x, rest = x+s.dot.x, rest<<1 {
				for i := 0; rest&0x80 != 0 && i < s.dot.x; i++ {
					pix[x+i] = ink
				}
			}
		}
	}
}
