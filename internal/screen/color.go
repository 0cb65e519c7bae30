// Package screen holds the two things that a game draws on: a [Grid] of
// characters and a [Canvas] of indexed-colour pixels. A bitmap font turns the
// first into the second.
//
// Drawing is clipped to the edges, and allocates only when the surface grows.
package screen

// A Color is 0xRRGGBB. Terminals get the nearest colour that they have.
type Color uint32

// The two colours that every surface has.
const (
	Black Color = 0x000000
	White Color = 0xffffff
)

// RGB returns the colour's three channels.
func (c Color) RGB() (r, g, b uint8) { return uint8(c >> 16), uint8(c >> 8), uint8(c) }

// Mix returns the colour that lies percent of the way from c to other.
func (c Color) Mix(other Color, percent int) Color {
	var mixed Color
	for shift := 0; shift < 24; shift += 8 {
		from, to := int(c>>shift&0xff), int(other>>shift&0xff)
		mixed |= Color(from+(to-from)*percent/100) << shift
	}
	return mixed
}

// A Style is how a character looks. A terminal without colour shows only its
// flags, so whatever the player must see needs a flag or a character of its own.
type Style struct {
	Fg, Bg    Color
	Bold      bool
	Underline bool
	Inverse   bool // swaps Fg and Bg
}

// Inverted returns s with inverse video switched.
func (s Style) Inverted() Style {
	s.Inverse = !s.Inverse
	return s
}
