package mines

import (
	"math"

	"arcade/games/mines/sprite"
	"arcade/internal/screen"
)

// drawTile draws a look as a rounded square: raised while it is hidden, and
// flat once it is open. A mine is its disc, on an open tile.
func drawTile(s *sprite.Sprite, l look, lit bool, art artwork) {
	label, half := newLabel(l, s.Size, art.digits), float64(s.Size)/2
	gap, corner, rim := max(half/20, 0.5), half/4, max(half/9, 1.2)
	if l.isSpiked() {
		drawDisc(s, l, false, label, art)
	}
	for row := range s.Size {
		for column := range s.Size {
			x, y := float64(column)+0.5-half, float64(row)+0.5-half
			dx, dy := max(math.Abs(x)-half+gap+corner, 0), max(math.Abs(y)-half+gap+corner, 0)
			if inset := corner - math.Sqrt(dx*dx+dy*dy); inset > 0 && !s.Covers(column, row) {
				edge := 0 // the top of the rim is 1, and its foot -1
				if inset < rim && dy >= dx {
					edge = -int(math.Copysign(1, y))
				}
				s.Set(column, row, tileInk(l, lit && inset < rim, edge, label.cover(column, row)))
			}
		}
	}
}

// tileInk colours a pixel of a tile, of which its label covers a share.
func tileInk(l look, litRim bool, edge int, cover float64) screen.Ink {
	h := appearances[l].hue
	switch {
	case litRim && l.isCount():
		return steel.ink(6)
	case litRim:
		return amber.ink(5)
	case l.isCount():
		return countInk(l, cover, steel.ink(1))
	case l == emptyLook || l.isSpiked():
		return steel.ink(1)
	case h == amber:
		return h.ink(round(float64(4+edge) * (1 - cover)))
	}
	return h.ink(3 + edge + round(float64(3-edge)*cover))
}
