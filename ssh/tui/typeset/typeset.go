// Package typeset sets a page of the site for a terminal, from goldmark's tree.
package typeset

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"

	"arcade/internal/game"
	"arcade/internal/manual"
	"arcade/internal/screen"
	"arcade/ssh/tui/paint"
	"arcade/ssh/tui/theme"
)

// A Format is what a page is set for.
type Format struct {
	Columns     int
	ASCII, Mono bool
	Printed     bool // it is for plain text, in which an address is never split
}

// A Page is set once, shared by all visitors, and never changed.
type Page struct {
	Lines    []string // with styles
	Headings []Heading
	Figures  []Figure
	Links    []Link
	Anchors  map[string]int // the line of each heading
}

// A Heading is one of level 2 or 3.
type Heading struct {
	Text        string
	Level, Line int
}

// A Figure is a position that can be played from, and the lines that show it.
type Figure struct {
	Source      *manual.Figure
	First, Last int
}

// pages holds the latest setting of each page in each format, of which there must be few.
var pages sync.Map // pageKey to setPage

type pageKey struct {
	game, title, url string
	rawHTML          bool
	Format
}

type setPage struct {
	markdown string
	get      func() *Page
}

// Set returns a page. The first time, that replays its figures.
func Set(t manual.Text, games []*game.Game, format Format) *Page {
	key := pageKey{t.Game, t.Title, t.URL, t.RawHTML, format}
	known, ok := pages.Load(key)
	if !ok || known.(setPage).markdown != t.Markdown {
		known = setPage{t.Markdown, sync.OnceValue(func() *Page { return set(t, games, format) })}
		pages.Store(key, known)
	}
	return known.(setPage).get()
}

func set(t manual.Text, games []*game.Game, format Format) *Page {
	s := &setter{Format: format, source: []byte(t.Markdown)}
	// A site that was built with other games has faults here, and its figures stay as they were written.
	d, _ := (&manual.Library{Games: games, RawHTML: t.RawHTML}).Parse(&manual.Page{Title: t.Title, Body: s.source})
	root := d.Root
	if heading, ok := root.FirstChild().(*ast.Heading); !ok || heading.Level != 1 {
		s.heading(theme.Clean(t.Title), 1)
	}
	s.page.Anchors = map[string]int{}
	s.blocks(root)
	s.page.findLinks()
	return &s.page
}

// A setter adds blocks to a page, within the margins of those that hold them.
type setter struct {
	Format
	source  []byte
	address string // of the last link in raw HTML
	page    Page
	margins []margin
	gap     bool // a blank line comes before the next
}

// A margin is what a quotation or a list's item puts before its first line, and before the rest.
type margin struct{ first, rest string }

func (s *setter) room() int {
	room := s.Columns
	for _, m := range s.margins {
		room -= lipgloss.Width(m.rest)
	}
	return max(room, 8)
}

func (s *setter) add(block string) {
	s.space()
	for line := range strings.SplitSeq(strings.ReplaceAll(block, fixedHyphen, "-"), "\n") {
		prefix := ""
		for i, m := range s.margins {
			prefix, s.margins[i].first = prefix+m.first, m.rest
		}
		s.page.Lines = append(s.page.Lines, prefix+line)
	}
}

// space adds the blank line that is due, and returns the number of the next.
func (s *setter) space() int {
	if s.gap {
		prefix := ""
		for _, m := range s.margins {
			prefix += m.rest
		}
		s.page.Lines, s.gap = append(s.page.Lines, prefix), false
	}
	return len(s.page.Lines)
}

func (s *setter) prose(text string) { s.add(strings.Join(s.wrap(text, s.room()), "\n")) }

// wrap returns lines that fit as they are painted, which for a script with spacing marks is wider than lipgloss counts.
func (s *setter) wrap(text string, room int) []string {
	if s.Printed {
		return wrapAtSpaces(ansi.Strip(text), room)
	}
	for limit := room; ; limit-- {
		lines := strings.Split(lipgloss.Wrap(text, limit, ""), "\n")
		if limit <= 1 || !slices.ContainsFunc(lines, func(line string) bool { return paint.Width(line) > max(room, lipgloss.Width(line)) }) {
			return lines
		}
	}
}

