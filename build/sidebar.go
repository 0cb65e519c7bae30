package build

import (
	"bytes"
	"html"
	"html/template"
	"path"
	"slices"
	"strings"
)

// A branch is a page or a folder, with what is below it in reading order.
type branch struct {
	Label    string
	first    *page // its own page, or else the first below it
	children []*branch
	parent   *branch
	index    int    // among its parent's children
	href     string // of first, from the root and ready for HTML
}

// URL returns the place that the branch leads to.
func (b *branch) URL() string { return b.first.URL }

// newBranches returns the tree of some pages, by URL. The home page comes
// first, and is its root. Each game's folder is a tree of its own.
func newBranches(pages []*page) map[string]*branch {
	branches := map[string]*branch{}
	var find func(url string, first *page) *branch
	find = func(url string, first *page) *branch {
		if b := branches[url]; b != nil {
			return b
		}
		folder, name := path.Split(strings.TrimSuffix(url, "/"))
		b := &branch{Label: name, first: first, href: html.EscapeString(escapePath(first.URL))}
		if folder == "" && first.Game != nil {
			b.parent = new(branch)
		} else if url != "" {
			b.parent = find(folder, first)
		}
		if b.parent != nil {
			b.index, b.parent.children = len(b.parent.children), append(b.parent.children, b)
		}
		branches[url] = b
		return b
	}
	for _, p := range pages {
		p.branch = find(p.URL, p)
		p.branch.Label = p.Title
	}
	return branches
}

// mostListed keeps a large folder from being listed whole on each of its pages.
const mostListed = 40

// The two lists are written here because a template's loops over them took a
// fifth of a large build.

// PageItems returns list items for the site's pages, open along the way to this
// one, or nothing if it is the only one.
func (v *view) PageItems() template.HTML {
	var way []*branch // from the root
	for b := v.branch; b != nil; b = b.parent {
		way = slices.Insert(way, 0, b)
	}
	if !slices.ContainsFunc(way, func(b *branch) bool { return len(b.children) > 1 || b == way[1] && len(b.children) > 0 }) {
		return ""
	}
	items := newBuffer()
	defer buffers.Put(items)
	v.writeBranches(items, way)
	return template.HTML(items.String())
}

// writeBranches lists the children of the first branch on a way.
func (v *view) writeBranches(items *bytes.Buffer, way []*branch) {
	children, start := way[0].children, 0
	if len(way) > 1 {
		start = max(min(way[1].index-mostListed/2, len(children)-mostListed), 0)
	}
	for i := max(start-1, 0); i < min(start+mostListed+1, len(children)); i++ {
		b := children[i]
		label, attributes := b.Label, ""
		isOpen := len(way) > 1 && b == way[1]
		switch {
		case i < start || i == start+mostListed:
			label = "More…"
		case b == v.branch:
			attributes = ` aria-current="page"`
		case len(b.children) > 0 && !isOpen:
			attributes = ` class="closed"`
		}
		items.WriteString(`<li><a href="` + v.Root + b.href + `"` + attributes + `>` + html.EscapeString(label) + `</a>`)
		if isOpen && len(b.children) > 0 {
			items.WriteString("<ol>")
			v.writeBranches(items, way[1:])
			items.WriteString("</ol>")
		}
		items.WriteString("</li>")
	}
}

// ContentsItems returns a list item for each of the page's headings.
func (v *view) ContentsItems() template.HTML {
	var items strings.Builder
	for _, h := range v.Contents {
		class := ""
		if h.Minor {
			class = ` class="minor"`
		}
		items.WriteString(`<li` + class + `><a href="#` + h.ID + `">` + html.EscapeString(h.Text) + `</a></li>`)
	}
	return template.HTML(items.String())
}
