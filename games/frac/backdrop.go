package frac

import (
	"arcade/internal/game"
	"arcade/internal/screen"
)

// The picture is laid out in units, in which a cube is as the original had it.
const (
	cubeWidth, cubeDepth, cubeHeight = 25, 11, 20
	pictureWidth, pictureHeight      = 376, 344

	// mostPixels keeps a frame quick to paint and to hand to the browser.
	mostPixels = 560_000
)

// A backdrop is the part of a picture that changes only with its size.
type backdrop struct {
	screen.Canvas
	layout layout
	scale  float64 // pixels to a unit
	fine   float64 // and to a CSS pixel
}

// fit gives the backdrop the shape of the surface, with each of its pixels a
// whole number of the screen's. It reports whether that meant starting afresh.
func (b *backdrop) fit(surface game.Surface, l layout) bool {
	density := max(surface.Density, 1)
	width, height := max(float64(surface.Width)*density, 1), max(float64(surface.Height)*density, 1)
	width, height = min(width, 2.2*height), min(height, 2.2*width)
	scale := l.scaleIn(width, height)
	grain := min(scale, 1)
	for width*height > mostPixels*grain*grain && grain+1 <= scale {
		grain++
	}
	w, h := int(width/grain), int(height/grain)
	b.fine = density / grain
	if w == b.Width && h == b.Height && l == b.layout {
		return false
	}
	b.Reset(w, h, night)
	b.scale, b.layout = scale/grain, l
	if !surface.Plain {
		b.mandelbrot()
	}
	return true
}

// px turns units into pixels.
func (b *backdrop) px(units int) int { return int(float64(units) * b.scale) }

// x and y place a point of the layout, which is centred.
func (b *backdrop) x(units int) int { return (b.Width-b.px(b.layout.width))/2 + b.px(units) }
func (b *backdrop) y(units int) int { return (b.Height-b.px(b.layout.height))/2 + b.px(units) }

// small and large are sizes of type, in pixels to a dot of the font.
func (b *backdrop) small() int { return max(int(b.scale*1.5+0.06), 1) }
func (b *backdrop) large() int { return max(int(b.scale*2.1), 2) }

// copyTo starts a frame.
func (b *backdrop) copyTo(c *screen.Canvas, level int) {
	c.Reset(b.Width, b.Height, night)
	copy(c.Pix, b.Pix)
	setPalette(c, level)
}

// mandelbrot paints the set that named the game, along the longer side. The set
// is its own mirror image, so half of it is enough to work out.
func (b *backdrop) mandelbrot() {
	long, short, along, across := b.Width, b.Height, 1, b.Width
	if long < short {
		long, short, along, across = short, long, across, along
	}
	pixel := min(2.5/float64(long), 2.2/float64(short))
	for j := range (short + 1) / 2 {
		for i := range long {
			ink := escape(float64(i-long/2)*pixel-0.66, float64(j-short/2)*pixel)
			b.Pix[i*along+j*across], b.Pix[i*along+(short-1-j)*across] = ink, ink
		}
	}
}

// escape returns the band of a point of the plane.
func escape(re, im float64) screen.Ink {
	// The cardioid and the disc beside it are most of the set, and would take longest.
	q := (re-0.25)*(re-0.25) + im*im
	if q*(q+re-0.25) < im*im/4 || (re+1)*(re+1)+im*im < 1.0/16 {
		return bands - 1
	}
	var x, y float64
	for n := range 2 * bands {
		x, y = x*x-y*y+re, 2*x*y+im
		if x*x+y*y > 4 {
			return screen.Ink(min(n, 10+n/3))
		}
	}
	return bands - 1
}