func (s *setter) within(m margin, set func()) {
	s.space()
	s.margins = append(s.margins, m)
	set()
	s.margins = s.margins[:len(s.margins)-1]
}

func (s *setter) hanging(marker string, n ast.Node) {
	s.within(margin{ink(theme.Gold).Styled(marker), strings.Repeat(" ", lipgloss.Width(marker))}, func() {
		s.blocks(n)
		if !n.HasChildren() {
			s.add("")
		}
	})
}

func (s *setter) blocks(parent ast.Node) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		before := len(s.page.Lines)
		s.block(n)
		if list, inList := parent.Parent().(*ast.List); len(s.page.Lines) > before {
			s.gap = !inList || !list.IsTight
		}
	}
}

func (s *setter) block(n ast.Node) {
	switch n := n.(type) {
	case *ast.Heading:
		s.anchor(n)
		s.heading(theme.Clean(manual.PlainText(n, s.source)), n.Level)
	case *ast.Paragraph, *ast.TextBlock:
		if text := s.inlines(n, nil); text != "" {
			s.prose(text)
		}
	case *ast.List:
		for item, number := n.FirstChild(), n.Start; item != nil; item, number = item.NextSibling(), number+1 {
			if n.IsOrdered() {
				s.hanging(strconv.Itoa(number)+". ", item)
			} else {
				s.hanging("- ", item)
			}
		}
	case *ast.Blockquote:
		s.quotation(n)
	case *ast.ThematicBreak:
		s.add(s.rule("─"))
	case *ast.FencedCodeBlock:
		s.code(string(n.Lines().Value(s.source)), string(n.Language(s.source)))
	case *ast.CodeBlock:
		s.code(string(n.Lines().Value(s.source)), "")
	case *ast.HTMLBlock:
		s.htmlBlock(n)
	case *east.DefinitionList:
		s.definitions(n)
	case *east.Table:
		s.markdownTable(n)
	case *east.FootnoteList:
		s.add(s.rule("─"))
		s.blocks(n)
	case *east.Footnote:
		s.hanging("["+strconv.Itoa(n.Index)+"] ", n)
	case *manual.Embed:
		if n.Table != nil {
			s.gameTable(*n.Table)
		}
	case *manual.Figure:
		s.figure(n)
	default:
		s.blocks(n)
	}
}

func (s *setter) definitions(list ast.Node) {
	for n := list.FirstChild(); n != nil; n = n.NextSibling() {
		if n.Kind() == east.KindDefinitionTerm {
			s.prose(s.inlines(n, ansi.Style{}.Bold()))
		} else {
			s.within(margin{"    ", "    "}, func() { s.blocks(n) })
		}
	}
}

func ink(c screen.Color) ansi.Style { return ansi.Style{}.ForegroundColor(theme.Color(c)) }

func (s *setter) rule(of string) string {
	return ink(theme.Steel).Styled(strings.Repeat(of, s.room()))
}

func (s *setter) heading(text string, level int) {
	if line := s.space(); level == 2 || level == 3 {
		s.page.Headings = append(s.page.Headings, Heading{text, level, line})
	}
	switch style := ink(theme.Gold).Bold(); level {
	case 1:
		s.prose(style.Styled(strings.ToUpper(text)))
		s.add(s.rule("═"))
	case 2:
		s.prose(style.Styled(text))
		s.add(s.rule("─"))
	default:
		s.prose(ink(theme.Cyan).Bold().Styled(text))
	}
	s.gap = true
}

var alertColors = map[string]screen.Color{
	"": theme.Steel, "Note": theme.Cyan, "Tip": theme.Green, "Important": theme.Gold, "Warning": theme.Gold, "Caution": theme.Rose, "Tab": theme.Mist,
}

func (s *setter) quotation(n *ast.Blockquote) {
	alert := manual.AlertOf(n)
	style := ink(alertColors[alert.Kind])
	bar := style.Styled("│") + " "
	s.within(margin{bar, bar}, func() {
		if alert.Title != "" {
			s.prose(style.Bold().Styled(theme.Clean(alert.Title)))
		}
		s.blocks(n)
	})
}
