package tui

import (
	"image/color"
	"io"
	"slices"
	"strconv"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"github.com/clipperhouse/displaywidth"

	"arcade/internal/screen"
)

const (
	enterModes = ansi.SetModeAltScreenSaveCursor + ansi.HideCursor + ansi.ResetModeAutoWrap
	leaveModes = ansi.ResetStyle + ansi.EraseEntireScreen + ansi.CursorHomePosition +
		ansi.SetModeAutoWrap + ansi.ShowCursor + ansi.ResetModeAltScreenSaveCursor
	mouseOn  = ansi.SetModeMouseAnyEvent + ansi.SetModeMouseExtSgr
	mouseOff = ansi.ResetModeMouseAnyEvent + ansi.ResetModeMouseExtSgr

	// A frame this long may be split across packets, so the terminal is asked
	// to show it only when it is whole.
	tearsFrom = 512

	// unknown is a character that no frame has, for a cell that must be sent.
	unknown rune = -1
)

// A painter keeps a terminal showing a grid, by sending what has changed.
type painter struct {
	out     io.Writer
	display display

	shown  screen.Grid
	pen    screen.Style
	hasPen bool
	x, y   int // of the cursor; x is -1 when that is not known
	mouse  bool
	buf    []byte
	styles map[screen.Style]string
}

func (p *painter) enter() { io.WriteString(p.out, enterModes) }

func (p *painter) leave() {
	p.wantMouse(false)
	p.out.Write(append(p.buf, leaveModes...))
}

// forget makes the next frame a whole one.
func (p *painter) forget() {
	p.shown.Reset(0, 0, screen.Style{})
	p.hasPen, p.styles = false, nil
}

// wantMouse is for games that point. Elsewhere the mouse selects text, as usual.
func (p *painter) wantMouse(on bool) {
	if on && !p.mouse {
		p.buf = append(p.buf, mouseOn...)
	} else if !on && p.mouse {
		p.buf = append(p.buf, mouseOff...)
	}
	p.mouse = on
}

func (p *painter) ring() { p.buf = append(p.buf, ansi.BEL) }

// paint sends a frame, in one write.
func (p *painter) paint(frame *screen.Grid) error {
	if frame.Width != p.shown.Width || frame.Height != p.shown.Height {
		p.setPen(frame.At(0, 0).Style)
		p.buf, p.x = append(p.buf, ansi.EraseEntireScreen...), -1
		// Not every terminal erases in colour, so each cell is then sent too.
		p.shown.Reset(frame.Width, frame.Height, screen.Style{})
		p.shown.Fill(0, 0, frame.Width, frame.Height, unknown, screen.Style{})
	}
	for y := range frame.Height {
		if row, shown := frame.Row(y), p.shown.Row(y); !slices.Equal(row, shown) {
			p.paintRow(y, row, shown)
		}
	}
	if len(p.buf) == 0 {
		return nil
	}
	if len(p.buf) >= tearsFrom {
		p.buf = append(slices.Insert(p.buf, 0, []byte(ansi.SetModeSynchronizedOutput)...), ansi.ResetModeSynchronizedOutput...)
	}
	_, err := p.out.Write(p.buf)
	p.buf = p.buf[:0]
	return err
}

func (p *painter) paintRow(y int, row, shown []screen.Cell) {
	for x, unsent := 0, 0; x < len(row); x++ {
		if row[x] == shown[x] {
			continue
		}
		// A wide character is sent whole, whichever half has changed.
		if x > unsent && columnsOf(row[x-1].Rune) == 2 {
			x--
		}
		if p.x != x || p.y != y {
			p.buf = strconv.AppendInt(append(p.buf, "\x1b["...), int64(y+1), 10)
			p.buf = append(strconv.AppendInt(append(p.buf, ';'), int64(x+1), 10), 'H')
		}
		p.setPen(row[x].Style)
		r, wide := p.glyph(row[x:])
		p.buf, shown[x] = utf8.AppendRune(p.buf, r), row[x]
		if wide {
			x++
			shown[x] = row[x]
		}
		if unsent = x + 1; unsent < len(row) && shown[unsent].Rune == screen.Covered {
			shown[unsent].Rune = unknown // it may have lost its left half
		}
		p.x, p.y = unsent, y
	}
}

// glyph returns what to send for the first of some cells, and whether it takes two.
// Nothing in a cell may command the terminal, or push its neighbours aside.
func (p *painter) glyph(cells []screen.Cell) (r rune, wide bool) {
	switch r = cells[0].Rune; {
	case r >= ' ' && r <= '~':
		return r, false
	case r == screen.Covered:
		return ' ', false
	case p.display.ascii:
	case columnsOf(r) == 1:
		return r, false
	case columnsOf(r) == 2 && len(cells) > 1 && cells[1].Rune == screen.Covered:
		return r, true
	}
	return screen.ASCII(r), false
}

// columnsOf returns a character's width, or 0 if it cannot stand alone.
func columnsOf(r rune) int {
	switch {
	case r >= ' ' && r <= '~', r >= '─' && r <= '▟': // nearly all that games draw
		return 1
	case !unicode.IsGraphic(r) || unicode.IsMark(r):
		return 0
	}
	return displaywidth.Rune(r)
}

func (p *painter) setPen(style screen.Style) {
	if p.display.mono {
		style.Fg, style.Bg = 0, 0
	}
	if p.hasPen && style == p.pen {
		return
	}
	const mostStyles = 512 // animations can run through any number
	sequence, ok := p.styles[style]
	if !ok {
		if sequence = p.sequence(style); p.styles == nil || len(p.styles) >= mostStyles {
			p.styles = map[screen.Style]string{}
		}
		p.styles[style] = sequence
	}
	p.buf, p.pen, p.hasPen = append(p.buf, sequence...), style, true
}

// sequence selects a style. It sets both colours, since the terminal's own may
// be light or dark.
func (p *painter) sequence(style screen.Style) string {
	sgr := ansi.Style{}.Reset()
	if style.Bold {
		sgr = sgr.Bold()
	}
	if style.Underline {
		sgr = sgr.Underline(true)
	}
	if style.Inverse {
		sgr = sgr.Reverse(true)
	}
	if p.display.mono {
		return sgr.String()
	}
	fg, bg := p.nearest(style.Fg), p.nearest(style.Bg)
	if fg == bg && style.Fg != style.Bg { // too few colours to tell them apart
		if fg = p.nearest(screen.White); fg == bg {
			fg = p.nearest(screen.Black)
		}
	}
	return sgr.ForegroundColor(fg).BackgroundColor(bg).String()
}

func (p *painter) nearest(c screen.Color) color.Color {
	r, g, b := c.RGB()
	return p.display.colors.Convert(ansi.RGBColor{R: r, G: g, B: b})
}
