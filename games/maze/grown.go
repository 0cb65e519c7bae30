package maze

import "arcade/internal/screen"

// A picture that has grown with a terminal's window is not the PET's blocks made
// larger: its slopes and sprites are drawn afresh, to the nearest half row.

// grownExitDelay slows the exit's rings, each move of which sends the whole exit again.
const grownExitDelay = 2

// fineWall draws the side wall of the cell that is so many ahead, darker with distance.
func (c corridor) fineWall(ahead int, side wallSide) {
	near, far := nearEdge[ahead], nearEdge[ahead+1]
	from, to := c.x(near), c.x(far)
	if side == rightSide {
		from, to = c.x(viewWidth-far), c.x(viewWidth-near)
	}
	color := glow.Mix(glass, 8*ahead)
	body, style, rim := ' ', screen.Style{Fg: color, Bg: color}, screen.Style{Fg: color, Bg: glass}
	switch {
	case c.surface.ASCII:
		body, style = '|', rim
	case c.surface.Mono:
		body, style = solid, rim
	}
	for x := from; x < to; x++ {
		in := min(x-c.x(0), c.x(viewWidth)-1-x) // columns from the side of the view
		halves := max(2*in/c.wide+1-2*c.rows/pictureHeight, 0)
		if step := c.rows / pictureHeight; c.crinkly {
			halves -= halves % (2 * step)
		}
		top, bottom := c.y(0)+halves/2, c.y(viewHeight)-1-halves/2
		c.grid.Fill(x, top, 1, bottom-top+1, body, style)
		if halves%2 == 1 || c.surface.ASCII && c.wide == 1 && halves > 0 {
			upper, lower := '▄', '▀'
			if c.surface.ASCII {
				upper, lower = slopes[side][0].smooth, slopes[side][1].smooth
			}
			c.grid.Set(x, top, upper, rim)
			c.grid.Set(x, bottom, lower, rim)
		}
	}
}

// grownSprite draws a sprite with its corners rounded off.
func (m pictureGrid) grownSprite(x, y int, s sprite) {
	left, top := m.x(x), m.y(y)
	columns, rows := m.x(x+s.width())-left, m.y(y+len(s))-top
	across, down := 2*s.width()*unit, 2*len(s)*unit
	for row := range rows {
		for column := range columns {
			u := (2*column + 1) * across / (2 * columns)
			upper, lower := (4*row+1)*down/(4*rows), (4*row+3)*down/(4*rows)
			block := s.at(u/(2*unit), (upper+lower)/(4*unit))
			if block == chequer {
				m.grid.Set(left+column, top+row, chequer, bright)
				continue
			}
			lit := 0
			if s.litAround(u, upper) {
				lit |= topHalf
			}
			if s.litAround(u, lower) {
				lit |= topHalf << 2
			}
			if lit != 0 || block != transparent {
				m.block(left+column, top+row, lit, bright)
			}
		}
	}
}

// unit is the side of a sprite's quarter block, for positions within one.
const unit = 64

// litAround reports whether the four quarters nearest to a position are lit on the whole, weighted by nearness.
func (s sprite) litAround(u, v int) bool {
	u, v = u+unit/2, v+unit/2
	light := 0
	for corner := range 4 {
		dx, dy := corner%2, corner/2
		x, y := u/unit-1+dx, v/unit-1+dy
		if x >= 0 && y >= 0 && quarters(s.at(x/2, y/2))>>(x%2+2*(y%2))&1 != 0 {
			light += abs((1-dx)*unit-u%unit) * abs((1-dy)*unit-v%unit)
		}
	}
	return 2*light >= unit*unit
}

func (s sprite) at(column, row int) rune {
	if row >= len(s) || column >= len(s[row]) {
		return transparent
	}
	return s[row][column]
}
