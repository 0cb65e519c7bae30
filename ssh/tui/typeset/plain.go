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

// Plain returns pages as text, in ASCII unless the environment's locale is UTF-8.
// It also reports whether that has turned any character into a question mark.
func Plain(texts []manual.Text, games []*game.Game, env []string) (plain string, hasLost bool) {
	var pages []string
	for _, text := range texts {
		var b strings.Builder
		for _, line := range Set(text, games, Format{Columns: 78, ASCII: true, Mono: true, Printed: true}).Lines {
			b.WriteString(strings.TrimRight(ansi.Strip(line), " ") + "\n")
		}
		pages = append(pages, b.String())
	}
	ascii := paint.Guess(append([]string{"TERM=xterm", "LANG=C"}, env...)).ASCII
	plain = strings.Map(func(r rune) rune {
		if r == '\n' || !ascii && unicode.IsGraphic(r) {
			return r
		}
		nearest := screen.ASCII(r)
		hasLost = hasLost || ascii && nearest == '?' && r != '?'
		return nearest
	}, strings.Join(pages, "\n"))
	return plain, hasLost
}

// wrapAtSpaces lets an address run past the margin, so that it can be copied. Any other word that is too long is cut.
func wrapAtSpaces(text string, room int) (lines []string) {
	for paragraph := range strings.SplitSeq(text, "\n") {
		line := ""
		for word := range strings.SplitSeq(paragraph, " ") {
			parts := []string{word}
			if !strings.Contains(word, "://") && !strings.Contains(word, "www.") && !strings.Contains(word, "@") {
				parts = strings.Split(ansi.Hardwrap(word, room, true), "\n")
			}
			for i, part := range parts {
				switch {
				case line == "":
					line = part
				case i == 0 && paint.Width(line)+1+paint.Width(part) <= room:
					line += " " + part
				default:
					lines, line = append(lines, line), part
				}
			}
		}
		lines = append(lines, line)
	}
	return lines
}
