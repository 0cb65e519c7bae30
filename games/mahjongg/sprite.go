package mahjongg

import (
	"arcade/games/mahjongg/tile"
	"arcade/internal/screen"
)

// A tileStyle is how a browser draws the tiles.
type tileStyle uint8

const (
	modernLook   tileStyle = iota // rounded, on a coloured back, in soft inks
	originalLook                  // a set's own pictures, sides and all, in the EGA's colours
)

// rise returns how far up and to the right each level lies, in pixels.
func (s tileStyle) rise() int { return 4 + int(s) }

// A spriteKey is all that a tile's pixels depend on.
type spriteKey struct {
	picture *tile.Tile // or nil, face down
	tone    tone
	level   int
	style   tileStyle
}

// A sprite is a tile in the canvas's inks, so that painting it is only copying rows.
type sprite struct {
	key   spriteKey
	drawn bool
	spans [tile.Size]struct{ from, to uint8 } // what each row covers
	pix   [tile.Size][tile.Size]screen.Ink
}

// become draws the sprite, unless it is that tile already.
func (s *sprite) become(key spriteKey) {
	if s.drawn && s.key == key {
		return
	}
	s.key, s.drawn = key, true
	for y := range tile.Size {
		from, to := tile.Span(y)
		if key.style == modernLook {
			from, to = modernSpan(y)
		}
		s.spans[y].from, s.spans[y].to = uint8(from), uint8(to)
		for x := from; x < to; x++ {
			if key.style == modernLook {
				s.pix[y][x] = key.modernInk(x, y)
			} else {
				s.pix[y][x] = key.originalInk(x, y)
			}
		}
	}
}

// The colours of a tile set that stand for a light side, a dark one and a bare face.
const lightSide, darkSide, bareFace = 7, 8, 15

func (k *spriteKey) originalInk(x, y int) screen.Ink {
	picture := k.picture
	if picture == nil {
		picture = tile.Blank().Tile(1)
	}
	color := picture[y][x]
	if (x < tile.FaceLeft || y >= tile.FaceTop+tile.FaceSize) && (color == lightSide || color == darkSide) {
		return sideInk(k.level) + color - lightSide
	}
	return k.tone.ink(color)
}

// modernTile is the top and the bottom of a modern tile, whose middle row is repeated
// to make up its height. A # is its outline, a full stop its face, and - the face's
// shaded rim. Its sides are ivory, i, over a back that is lit on the left, b, and
// shaded below, B.
var modernTile = [...]string{
	"      ################################  ",
	"    ##................................# ",
	"   #i-.................................#",
	"  #ii-.................................#",
	" #bii-.................................#",
	"#bbii-.................................#",
	"#bbii--................................#",
	"#bbiii--------------------------------i#",
	"#bbiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii# ",
	"#bbbiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiB#  ",
	"#bbBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB#   ",
	" #BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB#    ",
	"  #################################     ",
}

func modernRow(y int) string {
	const middle = 5
	return modernTile[max(min(y, middle), y-(tile.Size-len(modernTile)))]
}

func modernSpan(y int) (from, to int) {
	row := modernRow(y)
	for to = len(row); row[to-1] == ' '; to-- {
	}
	for row[from] == ' ' {
		from++
	}
	return from, to
}

func (k *spriteKey) modernInk(x, y int) screen.Ink {
	part := modernRow(y)[x]
	switch part {
	case '#':
		return outlineInk
	case 'b':
		return sideInk(k.level)
	case 'B':
		return sideInk(k.level) + 1
	case 'i':
		return k.tone.ink(ivorySide)
	}
	switch {
	case k.picture == nil:
		return sideInk(k.level)
	case k.picture[y][x] != bareFace:
		return k.tone.ink(k.picture[y][x])
	case part == '-':
		return k.tone.ink(shadedRim)
	}
	return k.tone.ink(bareFace)
}
