// Package tile holds Mah Jongg's tile sets: the .til format of the original,
// and the sets that come with the game.
//
// This package is linked into wasm, and so leaves out fmt, os and embed.
package tile

import "arcade/internal/screen"

const (
	// Size is the width and the height of a tile's picture, sides included.
	Size = 40
	// Count is the number of tiles in a set.
	Count = 42
)

// The face is a square within the picture. The tile's left and bottom sides
// take up the rest.
const (
	FaceLeft = 5
	FaceTop  = 1
	FaceSize = 34
)

// Stretch is how much taller than wide a pixel was on the 640x350 screen.
const Stretch = 480.0 / 350

// Palette is the original's sixteen colours.
var Palette = [16]screen.Color{
	0x000000, 0x0000aa, 0x005500, 0x00aaaa, 0xaa0000, 0xaa00aa, 0xaa5500, 0xaaaaaa,
	0x555555, 0x5555ff, 0x00aa00, 0x00ffff, 0xff0000, 0xff00ff, 0xffff00, 0xffffff,
}

// A Tile is a picture, as places in the [Palette], indexed by y and then x.
type Tile [Size][Size]uint8

// Two corners are cut off every tile, whatever its picture has there. It covers
// the pixels whose x+y is from the first of these to before the second.
const firstDiagonal, endDiagonal = 4, 75

// Transparent reports whether a pixel is in one of the corners.
func Transparent(x, y int) bool { return x+y < firstDiagonal || x+y >= endDiagonal }

// Span returns the first column of a row that is not transparent, and the one after the last.
func Span(y int) (from, to int) { return max(firstDiagonal-y, 0), min(endDiagonal-y, Size) }
