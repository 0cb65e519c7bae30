package typeset

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/yuin/goldmark/ast"

	"arcade/internal/manual"
)

// A Link leads to a page of the site, or to a heading.
type Link struct {
	To    string // as it was written
	Spans []Span // one for each line that its text is on
}

// A Span is the columns of a line from Start up to End.
type Span struct{ Line, Start, End int }

const linkPrefix = "\x1b]8;;"

// markLink puts a link's text between markers, which survive wrapping and which findLinks takes out again.
func (s *setter) markLink(text, to string) string {
	s.page.Links = append(s.page.Links, Link{To: to})
	return ansi.SetHyperlink(strconv.Itoa(len(s.page.Links)-1)) + text + ansi.ResetHyperlink()
}

// findLinks notes where the markers have ended up. A link whose text is not shown is dropped.
func (p *Page) findLinks() {
	for y, line := range p.Lines {
		parts := strings.Split(line, linkPrefix)
		p.Lines[y] = parts[0]
		for _, part := range parts[1:] {
			number, text, _ := strings.Cut(part, "\a")
			start := ansi.StringWidth(p.Lines[y])
			p.Lines[y] += text
			if i, err := strconv.Atoi(number); err == nil && ansi.StringWidth(text) > 0 {
				p.Links[i].Spans = append(p.Links[i].Spans, Span{y, start, start + ansi.StringWidth(text)})
			}
		}
	}
	p.Links = slices.DeleteFunc(p.Links, func(link Link) bool { return link.Spans == nil })
}

// anchor gives the heading that comes next the name that it has on the site.
func (s *setter) anchor(n *ast.Heading) {
	base := manual.Slug(manual.PlainText(n, s.source))
	if own, ok := n.LastChild().(*manual.Anchor); ok {
		base = strings.ToLower(own.ID)
	}
	name := base
	for repeat := 1; s.hasAnchor(name); repeat++ {
		name = base + "-" + strconv.Itoa(repeat)
	}
	s.page.Anchors[name] = s.space()
}

func (s *setter) hasAnchor(name string) bool {
	_, taken := s.page.Anchors[name]
	return taken
}
