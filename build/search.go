package build

import (
	"cmp"
	"strings"

	"github.com/yuin/goldmark/ast"

	"arcade/internal/manual"
)

// searchFile is read by site/web/search.ts. It holds the pages' whole text, and
// no index: the browser scans a few megabytes faster than a key is typed.
const searchFile = "search.json"

type searchEntry struct {
	URL      string    `json:"url"`
	Title    string    `json:"title"`
	Sections []section `json:"sections"`
}

// A section is a heading and the text under it.
type section struct {
	ID      string `json:"id"`
	Heading string `json:"heading"`
	Text    string `json:"text"`
}

func sectionsOf(doc *manual.Document) []section {
	var (
		sections []section
		current  section
	)
	text := newBuffer()
	defer buffers.Put(text)
	for n := doc.Root.FirstChild(); ; n = n.NextSibling() {
		if n != nil && n.Kind() != ast.KindHeading {
			manual.WritePlain(text, n, doc.Source)
			continue
		}
		current.Text = manual.Squeeze(text.Bytes())
		sections = append(sections, current)
		if n == nil {
			return sections
		}
		id, _ := n.AttributeString("id")
		current = section{ID: id.(string), Heading: manual.PlainText(n, doc.Source)}
		text.Reset()
	}
}

// summary returns a page's opening words, for a page without a description.
func summary(sections []section) string {
	const most = 150
	for _, s := range sections {
		if len(s.Text) > most {
			return strings.ToValidUTF8(s.Text[:cmp.Or(max(strings.LastIndexByte(s.Text[:most], ' '), 0), most)], "") + "…"
		} else if s.Text != "" {
			return s.Text
		}
	}
	return ""
}

func (l listings) writeSearchIndex() error {
	return l.addArray(searchFile, func(p *page) *[]byte { return &p.entry })
}
