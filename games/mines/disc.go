package mines

import (
	"math"

	"arcade/games/mines/sprite"
	"arcade/internal/screen"
)

// artwork is how looks are drawn.
type artwork struct {
	digits   bool
	original bool // every count is red
	tiles    bool // and not discs
}

// A spriteCache holds each look's sprites, unlit and lit, and redraws one when it
// is wanted at another size.
type spriteCache struct {
	sprites [looks][2]sprite.Sprite
	art     artwork
}

func (w *spriteCache) use(art artwork) {
	if art != w.art {
		*w = spriteCache{art: art}
	}
}

func (w *spriteCache) sprite(l look, lit bool, size int) *sprite.Sprite {
	s := &w.sprites[l][0]
	if lit {
		s = &w.sprites[l][1]
	}
	if l == speckLook {
		size = max(size/6, 2)
	}
	if s.Size != size {
		s.Reset(size)
		if w.art.tiles {
			drawTile(s, l, lit, w.art)
		} else {
			drawDisc(s, l, lit, newLabel(l, size, w.art.digits), w.art)
		}
	}
	return s
}

// dither breaks up the bands between tones.
var dither = [2][2]float64{{0.3, 0.56}, {0.7, 0.43}}

// drawDisc draws a look. Its outline is the same lit or not, so that lighting a
// cell never changes what is under the pointer.
func drawDisc(s *sprite.Sprite, l look, lit bool, label label, art artwork) {
	radius := float64(s.Size) / 2
	rim := max(radius/9, 1)
	spiked := l.isSpiked()
	for row := range s.Size {
		for column := range s.Size {
			x, y := float64(column)+0.5-radius, float64(row)+0.5-radius
			inset := radius - math.Sqrt(x*x+y*y)
			if inset < 0 || spiked && inset < radius*0.28 && !onSpike(x, y, rim) {
				continue
			}
			if l.isCount() && !lit && !art.original {
				s.Set(column, row, countInk(l, max(label.cover(column, row), ramp(rim+0.5-inset)/2), steel.ink(1)))
				continue
			}
			h, tone, ink := appearances[l].hue, 0.0, 6.0
			switch {
			case l == speckLook:
				tone = 3
			case spiked && inset < radius*0.28:
				tone = 4.6
			case spiked:
				tone = 1 + sphereTone(x/radius/0.72, y/radius/0.72)
			case l <= mostNeighbours && lit:
				h, tone, ink = steel, 5*ramp(rim+0.5-inset), 6
			case l <= mostNeighbours:
				h, tone, ink = red, 3*ramp(rim+0.5-inset), 4.4
			case lit && inset < rim:
				tone = 6
			default:
				tone = sphereTone(x/radius, y/radius) * ramp(inset+0.2)
				if lit {
					tone += 0.7
				}
				if h == amber {
					ink = 0
				}
			}
			tone += (ink - tone) * label.cover(column, row)
			s.Set(column, row, h.ink(min(int(tone+dither[row%2][column%2]), tones-1)))
		}
	}
}

// ramp limits x to between 0 and 1, which softens an edge over one pixel.
func ramp(x float64) float64 { return min(max(x, 0), 1) }

// onSpike reports whether a point is near one of eight rays from the middle.
func onSpike(x, y, thickness float64) bool {
	x, y = math.Abs(x), math.Abs(y)
	return min(x, y, math.Abs(x-y)/math.Sqrt2*1.3) <= thickness
}

// sphereTone shades a ball of radius 1 that is lit from the upper left.
func sphereTone(x, y float64) float64 {
	facing := max(vector{x, y, math.Sqrt(max(1-x*x-y*y, 0))}.dot(vector{-0.45, -0.55, 0.7}), 0)
	gleam := facing * facing * facing * facing
	gleam *= gleam * gleam * gleam
	return 1.2 + 2.5*facing + 1.8*gleam
}

// A label is one or two glyphs in the middle of a disc, enlarged smoothly.
type label struct {
	rows    [screen.GlyphSize]uint16 // the left dot in the high bit
	topLeft point
	scale   float64
}

func newLabel(l look, size int, digits bool) label {
	const dots = screen.GlyphSize - 1 // that a glyph is wide and high
	left, right, width := appearances[l].emblem, screen.Bitmap{}, dots
	scale := float64(size) * 0.56 / dots
	switch {
	case !l.isCount():
	case !digits:
		left = screen.Glyph(letter(int8(l)))
	case l < 10:
		left = screen.Glyph('0' + rune(l))
	default:
		left, right = screen.Glyph('0'+rune(l)/10), screen.Glyph('0'+rune(l)%10)
		width, scale = dots+screen.GlyphSize, scale*0.6
	}
	if scale > 0.8 && scale < 1.3 {
		scale = 1 // dot for dot is sharpest
	}
	t := label{scale: scale, topLeft: point{round((float64(size) - float64(width)*scale) / 2), round((float64(size) - dots*scale) / 2)}}
	for y := range t.rows {
		t.rows[y] = uint16(left[y])<<8 | uint16(right[y])
	}
	return t
}

// cover returns how much of a pixel the label covers, from 0 to 1.
func (t *label) cover(column, row int) float64 {
	// One is added so that the dots before the first still round downward.
	x, y := (float64(column-t.topLeft.x)+0.5)/t.scale+0.5, (float64(row-t.topLeft.y)+0.5)/t.scale+0.5
	if x < 0 || y < 0 || x >= 17 || y >= screen.GlyphSize {
		return 0
	}
	across := func(dotRow int) float64 {
		if dotRow < 0 {
			return 0
		}
		pair := uint32(t.rows[dotRow]) << 1 >> (16 - int(x))
		share := x - math.Floor(x)
		return float64(pair>>1&1)*(1-share) + float64(pair&1)*share
	}
	share := y - math.Floor(y)
	blend := across(int(y)-1)*(1-share) + across(int(y))*share
	return ramp((blend-0.45)*max(t.scale, 1.2) + 0.5)
}
