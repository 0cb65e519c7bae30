package frac

import (
	"arcade/internal/game"
	"arcade/internal/screen"
)

// logo is built of cubes. A digit is the kind of block that gives one its colour.
var logo = [...]string{
	"222 111   00  333",
	"2   1  1 0  0 3  ",
	"22  111  0000 3  ",
	"2   1  1 0  0 3  ",
	"2   1  1 0  0 333",
}

var credits = [...]string{"after Michael Glickman, 2002,", "and Max Tegmark", "and Per Bergland, 1990"}

type title struct {
	host   game.Host
	canvas backdrop
}

func (t *title) Input(in game.Input) {
	if in.Event == game.Click || in.Event == game.Press && in.Action == string(moveDrop) {
		t.host.Begin()
	}
}

func (t *title) Update(*game.Pace) {}

func invitation(surface game.Surface) string {
	if surface.Touch {
		return "Tap to play"
	}
	return "Press Enter to play"
}

func (t *title) Paint(c *screen.Canvas, surface game.Surface) {
	b := &t.canvas
	if b.fit(surface, beside) {
		for y := b.y(150); y < b.y(326); y++ {
			projection{Canvas: &b.Canvas}.span(0, y, b.Width, glass)
		}
	}
	b.copyTo(c, 1)

	letters := newProjection(c, b.scale*0.78).centred(block{w: len(logo[0]), d: 1, h: len(logo)}, c.Width/2, b.y(80))
	for z := range logo {
		for x, digit := range []byte(logo[len(logo)-1-z]) {
			if digit != ' ' {
				letters.solid(block{kind(digit - '0'), x, 0, z, 1, 1, 1})
			}
		}
	}

	row, x := newProjection(c, b.scale*0.48), b.x(30)
	for k, shape := range shapes {
		one := block{kind: kind(k), w: shape.twin, d: shape.twin, h: shape.odd}
		row.left, row.top = x+one.d*row.d, b.y(206)-one.d*row.d
		row.cubes(one)
		x += one.w*row.w + one.d*row.d + b.px(7)
	}

	centre := func(y int, text string, size int, ink screen.Ink) {
		c.Text((c.Width-textWidth(text, size))/2, b.y(y), text, size, ink)
	}
	for i, line := range credits {
		centre(228+16*i, line, b.small(), mistInk)
	}
	centre(296, invitation(surface), b.large(), goldInk)
}

func (t *title) Draw(g *screen.Grid, surface game.Surface) {
	const wide, tall, top = 4, 2, 2
	g.Reset(screenWidth, screenHeight, plain)
	left := (screenWidth - wide*len(logo[0])) / 2
	for y, row := range logo {
		for x, digit := range []byte(row) {
			if digit != ' ' {
				color := kindColors[digit-'0']
				g.Text(left+x*wide, top+y*tall, "[##]", screen.Style{Fg: color, Bg: color.Mix(night, 15)})
				g.Text(left+x*wide, top+y*tall+1, "[##]", screen.Style{Fg: color.Mix(night, 25), Bg: color.Mix(night, 40)})
			}
		}
	}
	g.Center(14, "Fill a layer of the well, six by six, and it vanishes.", plain)
	g.Center(16, "after Michael Glickman, 2002, and Max Tegmark and Per Bergland, 1990", faint)
	g.Center(19, invitation(surface), goldStyle)
}
