package paint

import (
	"image"
	"image/color"
	"unicode"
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

	view     string
	cells    []placedCell
	clusters Clusters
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
	o.view, o.cells = view, o.cells[:0]
	o.clusters = Clusters{}
	parser := ansi.GetParser()
	defer ansi.PutParser(parser)
	var (
		x, y   int
		pen    uv.Style
		state  byte
		letter cluster // the last one, if it ends at the cursor
	)
	for style, rest := o.Base, norm.NFC.String(view); rest != ""; {
		sequence, width, n, next := ansi.DecodeSequence(rest, state, parser)
		state, rest = next, rest[n:]
		switch {
		case width > 0:
			letter = cluster{sequence, clusterColumns(sequence, width)}
			o.place(x, y, letter, style)
			x += letter.columns
		case startsWith(sequence, unicode.IsMark) && startsWith(letter.text, unicode.IsLetter):
			letter.text += sequence
			o.clusters[image.Pt(x-letter.columns, y)] = letter
		case sequence == "\n":
			x, y, letter = 0, y+1, cluster{}
		case !ansi.HasCsiPrefix(sequence):
		case parser.Command() == 'm':
			uv.ReadStyle(parser.Params(), &pen)
			style = o.styleOf(pen)
		case parser.Command() == 'H':
			row, _ := parser.Param(0, 1)
			column, _ := parser.Param(1, 1)
			x, y, letter = column-1, row-1, cluster{}
		}
	}
	return true
}

func (o *Overlay) place(x, y int, c cluster, style screen.Style) {
	r, size := utf8.DecodeRuneInString(c.text)
	for i := range c.columns {
		o.clusters.removeAt(x+i, y)
		o.cells = append(o.cells, placedCell{int16(x + i), int16(y), screen.Cell{Rune: r, Style: style}})
		r = screen.Covered
	}
	// Terminals differ too much over the width of joined emoji, so only a letter keeps what follows it.
	if size < len(c.text) && startsWith(c.text, unicode.IsLetter) {
		o.clusters[image.Pt(x, y)] = c
	}
}

// Clusters returns the view's letters that carry marks, for [Painter.UseClusters].
func (o *Overlay) Clusters() Clusters { return o.clusters }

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
