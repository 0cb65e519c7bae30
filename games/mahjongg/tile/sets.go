package tile

import (
	"strconv"
	"sync"

	"arcade/internal/screen"
)

var (
	standard = sync.OnceValue(func() *Set { return build("Standard", number) })
	flags    = sync.OnceValue(func() *Set { return build("World flags", number) })
	blanks   = sync.OnceValue(func() *Set { return build("Blank", func(*Tile, int) {}) })
)

// Standard returns the Chinese set.
func Standard() *Set { return standard() }

// Flags returns the set of world flags.
func Flags() *Set { return flags() }

// Blank returns a set with nothing on its faces, to draw on.
func Blank() *Set { return blanks() }

// Template returns the tile that the flags are drawn on.
func Template() *Tile { return Blank().Tile(1) }

func build(name string, draw func(t *Tile, number int)) *Set {
	tiles := new([Count]Tile)
	for i := range tiles {
		for y := 1; y < Size-1; y++ {
			for x := 1; x < Size-1; x++ {
				switch {
				case x >= FaceLeft && y < FaceTop+FaceSize:
					tiles[i][y][x] = 15
				case (x < FaceLeft-1 || y > FaceTop+FaceSize) && x+y > 4 && x+y < 74:
					tiles[i][y][x] = 7
				}
			}
		}
		draw(&tiles[i], i+1)
	}
	set, err := New(name, tiles)
	if err != nil {
		panic(err)
	}
	return set
}

func number(t *Tile, n int) {
	for i, digit := range strconv.Itoa(n) {
		for y := range 16 {
			for x := range 16 {
				if screen.Glyph(digit)[y/2]<<(x/2)&0x80 != 0 {
					t[10+y][7+16*i+x] = 0
				}
			}
		}
	}
}
