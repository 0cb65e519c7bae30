package quix

import (
	"math"

	"arcade/internal/game"
	"arcade/internal/screen"
)

// The palette begins with a ramp for each hue, from the night through the hue
// itself to white. Where two lights meet the brighter wins, so a glow needs no
// blending, and nothing dim can hide something bright.
type hue uint8

const (
	slateHue hue = iota
	iceHue
	amberHue
	bloodHue
	rainbowHue // and one after it for each further colour of the rainbow
	hues       = rainbowHue + hue(len(rainbow))

	flameHue = rainbowHue + 2
)

// Levels of light.
const (
	levels    = 16
	fullLight = 11 // the hue itself
	whiteHot  = levels - 1
)

func (h hue) ink(level int) screen.Ink { return screen.Ink(int(h)*levels + level) }

func rainbowHueAt(n int) hue { return rainbowHue + hue(n%len(rainbow)) }

// lightOf returns an ink's level. One that is in no ramp counts as dark.
func lightOf(ink screen.Ink) int {
	if ink >= hues.ink(0) {
		return 0
	}
	return int(ink % levels)
}

var ramps = func() (palette []screen.Color) {
	for _, color := range append([]screen.Color{faint.Fg, ice, amber, blood}, rainbow[:]...) {
		for _, percent := range [...]int{0, 5, 11, 18, 26, 35, 45, 56, 67, 78, 89, 100} {
			palette = append(palette, night.Mix(color, percent))
		}
		for _, percent := range [...]int{22, 45, 70, 95} {
			palette = append(palette, color.Mix(screen.White, percent))
		}
	}
	return palette
}()

// A light is how a line shines.
type light struct {
	hue   hue
	level int
	core  float64 // half the line's width, in pixels
	halo  float64 // how far beyond that it glows
}

// A picture is a canvas with the field's layout on it.
type picture struct {
	*screen.Canvas
	layout
}

func newPicture(c *screen.Canvas, surface game.Surface) picture {
	l := newLayout(surface)
	c.Reset(l.width, l.height, night)
	c.Palette = append(c.Palette[:0], ramps...)
	return picture{c, l}
}

// beam draws a glowing line with round ends.
func (p picture) beam(a, b vec, l light) {
	reach := l.core + 1 + l.halo
	left, right := max(int(min(a.x, b.x)-reach), 0), min(int(max(a.x, b.x)+reach)+1, p.Width)
	top, bottom := max(int(min(a.y, b.y)-reach), 0), min(int(max(a.y, b.y)+reach)+1, p.Height)
	way := b.minus(a)
	unit := way.times(1 / (way.x*way.x + way.y*way.y + 1e-9))
	full, glow := float64(l.level), 0.6*float64(min(l.level, fullLight))/(l.halo+1)
	for y := top; y < bottom; y++ {
		row, dy := p.Row(y), float64(y)-a.y
		for x := left; x < right; x++ {
			dx := float64(x) - a.x
			along := dx*unit.x + dy*unit.y
			if along < 0 { // the built-in min and max are calls in wasm
				along = 0
			} else if along > 1 {
				along = 1
			}
			ex, ey := dx-along*way.x, dy-along*way.y
			if ex*ex+ey*ey >= reach*reach {
				continue
			}
			beyond, level := math.Sqrt(ex*ex+ey*ey)-l.core, l.level
			if beyond > 0 {
				level = max(int(full*(1-beyond)), int(glow*(l.halo+1-beyond)))
			}
			if level > lightOf(row[x]) {
				row[x] = l.hue.ink(level)
			}
		}
	}
}

func (p picture) dot(at vec, l light) { p.beam(at, at, l) }

// ring draws a regular polygon, with a corner at an angle in whole turns.
func (p picture) ring(middle vec, radius float64, corners int, angle float64, l light) {
	from := middle.plus(ray(angle).times(radius))
	for i := range corners {
		to := middle.plus(ray(angle + float64(i+1)/float64(corners)).times(radius))
		p.beam(from, to, l)
		from = to
	}
}

// path draws a line from a cell through others, a straight stretch at a time.
func (p picture) path(from point, through []point, l light) {
	for i, at := range through {
		if i+1 == len(through) || from.toward(at) != at.toward(through[i+1]) {
			p.beam(p.middle(from), p.middle(at), l)
			from = at
		}
	}
}

// flicker returns a number from 0 to 1 that looks random, and is always the same
// for its keys: so a picture is a function of the time.
func flicker(beat, key int) float64 {
	rand := game.Rand(beat<<10 + key)
	return float64(rand.Below(1000)) / 1000
}
