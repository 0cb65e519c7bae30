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
	rampLength = 16
	fullLight  = 11 // the hue itself
	whiteHot   = rampLength - 1
)

func (h hue) ink(level int) screen.Ink { return screen.Ink(int(h)*rampLength + level) }

func rainbowHueAt(n int) hue { return rainbowHue + hue(n%len(rainbow)) }

// lightOf returns an ink's level. One that is in no ramp counts as dark.
func lightOf(ink screen.Ink) int {
	if ink >= hues.ink(0) {
		return 0
	}
	return int(ink % rampLength)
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

// A profile is a light's level at each distance from its line, in quarters of a pixel.
type profile [128]uint8

// profile returns how many quarters the light reaches, having filled in their levels.
func (l light) profile(levels *profile) (reach int) {
	glow := 0.6 * float64(min(l.level, fullLight)) / (l.halo + 1)
	for ; reach < len(levels); reach++ {
		beyond := (float64(reach)+0.5)/4 - l.core
		level := min(max(int(float64(l.level)*(1-beyond)), int(glow*(l.halo+1-beyond))), l.level)
		if level <= 0 {
			break
		}
		levels[reach] = uint8(level)
	}
	return reach
}

// roots are the square roots of the squared distances that a profile covers.
var roots = func() (roots [len(profile{}) * len(profile{})]uint8) {
	for square := range roots {
		roots[square] = uint8(math.Sqrt(float64(square)))
	}
	return roots
}()

// beam draws a glowing line with round ends. Nearly all of a frame's time is
// spent here, so each pixel takes only integer sums and look-ups.
func (p picture) beam(a, b vec, l light) {
	var levels profile
	reach := l.profile(&levels)
	margin := float64(reach) / 4
	left, right := max(int(min(a.x, b.x)-margin), 0), min(int(max(a.x, b.x)+margin)+1, p.Width)
	top, bottom := max(int(min(a.y, b.y)-margin), 0), min(int(max(a.y, b.y)+margin)+1, p.Height)
	if left >= right {
		return
	}

	// Distances along the line and across it are in quarters, with a fraction.
	const fraction = 14
	const one = 4 << fraction
	length, way := b.minus(a).length(), vec{one, 0}
	if length > 0 {
		way = b.minus(a).times(one / length)
	}
	end, dx, dy, base := int(length*one), int(way.x), int(way.y), l.hue.ink(0)
	for y := top; y < bottom; y++ {
		from := vec{float64(left), float64(y)}.minus(a)
		along, across := int(from.x*way.x+from.y*way.y)-dx, int(from.x*way.y-from.y*way.x)-dy
		row := p.Row(y)[left:right]
		for x, ink := range row {
			along, across = along+dx, across+dy
			distance := max(across, -across) >> fraction
			if past := max(-along, along-end) >> fraction; past > 0 && distance < reach {
				square := distance*distance + past*past
				if square >= len(roots) {
					continue
				}
				distance = int(roots[square])
			}
			if distance < reach && int(levels[distance]) > lightOf(ink) {
				row[x] = base + levels[distance]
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
