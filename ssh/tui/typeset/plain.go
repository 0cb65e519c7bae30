package typeset

import (
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"arcade/internal/game"
	"arcade/internal/manual"
	"arcade/internal/screen"
	"arcade/ssh/tui/paint"
)

// Plain returns all the pages of a game's manual as text, in ASCII unless the
// environment's locale is UTF-8.
func Plain(id string, texts []manual.Text, games []*game.Game, env []string) string {
	var pages []string
	for _, text := range texts {
		if text.Game == id {
			var b strings.Builder
			for _, line := range Set(text, games, Format{Columns: 78, ASCII: true, Mono: true}).Lines {
				b.WriteString(strings.TrimRight(ansi.Strip(line), " ") + "\n")
			}
			pages = append(pages, b.String())
		}
	}
	ascii := paint.Guess(append([]string{"TERM=xterm", "LANG=C"}, env...)).ASCII
	return strings.Map(func(r rune) rune {
		if r != '\n' && (ascii || !unicode.IsGraphic(r)) {
			return screen.ASCII(r)
		}
		return r
	}, strings.Join(pages, "\n"))
}
