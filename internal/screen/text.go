package screen

import "strconv"

// Text paints text in the bitmap font, each dot scale pixels square, leaving
// the background as it is. It returns the x after the last character.
func (c *Canvas) Text(x, y int, text string, scale int, ink Ink) int {
	for _, r := range text {
		for row, dots := range Glyph(r) {
			for column := 0; dots != 0; column, dots = column+1, dots<<1 {
				if dots&0x80 != 0 {
					c.Fill(x+column*scale, y+row*scale, scale, scale, ink)
				}
			}
		}
		x += GlyphSize * scale
	}
	return x
}

// Int is [Canvas.Text] for a number.
func (c *Canvas) Int(x, y, n, scale int, ink Ink) int {
	var buf [20]byte
	return c.Text(x, y, string(strconv.AppendInt(buf[:0], int64(n), 10)), scale, ink)
}

// Print resets the canvas to a picture of the grid, in square cells.
func (c *Canvas) Print(g *Grid) {
	c.Reset(g.Width*GlyphSize, g.Height*GlyphSize, g.At(0, 0).Bg)
	for y := range g.Height {
		for x, cell := range g.Row(y) {
			c.printCell(x*GlyphSize, y*GlyphSize, cell)
		}
	}
}

func (c *Canvas) printCell(x, y int, cell Cell) {
	inks := [2]Ink{c.Ink(cell.Bg), c.Ink(cell.Fg)}
	if cell.Inverse {
		inks[0], inks[1] = inks[1], inks[0]
	}
	glyph := Glyph(cell.Rune)
	if cell.Underline {
		glyph[GlyphSize-1] = 0xff
	}
	for row, dots := range glyph {
		pix := c.Row(y + row)[x : x+GlyphSize]
		for i := range pix {
			pix[i] = inks[dots>>(GlyphSize-1-i)&1]
		}
	}
}
