package mahjongg

import (
	"arcade/games/mahjongg/layout"
)

// A cursor is the tile that the pointer or the arrows are at.
type cursor struct {
	board      *layout.Board
	projection *projection
	place      layout.Place // or nowhere
	// steering says that the arrows moved it last, so that Enter picks.
	steering bool
}

// point puts the cursor where the pointer is.
func (c *cursor) point(place layout.Place) { c.place, c.steering = place, false }

func (c *cursor) hide() { c.place = nowhere }

func (c *cursor) onFreeTile() bool { return c.place != nowhere && c.board.Free(c.place) }

// follow keeps the arrows' cursor on a free tile after the board has changed.
func (c *cursor) follow() {
	if c.steering && c.place != nowhere {
		c.place = c.nearestFree(c.place, 0)
	}
}

// steer moves the cursor to another free tile. Left and right go through them
// all, in reading order, so that none is out of reach.
func (c *cursor) steer(direction command) {
	switch {
	case c.place == nowhere:
		c.place = c.bestFree(nowhere, func(p layout.Place) int { return layout.MaxLevels - c.board.Site(p).Level })
	case direction == goLeft:
		c.place = c.nextFree(c.place, -1)
	case direction == goRight:
		c.place = c.nextFree(c.place, 1)
	case direction == goUp:
		c.place = c.nearestFree(c.place, -1)
	default:
		c.place = c.nearestFree(c.place, 1)
	}
	c.steering = true
}

// nextFree returns the free tile after a place, or with a step of -1 the one before.
func (c *cursor) nextFree(from layout.Place, step int) layout.Place {
	const span = 2 * layout.MaxSpan
	const stacks = span * span
	order := func(p layout.Place) int {
		x, y := c.projection.halves(p)
		return y*span + x
	}
	return c.bestFree(from, func(p layout.Place) int { return (step*(order(p)-order(from)) + stacks - 1) % stacks })
}

// nearestFree returns the closest free tile: above a place for a direction of
// -1, below it for 1 and anywhere for 0.
func (c *cursor) nearestFree(from layout.Place, direction int) layout.Place {
	fromX, fromY := c.projection.halves(from)
	return c.bestFree(from, func(p layout.Place) int {
		x, y := c.projection.halves(p)
		dx, dy := x-fromX, y-fromY
		if direction != 0 && dy*direction <= 0 {
			return -1
		}
		return 2*dx*dx + dy*dy
	})
}

// bestFree returns the free tile of least cost, leaving out negative ones, or else fallback.
func (c *cursor) bestFree(fallback layout.Place, cost func(layout.Place) int) layout.Place {
	best, least := fallback, -1
	for p := range layout.Place(c.board.Places()) {
		if n := cost(p); c.board.Free(p) && n >= 0 && (least < 0 || n < least) {
			best, least = p, n
		}
	}
	return best
}
