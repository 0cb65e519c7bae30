package frac

import "arcade/internal/screen"

const (
	night  screen.Color = 0x070912
	slate  screen.Color = 0x1b2135
	wire   screen.Color = 0x46527a
	mist   screen.Color = 0x9aa6c8
	snow   screen.Color = 0xffffff
	gold   screen.Color = 0xffd84a
	alarm  screen.Color = 0xff3b4e // holes, and nothing else
	unsure screen.Color = 0xffa030 // holes that are still to be made
)

// kindColors leave red to the holes.
var kindColors = [kinds + 1]screen.Color{
	0xe8cf4a, 0x5cc866, 0x3fc4d8, 0xe88ac8, 0x4f8cf0, 0xa57cf0, 0xb2d24c, 0xe09a58, 0xd8dce8,
	dirt: 0x8c8678,
}

// heightColors are a relief map's, from the floor up. Neighbours differ enough
// for level ground to be seen at a glance.
var heightColors = [wellHeight + 1]screen.Color{
	0x28304c, 0x4f74e8, 0x2fa8c8, 0x3fa858, 0xa8b43c, 0xa870d8, 0x8c94b0,
	0x6f90f8, 0x50c4e0, 0x60c878, 0xc4d058, 0xc090f0, 0xa8b0c8,
}

// groundColors are the same for white figures in a terminal, and stay apart
// where it has only 256 colours.
var groundColors = [wellHeight + 1]screen.Color{
	0x1c1c1c, 0x0000af, 0x005f87, 0x005f00, 0x5f5f00, 0x5f00af, 0x585858,
	0x005fff, 0x008787, 0x008700, 0x878700, 0x875fd7, 0x767676,
}

// levelTints colour the Mandelbrot set, from cool to hot.
var levelTints = [topLevel + 1]screen.Color{
	1: 0x2f5cff, 0x1898d8, 0x10b0a0, 0x30b040, 0x98b020, 0xd89818, 0xe86020, 0xe02858, 0xb030e0,
}

// A canvas has a fixed palette, so that the backdrop can be kept from frame to
// frame and tinted without being drawn again.
const (
	bands = 32 // of the Mandelbrot set's surroundings; the next as many inks are the same under glass

	nightInk screen.Ink = 2*bands + iota - 1
	slateInk
	glassInk
	wireInk
	mistInk
	snowInk
	goldInk
	alarmInk
	emberInk
	unsureInk
	heightInks
	kindInks = heightInks + screen.Ink(len(heightColors))
)

// Each kind has an ink for each of these, in this order.
const (
	topShade screen.Ink = iota
	frontShade
	sideShade
	edgeShade
	glowShade
	bandShade // every other front and top, where cubes have no edges
	checkShade
	shades
)

// lit is the kind that a blinking layer is painted as.
const lit = dirt + 1

func (k kind) ink(shade screen.Ink) screen.Ink { return kindInks + screen.Ink(k)*shades + shade }

func setPalette(c *screen.Canvas, level int) {
	p, tint := c.Palette[:0], levelTints[level]
	for band := range bands {
		// The last band is the set itself.
		switch {
		case band == bands-1:
			p = append(p, screen.Black)
		case band < 16:
			p = append(p, night.Mix(tint, 6+band*6))
		default:
			p = append(p, tint.Mix(snow, (band-15)*5))
		}
	}
	for _, color := range p {
		p = append(p, color.Mix(0x0c101e, 80))
	}
	p = append(p, night, slate, slate.Mix(night, 45), wire, mist, snow, gold, alarm, alarm.Mix(night, 40), unsure)
	p = append(p, heightColors[:]...)
	for k := range lit + 1 {
		color := snow
		if k != lit {
			color = kindColors[k]
		}
		p = append(p, color.Mix(snow, 18), color.Mix(night, 27), color.Mix(night, 50), color.Mix(night, 74), color.Mix(snow, 65), color.Mix(night, 36), color)
	}
	c.Palette = p
}
