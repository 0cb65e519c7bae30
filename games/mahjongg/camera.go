package mahjongg

import (
	"arcade/games/mahjongg/layout"
	"arcade/internal/game"
)

// A camera looks at the whole board or, where that does not fit, at a part of it.
type camera struct {
	zoomed   bool
	x, y     int          // how far what it looks at is from the board's middle
	followed layout.Place // the tile that it last brought into view
	pinched  float64
}

func (c *camera) pan(dx, dy int) { c.x, c.y = c.x+dx, c.y+dy }

// page scrolls by two thirds of a window.
func (c *camera) page(way command, window rect) {
	switch across, down := window.width*2/3, window.height*2/3; way {
	case scrollLeft:
		c.pan(-across, 0)
	case scrollRight:
		c.pan(across, 0)
	case scrollUp:
		c.pan(0, -down)
	default:
		c.pan(0, down)
	}
}

// pinch zooms in or out once a gesture has gone far enough.
func (c *camera) pinch(in game.Input, window rect) {
	const enough = 0.2
	if in.Scale > 1 == c.zoomed {
		c.pinched = 0
		return
	}
	c.pinched += in.Scale - 1
	if c.pinched > enough || c.pinched < -enough {
		x, y := window.middle()
		c.zoomed, c.pinched, c.x, c.y = !c.zoomed, 0, in.X-x, in.Y-y
	}
}

// aim moves a projection's board into its window. If that is too small, a focus
// that is new since the last frame is brought into view.
func (c *camera) aim(p *projection, focus layout.Place) {
	p.x, p.y = 0, 0
	board, window := p.bounds(), p.window
	spareX, spareY := window.width-board.width, window.height-board.height
	p.x, p.y = window.x-board.x+spareX/2, window.y-board.y+spareY/2
	if focus != c.followed && focus != nowhere {
		tile := p.outline(focus)
		c.x = clamp(c.x, tile.right()-window.right(), tile.x-window.x)
		c.y = clamp(c.y, tile.bottom()-window.bottom(), tile.y-window.y)
	}
	c.followed, c.x, c.y = focus, withinSlack(c.x, spareX), withinSlack(c.y, spareY)
	p.x, p.y = p.x-c.x, p.y-c.y
}

// withinSlack limits an offset to how far a board overhangs its window on either side.
func withinSlack(offset, spare int) int {
	spare = min(spare, 0)
	return clamp(offset, spare/2, spare/2-spare)
}
