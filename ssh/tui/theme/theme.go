// Package theme is the look that the terminal's models share: colours, text
// fitted to columns, and the bar of keys.
package theme

import (
	"image/color"
	"strings"
	"unicode"

	"charm.land/bubbles/v2/help"
	"charm.land/bubbles/v2/key"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"arcade/internal/screen"
)

// The arcade's colours. It paints its own ground, and so looks the same in a light terminal and a dark one.
const (
	Night screen.Color = 0x101118
	Slate screen.Color = 0x2c2c2c
	Steel screen.Color = 0x767a9c
	Mist  screen.Color = 0xa5a7c6
	Snow  screen.Color = 0xe7e6f4
	Gold  screen.Color = 0xffc933
	Rose  screen.Color = 0xff8791
	Green screen.Color = 0x5fdc87
	Cyan  screen.Color = 0x6fe3f7
)

// Base is the style of text that names no other.
var Base = screen.Style{Fg: Snow, Bg: Night}

// Styles are the kinds of text on one ground. Without colour, bold and inverse still tell them apart.
type Styles struct {
	Text, Muted, Faint, Strong, Focus, Warning lipgloss.Style
}

// Page is for the window itself, and Panel for dialogs and bars.
var Page, Panel = stylesOn(Night), stylesOn(Slate)

func stylesOn(ground screen.Color) Styles {
	in := func(c screen.Color) lipgloss.Style {
		return lipgloss.NewStyle().Foreground(Color(c)).Background(Color(ground))
	}
	return Styles{
		Text: in(Snow), Muted: in(Mist), Faint: in(Steel),
		Strong: in(Gold).Bold(true), Focus: in(Gold).Bold(true).Reverse(true), Warning: in(Rose).Bold(true),
	}
}

// Color converts a colour for lipgloss.
func Color(c screen.Color) color.Color {
	r, g, b := c.RGB()
	return color.RGBA{r, g, b, 0xff}
}

// Place returns a block of lines as part of a view, with its corner at (x,y).
func Place(x, y int, block string) string {
	var b strings.Builder
	b.Grow(len(block) + len("\x1b[99;999H")*strings.Count(block, "\n"))
	for line := range strings.SplitSeq(block, "\n") {
		y++
		if y > 0 && line != "" {
			b.WriteString(ansi.CursorPosition(max(x, 0)+1, y))
			b.WriteString(line)
		}
	}
	return b.String()
}

// Clean returns text from outside without what could be taken for a style or a position.
func Clean(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '\t' {
			return ' '
		} else if r != '\n' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			return -1
		}
		return r
	}, text)
}

// Fit cuts or pads a line to so many columns.
func Fit(line string, columns int) string {
	line = ansi.Truncate(strings.ReplaceAll(line, "\n", " "), max(columns, 0), "…")
	return line + strings.Repeat(" ", max(columns-lipgloss.Width(line), 0))
}

// Wrap breaks plain text into lines of at most so many columns.
func Wrap(text string, columns int) []string {
	if text == "" {
		return nil
	}
	return strings.Split(ansi.Wrap(Clean(text), max(columns, 1), ""), "\n")
}

// Hint returns a key and what it does, for a bar. It matches the keys that follow.
func Hint(label, does string, keys ...string) key.Binding {
	if keys == nil {
		keys = []string{label} // a binding without any is not shown
	}
	return key.NewBinding(key.WithKeys(keys...), key.WithHelp(label, does))
}

var hintsModel = help.Model{ShortSeparator: "  ", Styles: help.Styles{ShortKey: Panel.Strong, ShortDesc: Panel.Muted, ShortSeparator: Panel.Text}}

// Hints returns as many as fit in so many columns. The last, which is the way out, always stays.
func Hints(columns int, hints ...key.Binding) string {
	line := hintsModel.ShortHelpView(hints)
	if n := len(hints); n > 1 && lipgloss.Width(line) > columns {
		return Hints(columns, append(hints[:n-2:n-2], hints[n-1])...)
	}
	return strings.ReplaceAll(line, ansi.ResetStyle+" ", ansi.ResetStyle+Panel.Text.Render(" ")) // help leaves the space after a key bare
}

// Bar returns a row of a window's width, with text in [Panel]'s styles at each end.
func Bar(width int, left, right string) string {
	left = ansi.Truncate(left, max(width-3-lipgloss.Width(right), 0), "…")
	gap := max(width-2-lipgloss.Width(left)-lipgloss.Width(right), 0)
	edge := Panel.Text.Render(" ")
	return edge + left + Panel.Text.Render(strings.Repeat(" ", gap)) + right + edge
}

// HintBar returns a [Bar] of keys alone.
func HintBar(width int, hints ...key.Binding) string { return Bar(width, Hints(width-3, hints...), "") }

// Window returns the first of so many rows to show, moved as little as keeps one row in view.
func Window(first, rows, row int) int { return max(min(first, row), row-rows+1, 0) }
