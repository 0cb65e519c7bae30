package build

import (
	"bytes"
	"cmp"
	"encoding/json"
	"strings"

	"github.com/yuin/goldmark/ast"

	"arcade/internal/manual"
)

// searchFile is read by site/web/search.ts. It holds the pages' whole text, and
// no index: the browser scans a few megabytes faster than a key is typed.
const searchFile = "search.json"

// A section is a heading and the text under it.
type section struct {
	ID      string `json:"id"`
	Heading string `json:"heading"`
	Text    string `json:"text"`
}

func sectionsOf(doc *manual.Document) []section {
	sections := []section{{}}
	var texts []string
	finish := func() { sections[len(sections)-1].Text, texts = strings.Join(texts, " "), texts[:0] }
	for n := doc.Root.FirstChild(); n != nil; n = n.NextSibling() {
		text := manual.PlainText(n, doc.Source)
		if id, _ := n.AttributeString("id"); n.Kind() == ast.KindHeading {
			finish()
			sections = append(sections, section{ID: id.(string), Heading: text})
		} else if text != "" {
			texts = append(texts, text)
		}
	}
	finish()
	return sections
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

func (r *release) writeSearchIndex() error {
	type entry struct {
		URL      string    `json:"url"`
		Title    string    `json:"title"`
		Sections []section `json:"sections"`
	}
	// A page at a time, so that the text is never in memory twice over.
	size := 0
	for _, p := range r.pages {
		for _, s := range p.sections {
			size += len(s.Text) + 2*len(s.Heading) + 100
		}
	}
	index := bytes.NewBuffer(append(make([]byte, 0, size), '['))
	encoder := json.NewEncoder(index)
	encoder.SetEscapeHTML(false)
	for _, p := range r.pages {
		if p.sections == nil {
			continue
		}
		if index.Len() > 1 {
			index.WriteByte(',')
		}
		if err := encoder.Encode(entry{escapePath(p.URL), cmp.Or(p.Title, r.settings.Title), p.sections}); err != nil {
			return err
		}
		p.sections = nil
	}
	return r.out.add(searchFile, append(index.Bytes(), ']'))
}
