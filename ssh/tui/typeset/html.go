package typeset

import (
	"net/url"
	"regexp"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/yuin/goldmark/ast"
	"golang.org/x/net/html"

	"arcade/internal/manual"
	"arcade/ssh/tui/theme"
)

var spaces = regexp.MustCompile(`\s+`)

// openingMarks stand for the tags whose meaning would otherwise be lost: 2<sup>8</sup> is not 28.
var openingMarks = map[string]string{"sup": "^", "sub": "_", "li": "\n- "}

// html returns what the site shows of raw HTML, with a new line for each break or block.
func (s *setter) html(pieces []*manual.Piece, style ansi.Style) string {
	var b strings.Builder
	inPre, inRow := false, false
	muted := style.ForegroundColor(theme.Color(theme.Mist))
	for _, p := range pieces {
		mark, hasMark := openingMarks[p.Data]
		isEnd, isCell := p.Type == html.EndTagToken, p.Data == "td" || p.Data == "th"
		switch {
		case p.Type == html.TextToken && inPre:
			for line := range strings.Lines(p.Data) {
				b.WriteString(run(strings.TrimSuffix(line, "\n"), style) + "\n")
			}
		case p.Type == html.TextToken:
			b.WriteString(run(spaces.ReplaceAllString(p.Data, " "), style))
		case !p.IsTag():
		case p.Data == "img":
			b.WriteString(run(picture(p.Attribute("alt")), style))
		case p.Data == "a" && !isEnd:
			s.address = p.Attribute("href")
		case p.Data == "a":
			if address, err := url.Parse(s.address); err == nil && address.IsAbs() {
				b.WriteString(run(" <"+s.address+">", muted))
			}
		case isCell && !isEnd:
			if inRow {
				b.WriteString(" | ")
			}
			inRow = true
		case hasMark && !isEnd:
			b.WriteString(mark)
		case p.BreaksLine() && !isCell:
			b.WriteString("\n")
			inPre, inRow = p.Data == "pre" && !isEnd, inRow && p.Data != "tr"
		}
	}
	return b.String()
}

// htmlBlock sets a block of raw HTML, with its tables in columns.
func (s *setter) htmlBlock(n ast.Node) {
	pieces, done := manual.Pieces(n), 0
	for i := range pieces {
		if t, ok := readTable(pieces[i:]); ok {
			s.htmlLines(pieces[done:i])
			s.htmlTable(t)
			done = i + t.length
		}
	}
	s.htmlLines(pieces[done:])
}

func (s *setter) htmlLines(pieces []*manual.Piece) {
	for _, line := range s.trimmedLines(pieces) {
		s.prose(line)
	}
}

func (s *setter) trimmedLines(pieces []*manual.Piece) (lines []string) {
	for line := range strings.Lines(s.html(pieces, nil)) {
		if text := strings.TrimSpace(line); text != "" {
			lines = append(lines, text)
		}
	}
	return lines
}
