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
	made    map[uint64]pen // by a style's two colours, which is the quickest kind of key
}

func (p *pens) of(style screen.Style) pen {
	const most = 1024 // animations can run through any number
	key := uint64(style.Fg)<<32 | uint64(style.Bg)
	found, ok := p.made[key]
	if !ok {
		if p.made == nil || len(p.made) >= most {
			p.made = map[uint64]pen{}
		}
		found = p.make(style)
		p.made[key] = found
	}
	found.bold, found.underline, found.inverse = style.Bold, style.Underline, style.Inverse
	return found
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
	made := pen{known: true}
	if p.display.Mono {
		return made
	}
	made.fg, made.bg = p.nearest(style.Fg), p.nearest(style.Bg)
	// Among 16 colours, text can fall together with its ground. Among 256, only the shades of a picture do.
	if made.fg == made.bg && style.Fg != style.Bg && made.fg&basicInk != 0 {
		made.fg = p.nearest(screen.White)
		if made.fg == made.bg {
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
