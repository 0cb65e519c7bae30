// Package screenshot draws where a game stands, as text or as a picture.
package screenshot

import (
	"image"
	"image/color"
	"math"

	"arcade/internal/client/cabinet"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/screen"
)

var (
	plainTerminal = game.Surface{Width: 80, Height: 24, Terminal: true, ASCII: true, Mono: true}
	laptop        = game.Surface{Width: 640, Height: 480, Density: 1}
	phone         = game.Surface{Width: 390, Height: 780, Density: 1, Touch: true}
)

// Text returns the screen of an 80x24 terminal with neither colour nor Unicode.
func Text(m *match.Match) string { return cabinet.Still(m, plainTerminal).Display.Grid().String() }

// Picture returns what a browser would show, at least 600 pixels wide.
func Picture(m *match.Match) *image.Paletted { return pictureOn(m, laptop) }

// Figure is like [Picture], but without decoration, because every figure is kept offline.
func Figure(m *match.Match) *image.Paletted {
	plain := laptop
	plain.Plain = true
	return pictureOn(m, plain)
}

func pictureOn(m *match.Match, surface game.Surface) *image.Paletted {
	canvas := cabinet.Still(m, surface).Display.Canvas()
	return Image(canvas, (600+canvas.Width-1)/canvas.Width)
}

// Upright returns what a phone would show, at least 390 pixels wide.
func Upright(m *match.Match) *image.Paletted {
	canvas := cabinet.Still(m, phone).Display.Canvas()
	return Image(canvas, (phone.Width+canvas.Width-1)/canvas.Width)
}

// Image returns a canvas in its true proportions, each pixel scale wide.
func Image(canvas *screen.Canvas, scale int) *image.Paletted {
	var palette color.Palette
	for _, c := range canvas.Palette {
		r, g, b := c.RGB()
		palette = append(palette, color.RGBA{r, g, b, 0xff})
	}
	width := canvas.Width * scale
	height := int(math.Round(float64(canvas.Height*scale) * canvas.Stretch))
	picture := image.NewPaletted(image.Rect(0, 0, width, height), palette)
	for y := range height {
		row := canvas.Row(y * canvas.Height / height)
		for x := range width {
			picture.Pix[y*picture.Stride+x] = row[x/scale]
		}
	}
	return picture
}
