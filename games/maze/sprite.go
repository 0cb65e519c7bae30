package maze

import (
	"strings"

	"arcade/internal/screen"
)

// A sprite is a picture in the PET's block characters, a row at a time.
type sprite [][]rune

const transparent rune = 0

// newSprite reads art that has two characters to a cell, which gives it its
// true proportions in an editor. The art begins with a line break. A dot is
// black, and a cell of two spaces lets the background through.
func newSprite(art string) (s sprite) {
	for _, line := range strings.Split(art, "\n")[1:] {
		var row []rune
		for halves := []rune(line + " "); len(halves) >= 2; halves = halves[2:] {
			switch left, right := halves[0], halves[1]; {
			case left == ' ' && right == ' ':
				row = append(row, transparent)
			case left == chequer:
				row = append(row, chequer)
			default:
				row = append(row, screen.Quadrants[quarters(left)&leftHalf|quarters(right)&rightHalf])
			}
		}
		s = append(s, row)
	}
	return s
}

func (s sprite) width() (width int) {
	for _, row := range s {
		width = max(width, len(row))
	}
	return width
}

// upsideDown returns the sprite reflected top to bottom.
func (s sprite) upsideDown() sprite {
	flipped := make(sprite, len(s))
	for y, row := range s {
		for _, block := range row {
			if q := quarters(block); q != 0 {
				block = screen.Quadrants[q&topHalf<<2|q>>2]
			}
			flipped[len(s)-1-y] = append(flipped[len(s)-1-y], block)
		}
	}
	return flipped
}

// The halves of a cell, as places in [screen.Quadrants].
const (
	topHalf   = 0b0011
	leftHalf  = 0b0101
	rightHalf = 0b1010
)

// quarters returns the lit quarters of a block, and none for any other character.
func quarters(block rune) int {
	if block >= '▀' {
		for q, r := range screen.Quadrants {
			if r == block {
				return q
			}
		}
	}
	return 0
}
