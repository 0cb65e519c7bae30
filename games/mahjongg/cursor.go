package mahjongg

import "arcade/games/mahjongg/turtle"

// steer moves the cursor to another free tile. Left and right go through them
// all, in reading order, so that none is out of reach.
func (v *view) steer(direction command) {
	switch {
	case v.cursor == nowhere:
		v.cursor = v.nearestFree(turtle.Peak, 0)
	case direction == goLeft:
		v.cursor = v.nextFree(v.cursor, -1)
	case direction == goRight:
		v.cursor = v.nextFree(v.cursor, 1)
	case direction == goUp:
		v.cursor = v.nearestFree(v.cursor, -1)
	default:
		v.cursor = v.nearestFree(v.cursor, 1)
	}
	if v.confirming() {
		v.drop()
	}
	v.steering, v.typed, v.camera.zoomed = true, "", false
	v.host.Say(v.describe(v.cursor))
}

// nextFree returns the free tile after a place, or with a step of -1 the one before.
func (v *view) nextFree(from turtle.Place, step int) turtle.Place {
	const stacks = turtle.Rows * turtle.Columns
	order := func(p turtle.Place) int { return p.Site().Row*turtle.Columns + p.Site().Column }
	return v.bestFree(from, func(p turtle.Place) int { return (step*(order(p)-order(from)) + stacks - 1) % stacks })
}

// nearestFree returns the closest free tile: above a place for a direction of
// -1, below it for 1 and anywhere for 0.
func (v *view) nearestFree(from turtle.Place, direction int) turtle.Place {
	return v.bestFree(from, func(p turtle.Place) int {
		dx, dy := p.Site().X-from.Site().X, p.Site().Y-from.Site().Y
		if direction != 0 && dy*direction <= 0 {
			return -1
		}
		return 2*dx*dx + dy*dy
	})
}

// bestFree returns the free tile of least cost, leaving out negative ones, or else fallback.
func (v *view) bestFree(fallback turtle.Place, cost func(turtle.Place) int) turtle.Place {
	best, least := fallback, -1
	for p := range nowhere {
		if c := cost(p); v.board.Free(p) && c >= 0 && (least < 0 || c < least) {
			best, least = p, c
		}
	}
	return best
}
