package mahjongg

import (
	"arcade/games/mahjongg/layout"
	"arcade/internal/game"
)

// A projection says where each place is drawn, in a terminal's cells or a canvas's pixels.
type projection struct {
	layout *layout.Layout
	// turned lays the rows down the screen, so that tiles slide out up or down.
	turned         bool
	x, y           int  // of column A, row 1
	pitchX, pitchY int  // from one tile to the next
	rise           int  // how far up and to the right each level lies
	window         rect // outside which nothing of the board is seen
}

// halves returns how many half tiles across and down the screen a place is.
func (p *projection) halves(place layout.Place) (across, down int) {
	site := p.layout.Site(place)
	if p.turned {
		return site.Y, site.X
	}
	return site.X, site.Y
}

// corner returns the top left of a place's face.
func (p *projection) corner(place layout.Place) (x, y int) {
	across, down := p.halves(place)
	lift := p.layout.Site(place).Level * p.rise
	return p.x + (across*p.pitchX+1)/2 + lift, p.y + down*p.pitchY/2 - lift
}

// outline returns what a place's tile covers, with its left and bottom sides.
func (p *projection) outline(place layout.Place) rect {
	x, y := p.corner(place)
	return rect{x - p.rise, y, p.pitchX + p.rise, p.pitchY + p.rise}
}

// bounds returns what the full board covers.
func (p *projection) bounds() rect {
	first := p.outline(0)
	left, top, right, bottom := first.x, first.y, first.right(), first.bottom()
	for place := range layout.Place(p.layout.Places()) {
		r := p.outline(place)
		left, top, right, bottom = min(left, r.x), min(top, r.y), max(right, r.right()), max(bottom, r.bottom())
	}
	return rect{left, top, right - left, bottom - top}
}

// depth is greater for a tile that is drawn later: level by level, and so that
// each covers the left and bottom sides of its neighbours.
func (p *projection) depth(place layout.Place) int {
	across, down := p.halves(place)
	return p.layout.Site(place).Level*4*layout.MaxSpan + down - across
}

// placeAt returns the tile under the pointer, or nowhere. A finger that just
// misses a free tile is taken to mean it.
func (p *projection) placeAt(board *layout.Board, in game.Input) layout.Place {
	if !p.window.contains(in.X, in.Y) {
		return nowhere
	}
	hit, near, nearest := nowhere, nowhere, p.pitchX/4
	for place := range layout.Place(board.Places()) {
		r := p.outline(place)
		miss := max(r.x-in.X, in.X-(r.right()-1), r.y-in.Y, in.Y-(r.bottom()-1), 0)
		if miss == 0 && board.Tiles[place] != layout.None && (hit == nowhere || p.depth(place) > p.depth(hit)) {
			hit = place
		}
		if in.Finger && miss <= nearest && board.Free(place) {
			near, nearest = place, miss
		}
	}
	if near != nowhere && (hit == nowhere || !board.Free(hit)) {
		return near
	}
	return hit
}

// A drawingOrder is a layout's places from back to front.
type drawingOrder struct {
	layout *layout.Layout
	turned bool
	places [layout.MaxPlaces]layout.Place
}

// of returns the order for a projection. It is sorted only when that has changed.
func (o *drawingOrder) of(p *projection) []layout.Place {
	places := o.places[:p.layout.Places()]
	if o.layout == p.layout && o.turned == p.turned {
		return places
	}
	o.layout, o.turned = p.layout, p.turned
	for i := range places {
		place, depth := layout.Place(i), p.depth(layout.Place(i))
		for ; i > 0 && p.depth(places[i-1]) > depth; i-- {
			places[i] = places[i-1]
		}
		places[i] = place
	}
	return places
}
