package mahjongg

import (
	"arcade/games/mahjongg/layout"
	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
)

// A projection says where each place is drawn, in a terminal's cells or a canvas's pixels.
type projection struct {
	x, y           int // of column A, row 1
	pitchX, pitchY int // from one tile to the next
	rise           int // how far up and to the right each level lies
}

// corner returns the top left of a place's face.
func (p *projection) corner(place layout.Place) (x, y int) {
	site := turtle.Layout.Site(place)
	return p.x + (site.X*p.pitchX+1)/2 + site.Level*p.rise, p.y + site.Y*p.pitchY/2 - site.Level*p.rise
}

// placeAt returns the tile under the pointer, or nowhere. A finger that just
// misses a free tile is taken to mean it.
func (p *projection) placeAt(board *layout.Board, in game.Input) layout.Place {
	hit, near, nearest := nowhere, nowhere, p.pitchX/4
	for _, level := range backToFront {
		for _, place := range level {
			x, y := p.corner(place)
			// How far outside the tile the pointer is, counting the sides in.
			miss := max(x-p.rise-in.X, in.X-(x+p.pitchX-1), y-in.Y, in.Y-(y+p.pitchY-1+p.rise), 0)
			if miss == 0 && board.Tiles[place] != layout.None {
				hit = place
			}
			if in.Finger && miss <= nearest && board.Free(place) {
				near, nearest = place, miss
			}
		}
	}
	if near != nowhere && (hit == nowhere || !board.Free(hit)) {
		return near
	}
	return hit
}

// backToFront is the order in which the tiles are drawn: level by level, and so
// that each covers the left and bottom sides of its neighbours.
var backToFront = func() (levels [turtle.Levels][]layout.Place) {
	for column := turtle.Columns - 1; column >= 0; column-- {
		for place := range layout.Place(turtle.Places) {
			if site := turtle.Layout.Site(place); site.Column == column {
				levels[site.Level] = append(levels[site.Level], place)
			}
		}
	}
	return levels
}()
