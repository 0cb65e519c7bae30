package screen

import (
	"encoding/binary"
	"slices"
)

// An Ink is an index into a canvas's palette.
type Ink = uint8

// A Canvas is a picture of up to 256 colours, with (0,0) at the top left.
type Canvas struct {
	Width, Height int
	// Stretch is how much taller than wide a pixel is shown. Reset makes it 1.
	Stretch float64
	// Pix holds the rows, top first.
	Pix []Ink
	// Palette may be replaced whole after Reset, or left for Ink to fill.
	Palette []Color

	inks [256]Color // the storage behind Palette
}

// Reset gives the canvas a size and clears it. The background becomes ink 0,
// the only one in the palette.
func (c *Canvas) Reset(width, height int, background Color) {
	c.Width, c.Height, c.Stretch = width, height, 1
	c.Pix = slices.Grow(c.Pix[:0], width*height)[:width*height]
	clear(c.Pix)
	c.Palette = append(c.inks[:0], background)
}

// Ink finds a colour in the palette, and adds it if it is new. If the palette is full, Ink
// returns the nearest colour in it.
func (c *Canvas) Ink(color Color) Ink {
	if i := slices.Index(c.Palette, color); i >= 0 {
		return Ink(i)
	}
	if len(c.Palette) < len(c.inks) {
		c.Palette = append(c.Palette, color)
		return Ink(len(c.Palette) - 1)
	}
	nearest := 0
	for i, other := range c.Palette {
		if distance(color, other) < distance(color, c.Palette[nearest]) {
			nearest = i
		}
	}
	return Ink(nearest)
}

func distance(a, b Color) (sum int) {
	for shift := 0; shift < 24; shift += 8 {
		d := int(a>>shift&0xff) - int(b>>shift&0xff)
		sum += d * d
	}
	return sum
}

// Row returns the pixels of row y, which must exist. The slice is not a copy, so writing
// to it changes the canvas.
func (c *Canvas) Row(y int) []Ink { return c.Pix[y*c.Width : (y+1)*c.Width] }

// Set paints one pixel.
func (c *Canvas) Set(x, y int, ink Ink) {
	if x >= 0 && x < c.Width && y >= 0 && y < c.Height {
		c.Pix[y*c.Width+x] = ink
	}
}

// Fill paints a rectangle.
func (c *Canvas) Fill(x, y, width, height int, ink Ink) {
	left, right := max(x, 0), min(x+width, c.Width)
	top, bottom := max(y, 0), min(y+height, c.Height)
	if left >= right || top >= bottom {
		return
	}
	first := c.Row(top)[left:right]
	for i := range first {
		first[i] = ink
	}
	for row := top + 1; row < bottom; row++ {
		copy(c.Row(row)[left:], first)
	}
}

// Line paints a straight line, both ends included.
func (c *Canvas) Line(x0, y0, x1, y1 int, ink Ink) {
	dx, dy := x1-x0, y1-y0
	steps := max(dx, -dx, dy, -dy, 1)
	// Sixteen bits of fraction, starting from the middle of the first pixel.
	x, y := x0<<16+1<<15, y0<<16+1<<15
	for range steps + 1 {
		c.Set(x>>16, y>>16, ink)
		x += dx << 16 / steps
		y += dy << 16 / steps
	}
}

// RGBA returns the picture with four bytes a pixel, as a browser's ImageData
// has it, in buf if that is large enough.
func (c *Canvas) RGBA(buf []byte) []byte {
	var words [256]uint32
	for i, color := range c.Palette {
		r, g, b := color.RGB()
		words[i] = uint32(r) | uint32(g)<<8 | uint32(b)<<16 | 0xff<<24
	}
	buf = slices.Grow(buf[:0], 4*len(c.Pix))[:4*len(c.Pix)]
	// Eight pixels are converted at a time, because bounds checks and loop jumps are slow in
	// wasm.
	pix, out := c.Pix, buf
	for ; len(pix) >= 8 && len(out) >= 32; pix, out = pix[8:], out[32:] {
		binary.LittleEndian.PutUint64(out, uint64(words[pix[0]])|uint64(words[pix[1]])<<32)
		binary.LittleEndian.PutUint64(out[8:], uint64(words[pix[2]])|uint64(words[pix[3]])<<32)
		binary.LittleEndian.PutUint64(out[16:], uint64(words[pix[4]])|uint64(words[pix[5]])<<32)
		binary.LittleEndian.PutUint64(out[24:], uint64(words[pix[6]])|uint64(words[pix[7]])<<32)
	}
	for i, ink := range pix {
		binary.LittleEndian.PutUint32(out[4*i:], words[ink])
	}
	return buf
}
