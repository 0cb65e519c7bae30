package mahjongg

import (
	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
)

// A stage is where the tiles were last drawn, in a terminal's cells or a canvas's pixels.
type stage struct {
	x, y           int // of column A, row 1
	pitchX, pitchY int // from one tile to the next
	rise           int // how far up and to the right each level lies
}

// corner returns the top left of a place's face.
func (s *stage) corner(place turtle.Place) (x, y int) {
	site := place.Site()
	return s.x + (site.X*s.pitchX+1)/2 + site.Level*s.rise, s.y + site.Y*s.pitchY/2 - site.Level*s.rise
}

// placeAt returns the tile under the pointer, or nowhere. A finger that just
// misses a free tile is taken to mean it.
func (v *view) placeAt(in game.Input) turtle.Place {
	s, hit, near, nearest := &v.stage, nowhere, nowhere, v.stage.pitchX/4
	for _, level := range backToFront {
		for _, place := range level {
			x, y := s.corner(place)
			// How far outside the tile the pointer is, counting the sides in.
			miss := max(x-s.rise-in.X, in.X-(x+s.pitchX-1), y-in.Y, in.Y-(y+s.pitchY-1+s.rise), 0)
			if miss == 0 && v.board[place] != turtle.None {
				hit = place
			}
			if in.Finger && miss <= nearest && v.board.Free(place) {
				near, nearest = place, miss
			}
		}
	}
	if near != nowhere && (hit == nowhere || !v.board.Free(hit)) {
		return near
	}
	return hit
}
