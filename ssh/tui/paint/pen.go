package paint

import (
	"image/color"
	"strconv"

	"github.com/charmbracelet/x/ansi"

	"arcade/internal/screen"
)

// An ink is a colour as a terminal knows it: a [screen.Color], or a number in one of its palettes.
type ink uint32

const (
	basicInk   ink = 1 << 24 // of 16
	indexedInk ink = 1 << 25 // of 256
)

// A pen is a style as near as a terminal can show it.
type pen struct {
	fg, bg                   ink
	bold, underline, inverse bool
	known                    bool
}

// pens turns styles into pens, and knows which one the terminal holds.
type pens struct {
	display Display
	held    pen

	// recent is indexed by a hash of the style. Animations can run through any number.
	recent *[256]stylePen
}

type stylePen struct {
	style screen.Style
	pen   pen
}

func (p *pens) of(style screen.Style) pen {
	if p.recent == nil {
		p.recent = new([256]stylePen)
	}
	const goldenRatio = 0x9e3779b1
	slot := &p.recent[(uint32(style.Fg)*goldenRatio+uint32(style.Bg))*goldenRatio>>24]
	if slot.style != style || !slot.pen.known {
		*slot = stylePen{style, p.make(style)}
	}
	return slot.pen
}

// toDraw returns the pen for a cell. A blank shows no ink, so it keeps whichever is held.
func (p *pens) toDraw(cell screen.Cell) pen {
	next := p.of(cell.Style)
	if cell.Rune == ' ' && !next.inverse && !next.underline {
		next.fg, next.bold = p.held.fg, p.held.bold
	}
	return next
}

func (p *pens) make(style screen.Style) pen {
	made := pen{bold: style.Bold, underline: style.Underline, inverse: style.Inverse, known: true}
	if p.display.Mono {
		return made
	}
	made.fg, made.bg = p.nearest(style.Fg), p.nearest(style.Bg)
	// Among 16 colours, text can fall together with its ground. Among 256, only the shades of a picture do.
	if made.fg == made.bg && style.Fg != style.Bg && made.fg&basicInk != 0 {
		if made.fg = p.nearest(screen.White); made.fg == made.bg {
			made.fg = p.nearest(screen.Black)
		}
	}
	return made
}

func (p *pens) nearest(c screen.Color) ink {
	r, g, b := c.RGB()
	switch near := p.display.Colors.Convert(color.RGBA{r, g, b, 0xff}).(type) {
	case ansi.BasicColor:
		return basicInk | ink(near)
	case ansi.IndexedColor:
		return indexedInk | ink(near)
	}
	return ink(c)
}

// change appends what makes the terminal hold a pen. The first sets both
// colours, since the terminal's own may be light or dark.
func (p *pens) change(buf []byte, next pen) []byte {
	held := p.held
	if next == held {
		return buf
	}
	p.held, buf = next, append(buf, "\x1b["...)
	// A VT100 can only switch all of its attributes off at once.
	if !held.known || p.display.Mono {
		held, buf = pen{fg: ^next.fg, bg: ^next.bg}, append(buf, "0;"...)
	}
	buf = appendFlag(buf, held.bold, next.bold, "1;", "22;")
	buf = appendFlag(buf, held.underline, next.underline, "4;", "24;")
	buf = appendFlag(buf, held.inverse, next.inverse, "7;", "27;")
	if next.fg != held.fg && !p.display.Mono {
		buf = appendInk(buf, 30, next.fg)
	}
	if next.bg != held.bg && !p.display.Mono {
		buf = appendInk(buf, 40, next.bg)
	}
	buf[len(buf)-1] = 'm'
	return buf
}

func appendFlag(buf []byte, was, is bool, on, off string) []byte {
	switch {
	case is && !was:
		return append(buf, on...)
	case was && !is:
		return append(buf, off...)
	}
	return buf
}

// appendInk takes the parameter for black: 30 in front, or 40 behind.
func appendInk(buf []byte, black int, i ink) []byte {
	const extended, bright = 8, 60
	switch n := int(uint8(i)); {
	case i&basicInk != 0:
		return appendParameters(buf, black+n%8+n/8*bright)
	case i&indexedInk != 0:
		return appendParameters(buf, black+extended, 5, n)
	}
	r, g, b := screen.Color(i).RGB()
	return appendParameters(buf, black+extended, 2, int(r), int(g), int(b))
}

func appendParameters(buf []byte, parameters ...int) []byte {
	for _, n := range parameters {
		buf = append(strconv.AppendInt(buf, int64(n), 10), ';')
	}
	return buf
}
