package build

import (
	"html"
	"html/template"
	"strings"
)

// These two lists are written here because a template's loops over them took a
// fifth of a large build.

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

// SiblingItems returns a list item for each of the pages around this one.
func (v *view) SiblingItems() template.HTML {
	var items strings.Builder
	for _, p := range v.Siblings {
		current := ""
		if p == v.page {
			current = ` aria-current="page"`
		}
		items.WriteString(`<li><a href="` + html.EscapeString(v.Href(p.URL)) + `"` + current + `>` + html.EscapeString(p.Title) + `</a></li>`)
	}
	return template.HTML(items.String())
}
