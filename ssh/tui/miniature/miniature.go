// Package miniature shows a grid of characters at half its size.
package miniature

import (
	"math/bits"
	"slices"

	"arcade/internal/screen"
)

// Halve draws each cell of a grid as a quarter of a cell of another, in the colour
// that it has from afar. Where blocks or colours cannot be shown, each four cells
// are drawn as the one with the most ink.
func Halve(to, from *screen.Grid, plain bool) {
	to.Reset((from.Width+1)/2, (from.Height+1)/2, from.At(0, 0).Style)
	for y := range to.Height {
		for x := range to.Width {
			var four [4]screen.Cell
			for i := range four {
				four[i] = from.At(min(2*x+i%2, from.Width-1), min(2*y+i/2, from.Height-1))
			}
			if plain {
				to.Row(y)[x] = slices.MaxFunc(four[:], func(a, b screen.Cell) int { return ink(a) - ink(b) })
			} else {
				to.Row(y)[x] = blocks(four)
			}
		}
	}
}

// ink returns the percentage of a cell that seems to be in its Fg. A thin line catches the eye beyond its area.
func ink(c screen.Cell) (percent int) {
	switch r := c.Rune; {
	case r == ' ':
	case r == '.' || r == '·' || r == '░':
		percent = 25
	case r >= '▀' && r <= '▟' && slices.Contains(screen.Quadrants[:], r):
		percent = min(40*bits.OnesCount(uint(slices.Index(screen.Quadrants[:], r))), 100)
	default:
		percent = 75
	}
	if c.Inverse {
		return 100 - percent/2
	}
	return percent
}

// blocks splits four cells between the two of their colours that are furthest apart.
func blocks(four [4]screen.Cell) screen.Cell {
	var colors [4]screen.Color
	for i, c := range four {
		colors[i] = c.Bg.Mix(c.Fg, ink(c))
	}
	style := screen.Style{Fg: colors[0], Bg: colors[0]}
	for i, a := range colors {
		for _, b := range colors[:i] {
			if distance(a, b) > distance(style.Fg, style.Bg) {
				style.Fg, style.Bg = max(a, b), min(a, b)
			}
		}
	}
	lit := 0
	for i, c := range colors {
		if distance(c, style.Fg) < distance(c, style.Bg) {
			lit |= 1 << i
		}
	}
	return screen.Cell{Rune: screen.Quadrants[lit], Style: style}
}

func distance(a, b screen.Color) (sum int) {
	for shift := 0; shift < 24; shift += 8 {
		d := int(a>>shift&0xff) - int(b>>shift&0xff)
		sum += d * d
	}
	return sum
}
