package typeset

import (
	"image"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"
	"github.com/charmbracelet/x/ansi"

	"arcade/internal/client/cabinet"
	"arcade/internal/game"
	"arcade/internal/manual"
	"arcade/internal/screen"
	"arcade/ssh/tui/theme"
)

// verbatim adds lines that must not be wrapped, set in from the margin as far as the longest allows.
func (s *setter) verbatim(block string) {
	indent := strings.Repeat(" ", max(min(4, s.room()-lipgloss.Width(block)), 0))
	s.within(margin{indent, indent}, func() { s.add(block) })
}

var tokenColors = map[chroma.TokenType]screen.Color{
	chroma.Keyword: theme.Gold, chroma.Comment: theme.Mist, chroma.Literal: theme.Green, chroma.Generic: theme.Cyan,
}

func (s *setter) code(text, language string) {
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	for i, line := range lines {
		lines[i] = theme.Clean(expandTabs(line))
	}
	text = strings.Join(lines, "\n")
	if language != "" && !s.Mono {
		text = highlight(text, language)
	}
	s.verbatim(text)
}

func expandTabs(line string) string {
	const stop = 4
	parts := strings.Split(line, "\t")
	for i, part := range parts[:len(parts)-1] {
		parts[i] += strings.Repeat(" ", stop-lipgloss.Width(part)%stop)
	}
	return strings.Join(parts, "")
}

func highlight(text, language string) string {
	lexer := lexers.Get(language)
	if lexer == nil {
		return text
	}
	tokens, err := chroma.Tokenise(lexer, nil, text)
	if err != nil {
		return text
	}
	var b strings.Builder
	for _, token := range tokens {
		var style ansi.Style
		if c, ok := tokenColors[token.Type.Category()]; ok {
			style = ink(c)
		}
		for i, part := range strings.Split(token.Value, "\n") {
			if i > 0 {
				b.WriteByte('\n')
			}
			b.WriteString(run(part, style))
		}
	}
	return strings.TrimRight(b.String(), "\n")
}

// figure has the game's own view draw a position, as it would in the smallest window.
func (s *setter) figure(n *manual.Figure) {
	surface := game.Surface{Width: 80, Height: 23, Terminal: true, ASCII: s.ASCII, Mono: s.Mono}
	first := s.space()
	s.verbatim(styled(cabinet.Still(n.Match, surface).Display.Grid()))
	if n.Lesson == nil {
		s.prose(run(n.Caption, ink(theme.Mist)))
	} else {
		s.page.Anchors[n.Anchor()] = first
		s.prose(run("Lesson: "+n.Caption+". "+n.Lesson.Advice, ansi.Style{}.Bold()))
	}
	s.page.Figures = append(s.page.Figures, Figure{n, first, len(s.page.Lines) - 1})
}

// styled returns the part of a grid that has anything in it.
func styled(g *screen.Grid) string {
	var used image.Rectangle
	for y := range g.Height {
		for x, c := range g.Row(y) {
			if c.Rune != ' ' || c.Inverse || c.Bg != g.At(0, 0).Bg {
				used = used.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	var lines []string
	for y := used.Min.Y; y < used.Max.Y; y++ {
		var line strings.Builder
		for row := g.Row(y)[used.Min.X:used.Max.X]; len(row) > 0; {
			var text []rune
			style := row[0].Style
			for ; len(row) > 0 && row[0].Style == style; row = row[1:] {
				text = append(text, row[0].Rune)
			}
			pen := ink(style.Fg).BackgroundColor(theme.Color(style.Bg)).Underline(style.Underline).Reverse(style.Inverse)
			if style.Bold {
				pen = pen.Bold()
			}
			line.WriteString(run(string(text), pen))
		}
		lines = append(lines, line.String())
	}
	return strings.Join(lines, "\n")
}
