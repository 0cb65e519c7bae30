package maze

import "arcade/internal/screen"

// The view is odd both ways, so that it has one cell for a vanishing point.
const (
	viewWidth, viewHeight = 25, 23
	centerX, centerY      = viewWidth / 2, viewHeight / 2
	horizon               = 6 // cells ahead
)

// nearEdge is the first column of the left wall, by the number of cells ahead.
var nearEdge = [horizon + 1]int{0, 1, 5, 8, 10, 11, 12}

// wallTop returns the top row of a wall in a column of the left half. Walls
// recede at 45 degrees, the slope of the PET's diagonal blocks.
func wallTop(column int) int { return max(column-1, 0) }

// A corridor draws what the player sees.
type corridor struct {
	pictureGrid
	crinkly bool
	frame   int // of the exit's pattern
}

func (c corridor) draw(m *maze, now chase) {
	p := now.player
	for ahead := 0; ; ahead++ {
		at := p.at.plus(p.heading.times(ahead))
		if at == m.exit && ahead <= sight {
			c.exit(centerX-nearEdge[ahead], 0)
			break
		}
		if !m.open.at(at) || ahead == horizon {
			x, y := nearEdge[ahead], wallTop(nearEdge[ahead])
			c.facingWall(x, y, viewWidth-2*x, ahead)
			break
		}
		c.side(ahead, leftSide, m.open.at(at.plus(p.heading.left())))
		c.side(ahead, rightSide, m.open.at(at.plus(p.heading.right())))
	}
	if ahead := p.sees(m, now.rex.at); ahead > 0 {
		picture := 2 * (sight - ahead)
		if now.rex.midStride() {
			picture++
		}
		c.rex(rexWalking[picture])
	}
}

func (c corridor) rex(s sprite) { c.sprite((viewWidth-s.width()+1)/2, (viewHeight-len(s)+1)/2, s) }

type wallSide int

const (
	leftSide wallSide = iota
	rightSide
)

// side draws one side of a cell: its wall, or through an opening the far wall
// of the side passage, which faces the player.
func (c corridor) side(ahead int, side wallSide, open bool) {
	far := nearEdge[ahead+1]
	if c.grown() && !open {
		c.fineWall(ahead, side)
		return
	}
	for column := nearEdge[ahead]; column < far; column++ {
		x, top := column, wallTop(column)
		if side == rightSide {
			x = viewWidth - 1 - column
		}
		if open {
			c.facingWall(x, wallTop(far), 1, ahead+1)
			continue
		}
		wall := solid
		if c.surface.ASCII {
			wall = '|' // a solid block would be #, and so is Rex
		}
		c.fill(x, top, 1, viewHeight-2*top, wall, dim)
		if column > 0 {
			c.edge(x, top, &slopes[side][0])
			c.edge(x, viewHeight-1-top, &slopes[side][1])
		}
	}
}

// facingWall draws a wall that is so many cells ahead, and faces the player.
func (c corridor) facingWall(x, top, width, ahead int) {
	r, style := chequer, dim
	if c.grown() && !c.surface.Mono {
		r, style.Bg = ':', glass.Mix(glow, 42-4*ahead) // a third of the chequer's bytes
	}
	c.fill(x, top, width, viewHeight-2*top, r, style)
}

// A slope is one corner of a side wall, in each of the ways that it is drawn.
type slope struct {
	smooth, crinkly rune
	// For a cell two columns wide.
	asciiSmooth, asciiCrinkly string
	blended                   [2]screen.Cell
}

// slopes are by side, then top and bottom.
var slopes = [2][2]slope{
	leftSide: {
		{'◣', '▙', `\ `, "|_", [2]screen.Cell{blend(halfLit, glow), blend(glass, halfLit)}},
		{'◤', '▛', "/ ", `|"`, [2]screen.Cell{blend(glow, halfLit), blend(halfLit, glass)}},
	},
	rightSide: {
		{'◢', '▟', " /", "_|", [2]screen.Cell{blend(glass, halfLit), blend(halfLit, glow)}},
		{'◥', '▜', ` \`, `"|`, [2]screen.Cell{blend(halfLit, glass), blend(glow, halfLit)}},
	},
}

var halfLit = glass.Mix(glow, 45)

func blend(top, bottom screen.Color) screen.Cell {
	return screen.Cell{Rune: '▄', Style: screen.Style{Fg: bottom, Bg: top}}
}

// edge draws a slope. Few terminals have triangles that fill their cells, so
// there the quarters that the diagonal cuts through are half lit instead.
func (c corridor) edge(x, y int, s *slope) {
	column, row := c.x(x), c.y(y)
	switch wideASCII := c.surface.ASCII && c.wide == 2; {
	case wideASCII && c.crinkly:
		c.grid.Text(column, row, s.asciiCrinkly, dim)
	case wideASCII:
		c.grid.Text(column, row, s.asciiSmooth, dim)
	case c.crinkly:
		c.put(x, y, s.crinkly, dim)
	case !c.surface.Terminal || c.surface.ASCII:
		c.put(x, y, s.smooth, dim)
	case c.wide == 2 && !c.surface.Mono:
		copy(c.grid.Row(row)[column:], s.blended[:])
	default:
		c.put(x, y, s.crinkly, dim)
	}
}

// exitPattern is what the exit's rings are made of.
var exitPattern = []rune("ABCDEFGHJKMNOPQRSTUVWXYZ0234589$%&*+=?@<>▚▞▒")

// exit draws square rings out to a radius, the innermost of them dark. Each
// frame moves every ring's character one further out.
func (c corridor) exit(radius, dark int) {
	for ring := radius; ring >= 0; ring-- {
		r, style := exitPattern[noise(c.frame-ring, len(exitPattern))], bright
		switch {
		case ring < dark:
			r = ' '
		case c.grown(): // where thousands of cells change at once, and each must be one byte
			r = screen.ASCII(r)
		case noise(^(c.frame-ring), 4) == 0:
			style = dim.Inverted()
		}
		top := max(centerY-ring, 0)
		c.fill(centerX-ring, top, 2*ring+1, viewHeight-2*top, r, style)
	}
}
