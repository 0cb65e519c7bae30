// Package sprite draws small pictures with holes in them, thousands to a frame.
package sprite

import (
	"encoding/binary"

	"arcade/internal/screen"
)

// A Sprite is a square picture. It is kept in words of eight pixels, since a
// test for each pixel would take several times as long.
type Sprite struct {
	Size  int
	words []word // down the first eight columns, then down the next
}

type word struct{ inks, mask uint64 }

const (
	wordPixels = 8
	everyPixel = 0x0101010101010101
)

// Reset gives the sprite a size, and makes it all hole.
func (s *Sprite) Reset(size int) {
	count := (size + wordPixels - 1) / wordPixels * size
	if cap(s.words) < count {
		s.words = make([]word, 2*count) // room to zoom in
	}
	s.Size, s.words = size, s.words[:count]
	clear(s.words)
}

func (s *Sprite) at(x, y int) (w *word, shift int) {
	return &s.words[x/wordPixels*s.Size+y], x % wordPixels * 8
}

// Set paints a pixel that is still a hole.
func (s *Sprite) Set(x, y int, ink screen.Ink) {
	w, shift := s.at(x, y)
	w.inks |= uint64(ink) << shift
	w.mask |= 0xff << shift
}

// Covers reports whether there is a pixel at x, y.
func (s *Sprite) Covers(x, y int) bool {
	if x < 0 || x >= s.Size || y < 0 || y >= s.Size {
		return false
	}
	w, shift := s.at(x, y)
	return w.mask>>shift&1 != 0
}

// Stamp draws the sprite with its top left corner at x, y and shift added to
// its inks, none of which may then pass 255. It keeps to the rows from top to
// just before bottom, which must leave out the canvas's first and last: a word
// may overhang the end of a row, though it changes nothing there.
func (s *Sprite) Stamp(c *screen.Canvas, x, y int, shift screen.Ink, top, bottom int) {
	first, last := max(top-y, 0), min(bottom-y, s.Size)
	if first >= last {
		return
	}
	pix, width, shifts := c.Pix, c.Width, uint64(shift)*everyPixel
	for words := s.words; len(words) > 0 && x < width; x, words = x+wordPixels, words[s.Size:] {
		inside := ^uint64(0)
		if x < 0 || x+wordPixels > width {
			inside = inside << (8 * max(-x, 0)) & (inside >> (8 * max(x+wordPixels-width, 0)))
			if inside == 0 {
				continue
			}
		}
		offset := (y+first)*width + x
		for _, w := range words[first:last] {
			eight := pix[offset : offset+wordPixels : offset+wordPixels]
			under := binary.LittleEndian.Uint64(eight)
			binary.LittleEndian.PutUint64(eight, under^(under^(w.inks+shifts))&w.mask&inside)
			offset += width
		}
	}
}
