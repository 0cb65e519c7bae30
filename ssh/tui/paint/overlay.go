package paint

import (
	"image/color"
	"unicode/utf8"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/unicode/norm"

	"arcade/internal/screen"
)

// An Overlay is a model's view, read once and then laid over any number of
// frames. It obeys styles and cursor positions and drops every other sequence,
// so that no text can command the terminal. Where it has no text, the frame shows.
type Overlay struct {
	// Base has the colours of text that names none.
	Base screen.Style

	view  string
	cells []placedCell
}

type placedCell struct {
	x, y int16
	screen.Cell
}

// Set replaces the view, and reports whether it is another.
func (o *Overlay) Set(view string) (changed bool) {
	if view == o.view {
		return false
	}
	if o.view, o.cells = view, o.cells[:0]; view == "" {
		o.cells = nil // a game in play need not hold on to the lobby's
	}
	parser := ansi.GetParser()
	defer ansi.PutParser(parser)
	var (
		x, y  int
		pen   uv.Style
		state byte
	)
	// A cell holds one character, so marks that do not compose with it are left out.
	for style, rest := o.Base, norm.NFC.String(view); rest != ""; {
		sequence, width, n, next := ansi.DecodeSequence(rest, state, parser)
		state, rest = next, rest[n:]
		switch {
		case width > 0:
			r, _ := utf8.DecodeRuneInString(sequence)
			for range width {
				o.cells = append(o.cells, placedCell{int16(x), int16(y), screen.Cell{Rune: r, Style: style}})
				x, r = x+1, screen.Covered
			}
		case sequence == "\n":
			x, y = 0, y+1
		case !ansi.HasCsiPrefix(sequence):
		case parser.Command() == 'm':
			uv.ReadStyle(parser.Params(), &pen)
			style = o.styleOf(pen)
		case parser.Command() == 'H':
			row, _ := parser.Param(0, 1)
			column, _ := parser.Param(1, 1)
			x, y = column-1, row-1
		}
	}
	return true
}

func (o *Overlay) styleOf(pen uv.Style) screen.Style {
	return screen.Style{
		Fg: colorOr(pen.Fg, o.Base.Fg), Bg: colorOr(pen.Bg, o.Base.Bg),
		Bold: pen.Attrs&uv.AttrBold != 0, Underline: pen.Underline != uv.UnderlineNone, Inverse: pen.Attrs&uv.AttrReverse != 0,
	}
}

func colorOr(c color.Color, usual screen.Color) screen.Color {
	if c == nil {
		return usual
	}
	r, g, b, _ := c.RGBA()
	return screen.Color(r>>8<<16 | g>>8<<8 | b>>8)
}

// Draw lays the view over a frame.
func (o *Overlay) Draw(g *screen.Grid) {
	for _, c := range o.cells {
		g.Set(int(c.x), int(c.y), c.Rune, c.Style)
	}
}
