package screen

import "strings"

// GlyphSize is the width and the height of a character, in dots.
const GlyphSize = 8

// A Bitmap is a character's rows, top first, with the left dot in the high bit.
type Bitmap [GlyphSize]uint8

var (
	asciiGlyphs [128]Bitmap
	otherGlyphs = map[rune]Bitmap{}
)

// Glyph returns the picture of r, or of its [ASCII] stand-in if the font has none.
func Glyph(r rune) Bitmap {
	if r >= 0 && int(r) < len(asciiGlyphs) {
		return asciiGlyphs[r]
	}
	if glyph, ok := otherGlyphs[r]; ok {
		return glyph
	}
	return asciiGlyphs[ASCII(r)]
}

func init() {
	for _, strip := range strings.Split(strings.Trim(glyphArt, "\n"), "\n\n") {
		readStrip(strings.Split(strip, "\n"))
	}
	defineAccented()
	defineBlocks()
	defineLines()
}

// readStrip reads a line that names some characters, and their pictures below it.
func readStrip(lines []string) {
	for i, r := range []rune(lines[0]) {
		define(r, func(x, y int) bool {
			return x < GlyphSize-1 && y+1 < len(lines) && lines[y+1][i*GlyphSize+x] == '#'
		})
	}
}

func define(r rune, lit func(x, y int) bool) {
	var glyph Bitmap
	for y := range GlyphSize {
		for x := range GlyphSize {
			if lit(x, y) {
				glyph[y] |= 0x80 >> x
			}
		}
	}
	if int(r) < len(asciiGlyphs) {
		asciiGlyphs[r] = glyph
	} else {
		otherGlyphs[r] = glyph
	}
}

// Quadrants are the block characters, indexed by their lit quarters: 1 is top
// left, 2 top right, 4 bottom left and 8 bottom right.
var Quadrants = [16]rune{' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'}

// defineBlocks adds the block characters. They are computed instead of drawn, because they
// must meet their neighbours exactly.
func defineBlocks() {
	const half, last = GlyphSize / 2, GlyphSize - 1
	for quarters, r := range Quadrants {
		define(r, func(x, y int) bool { return quarters>>(x/half+2*(y/half))&1 != 0 })
	}
	define('░', func(x, y int) bool { return y%2 == 0 && (x+y)%4 == 0 })
	define('▒', func(x, y int) bool { return (x+y)%2 == 0 })
	define('▓', func(x, y int) bool { return y%2 != 0 || (x+y)%4 != 0 })
	define('◣', func(x, y int) bool { return x <= y })
	define('◥', func(x, y int) bool { return x >= y })
	define('◤', func(x, y int) bool { return x+y <= last })
	define('◢', func(x, y int) bool { return x+y >= last })
	define('╲', func(x, y int) bool { return x == y })
	define('╱', func(x, y int) bool { return x+y == last })
}

// lines are the box-drawing characters, indexed by their arms: 1 is up, 2
// right, 4 down and 8 left.
var lines = [16]rune{' ', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'}

func defineLines() {
	const near, far = 3, 4 // the two dots that a line is wide
	for arms, r := range lines {
		define(r, func(x, y int) bool {
			upright, level := x == near || x == far, y == near || y == far
			return arms&1 != 0 && upright && y <= far ||
				arms&2 != 0 && level && x >= near ||
				arms&4 != 0 && upright && y >= near ||
				arms&8 != 0 && level && x <= far
		})
	}
}
