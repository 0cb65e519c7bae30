package tile

import (
	"strings"
	"sync"

	"arcade/internal/screen"
)

// The colours, in the palette's order.
const (
	black uint8 = iota
	navy
	forest
	teal
	maroon
	purple
	brown
	silver
	slate
	blue
	green
	cyan
	red
	pink
	yellow
	white
)

// A strip is pictures side by side, with a space between them. Each of the
// inkLetters is a colour, a capital being the darker of two, and a full stop is
// clear. A # is the ink that the picture is stamped in, and a + a lighter one.
type strip string

const inkLetters = "#BGCRMNsSbgcrmyw"

// lighter relies on the palette: its second half is the first, made brighter.
func lighter(ink uint8) uint8 { return ink | 8 }

// artSize is the width and the height of a face, less its one-pixel border.
const artSize = FaceSize - 2

// A face is a tile being drawn on. Its (0,0) is just inside the border.
type face struct{ *Tile }

// A builtIn is a set that is drawn when it is first wanted.
type builtIn struct {
	name string
	draw func(f face, number int)

	once sync.Once
	set  *Set
}

func (b *builtIn) get() *Set {
	b.once.Do(func() {
		tiles := new([Count]Tile)
		for i := range tiles {
			b.draw(newFace(&tiles[i]), i+1)
		}
		b.set = pack([]byte(b.name), tiles)
	})
	return b.set
}

var blank = builtIn{name: "Blank", draw: func(face, int) {}}

// Blank returns a set with nothing on its faces, to draw on.
func Blank() *Set { return blank.get() }

// newFace draws a blank tile, outlined in black, on a black one.
func newFace(t *Tile) face {
	const last, faceBottom = Size - 1, FaceTop + FaceSize - 1
	for y := 1; y < last; y++ {
		for x := 1; x < last; x++ {
			switch {
			case x >= FaceLeft && y <= faceBottom:
				t[y][x] = white
			case Transparent(x-1, y) || Transparent(x+1, y):
			case x+y < last:
				t[y][x] = silver
			default:
				t[y][x] = slate
			}
		}
	}
	return face{t}
}

//go:noinline
func (f face) fill(left, top, width, height int, ink uint8) {
	for y := top; y < top+height; y++ {
		for x := left; x < left+width; x++ {
			f.Tile[FaceTop+1+y][FaceLeft+1+x] = ink
		}
	}
}

// picture returns the rows of one of the strip's pictures, counting from 0.
// Inlined at every use, it and fill would add a kilobyte to the download.
//
//go:noinline
func (s strip) picture(n int) []string {
	rows := strings.Split(string(s), "\n")[1:]
	for y, row := range rows {
		rows[y] = strings.Split(row, " ")[n]
	}
	return rows
}

func (f face) stamp(picture []string, left, top int, ink uint8) {
	for y, row := range picture {
		for x, letter := range []byte(row) {
			switch letter {
			case '.':
			case '#':
				f.fill(left+x, top+y, 1, 1, ink)
			case '+':
				f.fill(left+x, top+y, 1, 1, lighter(ink))
			default:
				f.fill(left+x, top+y, 1, 1, uint8(strings.IndexByte(inkLetters, letter)))
			}
		}
	}
}

// write prints capitals or digits in the arcade's font, in which they are 7 by 7.
func (f face) write(text string, left, top int, ink uint8) {
	for i, r := range text {
		for y, row := range screen.Glyph(r) {
			for x := range screen.GlyphSize {
				if row<<x&0x80 != 0 {
					f.fill(left+i*screen.GlyphSize+x, top+y, 1, 1, ink)
				}
			}
		}
	}
}
