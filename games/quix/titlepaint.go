package quix

import (
	"arcade/internal/game"
	"arcade/internal/screen"
)

// logoStrokes are the name's lines, in a box of logoWidth by 4.
var logoStrokes = [...][]vec{
	{{1, 0}, {3, 0}, {4, 1}, {4, 3}, {3, 4}, {1, 4}, {0, 3}, {0, 1}, {1, 0}}, {{2.4, 2.6}, {4.2, 4.4}},
	{{5.4, 0}, {5.4, 3}, {6.4, 4}, {8, 4}, {9, 3}, {9, 0}},
	{{10.7, 0}, {10.7, 4}},
	{{12.2, 0}, {16, 4}}, {{16, 0}, {12.2, 4}},
}

const logoWidth = 16

func (t *title) Paint(c *screen.Canvas, surface game.Surface) {
	if !inGraphics(t.host) {
		t.Draw(&t.characters, surface)
		c.Print(&t.characters)
		return
	}
	p, clock := newPicture(c, surface), game.Millis(0)
	if !surface.Calm {
		clock = t.host.Clock()
	}
	beat, steps := int(clock/crackleTime), int(clock/titleFrame)
	p.path(t.frame[len(t.frame)-1], t.frame, edgeLight)
	for _, s := range [...]spark{{2, anticlockwise}, {34, clockwise}} {
		from, to := t.frame[t.frame.step(s.along, steps*s.way)], t.frame[t.frame.step(s.along, (steps+1)*s.way)]
		p.paintSpark(p.middle(from).toward(p.middle(to), float64(clock%titleFrame)/float64(titleFrame)), beat+s.along)
	}

	// down returns the y of a share of the field's height, in percent.
	down := func(percent int) int { return p.top + (p.bottom()-p.top)*percent/100 }
	corner := vec{float64(p.Width)/2 - p.cells(logoWidth/2), float64(down(22)) - p.cells(2.5)}
	for i, stroke := range logoStrokes {
		for j, to := range stroke[1:] {
			l := light{rainbowHueAt(beat/16 + [...]int{0, 0, 2, 4, 6, 6}[i]), 13, p.cells(0.14), p.cells(0.6)}
			p.beam(corner.plus(stroke[j].times(p.cells(1))), corner.plus(to.times(p.cells(1))), l)
		}
	}
	p.center(down(22)+3*p.cell, "after A. C. Howe", faint)

	x, spacing := (p.Width-16*letter)/2, down(9)-p.top
	icon := func(i int) vec { return vec{float64(x), float64(down(48) + i*spacing + letter/2)} }
	for i, advice := range [...]string{"Fill 75%", "Guard your line", "Dodge the sparx", "Never stop"} {
		p.write(x+3*letter/2, down(48)+i*spacing, advice, plain)
	}
	p.paintPlayer(icon(0))
	for line := range len(rainbow) {
		arm := ray(float64(clock)/3800 - float64(line)/24).times(p.cells(0.7))
		p.beam(icon(1).plus(arm), icon(1).minus(arm), light{rainbowHueAt(line), 13 - line/2, 0.45, 2})
	}
	p.paintSpark(icon(2), beat)
	p.paintFlame(icon(3), beat)
	p.center(down(88), invitation(surface), bright)
}
