package tui

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"arcade/internal/screen"
)

const (
	night screen.Color = 0x101122
	panel screen.Color = 0x1d2040
	gold  screen.Color = 0xffc933
)

var (
	plain   = screen.Style{Fg: 0xe7e6f4, Bg: night}
	muted   = screen.Style{Fg: 0xa5a7c6, Bg: night}
	strong  = screen.Style{Fg: gold, Bg: night, Bold: true}
	focused = strong.Inverted()
	warning = screen.Style{Fg: 0xff9aa5, Bg: night, Bold: true}
)

func on(background screen.Color, style screen.Style) screen.Style {
	style.Bg = background
	return style
}

func width(text string) int { return ansi.StringWidth(text) }

// write is [screen.Grid.Text] for text in any script. A cell holds one
// character, so marks that combine with it are left out.
func write(g *screen.Grid, x, y int, text string, style screen.Style) int {
	for _, r := range text {
		columns := 1
		if r > '~' {
			columns = width(string(r))
		}
		if columns > 0 {
			g.Set(x, y, r, style)
		}
		if columns == 2 {
			g.Set(x+1, y, screen.Covered, style)
		}
		x += columns
	}
	return x
}

func wrap(text string, columns int) []string {
	if text == "" {
		return nil
	}
	return strings.Split(ansi.Wrap(text, columns, ""), "\n")
}

// writeHints writes pairs of a key and what it does, in the middle of a row.
func writeHints(g *screen.Grid, y int, pairs ...string) {
	g.Fill(0, y, g.Width, 1, ' ', on(panel, plain))
	x := (g.Width - width(strings.Join(pairs, " ")) - len(pairs) + 2) / 2
	for i := 0; i < len(pairs); i += 2 {
		x = write(g, x, y, pairs[i], on(panel, strong))
		x = write(g, x+1, y, pairs[i+1], on(panel, muted)) + 3
	}
}
