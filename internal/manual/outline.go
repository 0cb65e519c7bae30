package manual

import (
	"cmp"
	"net/url"
	"path"
	"slices"
	"strings"
)

// An Entry is a line of the contents tree that an author gives in SUMMARY.md or mkdocs.yml.
type Entry struct {
	Label    string
	Page     *Page  // nil for a part, a section, a chapter that is not written yet, or another site
	Anchor   string // of a heading in the page
	Address  string // on another site
	IsPart   bool   // it is a title over its children
	Children []*Entry
}

// A Row is an [Entry] as the terminal's reader is given it.
type Row struct {
	Label string  `json:"label"`
	Depth int     `json:"depth,omitempty"`
	URL   *string `json:"url,omitempty"` // of its page, if it has one
}

// An outliner makes entries from the lines of one file.
type outliner struct {
	library *Library
	file    string
	folder  string           // from which its links lead
	byPlace map[string]*Page // by the URL that a file's name gives
}

// readOutline takes SUMMARY.md out of the pages, unless it lists none of them. It outranks MkDocs's nav.
func (l *Library) readOutline(config *mkDocs) {
	byPlace := map[string]*Page{}
	for _, p := range l.Pages {
		byPlace[p.Place], byPlace[URL(p.Path)] = p, p
	}
	if summary := byPlace[URL(SummaryFile)]; summary != nil && path.Dir(summary.Path) == "." {
		delete(byPlace, summary.Place)
		entries := outliner{l, summary.Path, ".", byPlace}.readSummary(summary)
		if len(pagesOf(entries)) > 0 {
			l.Outline = entries
			l.Pages = slices.DeleteFunc(l.Pages, func(p *Page) bool { return p == summary })
			return
		}
		l.warn(summary.Path, 0, "this links to no page, so it is published as a page and not read as the contents")
	}
	if config != nil {
		entries := outliner{l, config.name, config.docsDir, byPlace}.readNav(&config.Nav, 0)
		if len(pagesOf(entries)) > 0 {
			l.Outline = entries
		}
	}
}

// entries returns the entry for a link. If the link leads nowhere, its children take its place, and
// its label is dropped: that may be the title of a draft.
func (o outliner) entries(label, written string, line int, children []*Entry) []*Entry {
	e := &Entry{Label: label, Children: children}
	if written == "" {
		return []*Entry{e}
	}
	name, anchor, _ := strings.Cut(strings.ReplaceAll(written, `\`, "/"), "#")
	if u, err := url.Parse(written); err == nil && (u.Scheme == "http" || u.Scheme == "https") {
		e.Label, e.Address = cmp.Or(label, written), written
		return []*Entry{e}
	}
	if unescaped, err := url.PathUnescape(name); err == nil {
		name = unescaped
	}
	place := path.Join(o.folder, name)
	if IsMarkdown(place) {
		e.Page = o.byPlace[URL(place)]
	} else {
		e.Page = o.byPlace[URL(path.Join(place, "index.md"))]
	}
	if e.Page == nil {
		if o.library.Filter.OmissionAt(place) == nil { // which has been reported
			o.library.warn(o.file, line, "there is no page %q, so this entry is left out of the contents", written)
		}
		return children
	}
	e.Anchor = anchor
	if anchor == "" && e.Page.URL != "" {
		e.Page.Title = cmp.Or(e.Page.Title, label)
	}
	return []*Entry{e}
}

// Name returns the entry's label, or else its page's title.
func (e *Entry) Name() string {
	if e.Label != "" || e.Page == nil {
		return e.Label
	}
	return cmp.Or(e.Page.Title, "Home")
}

// pagesOf returns the pages of a tree in reading order. A page may come more than once.
func pagesOf(entries []*Entry) (pages []*Page) {
	for _, e := range entries {
		if e.Page != nil {
			pages = append(pages, e.Page)
		}
		pages = append(pages, pagesOf(e.Children)...)
	}
	return pages
}

// markListed gives each page its rank in the outline, and marks the others as unlisted. The home
// page is always listed, and so is the manual of a game that the outline does not mention.
func (l *Library) markListed() {
	if l.Outline == nil {
		return
	}
	mentioned := map[string]bool{}
	for i, p := range pagesOf(l.Outline) {
		p.rank = cmp.Or(p.rank, i+1)
		if p.Game != nil {
			mentioned[p.Game.ID] = true
		}
	}
	for _, p := range l.Pages {
		p.Unlisted = p.rank == 0 && p.URL != "" && (p.Game == nil || mentioned[p.Game.ID])
	}
}

// Rows returns the contents for the terminal's reader, or nil if the author has given no tree.
func (l *Library) Rows() (rows []Row) {
	if l.Outline == nil {
		return nil
	}
	if len(l.Pages) == 0 || l.Pages[0].URL != "" || !l.Pages[0].InOutline() {
		rows = append(rows, Row{Label: l.Title, URL: new("")})
	}
	for _, p := range l.Pages {
		if p.Game != nil && !p.InOutline() && !p.Unlisted {
			rows = append(rows, Row{p.Title, strings.Count(p.Place, "/") - 1, new(p.URL)})
		}
	}
	return appendRows(rows, l.Outline, 0)
}

func appendRows(rows []Row, entries []*Entry, depth int) []Row {
	for _, e := range entries {
		row := Row{Label: e.Name(), Depth: depth}
		if e.Page != nil {
			row.URL = new(e.Page.URL)
		}
		rows = appendRows(append(rows, row), e.Children, depth+1)
	}
	return rows
}

// InOutline reports whether the author's contents tree lists the page.
func (p *Page) InOutline() bool { return p.rank > 0 }
