package screen

// Halves draws on a grid in half blocks. A cell holds two square pixels, one above the other,
// so y counts half rows.
type Halves struct{ Grid *Grid }

// Set paints one pixel. A character in its cell is lost, and leaves its background.
func (h Halves) Set(x, y int, color Color) {
	cell := h.Grid.At(x, y>>1)
	pixels := [2]Color{cell.Bg, cell.Bg}
	switch cell.Rune {
	case '▀':
		pixels[0] = cell.Fg
	case '▄':
		pixels[1] = cell.Fg
	}
	pixels[y&1] = color
	// Two colours make one style, whichever is on top, which saves a terminal many bytes.
	r := ' '
	if pixels[0] > pixels[1] {
		r = '▀'
	} else if pixels[0] < pixels[1] {
		r = '▄'
	}
	h.Grid.Set(x, y>>1, r, Style{Fg: max(pixels[0], pixels[1]), Bg: min(pixels[0], pixels[1])})
}

// Fill paints a rectangle.
func (h Halves) Fill(x, y, width, height int, color Color) {
	for row := y; row < y+height; row++ {
		if row&1 == 0 && row+1 < y+height {
			h.Grid.Fill(x, row>>1, width, 1, ' ', Style{Fg: color, Bg: color})
			row++
			continue
		}
		for column := x; column < x+width; column++ {
			h.Set(column, row, color)
		}
	}
}

// Line paints a straight line, both ends included.
func (h Halves) Line(x0, y0, x1, y1 int, color Color) {
	dx, dy := x1-x0, y1-y0
	steps := max(dx, -dx, dy, -dy, 1)
	for i := range steps + 1 {
		// Sixteen bits of fraction, starting from the middle of the first pixel.
		h.Set(x0+(dx<<16/steps*i+1<<15)>>16, y0+(dy<<16/steps*i+1<<15)>>16, color)
	}
}
