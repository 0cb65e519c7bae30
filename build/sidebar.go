package build

import (
	"bytes"
	"html"
	"html/template"
	"slices"
)

// The lists are written here because a template's loops over them took a fifth of a large build.

// PageItems returns list items for the site's pages, open along the way to this
// one, or nothing if it is the only one.
func (v *view) PageItems() template.HTML {
	var way []*branch // from the root
	for b := v.branch; b != nil; b = b.parent {
		way = slices.Insert(way, 0, b)
	}
	top := way[0].children
	if len(top) == 0 || len(top) == 1 && top[0] == v.branch && len(top[0].children) == 0 {
		return ""
	}
	items := bytes.NewBuffer(make([]byte, 0, 8<<10))
	v.writeBranches(items, way[0], way)
	return v.verbatim(items.Bytes())
}

// writeBranches lists the children of a branch, and theirs if they are open or on the way to the page.
func (v *view) writeBranches(items *bytes.Buffer, parent *branch, way []*branch) {
	write := func(parts ...string) {
		for _, part := range parts {
			items.WriteString(part)
		}
	}
	for _, b := range parent.children {
		isOpen := len(b.children) > 0 && (b.staysOpen || slices.Contains(way, b))
		attributes, root := "", v.Root
		if b == v.branch {
			attributes = ` aria-current="page"`
		} else if len(b.children) > 0 && !isOpen {
			attributes = ` class="closed"`
		}
		if b.isElsewhere {
			root = ""
		} else if root == "" && b.href == "" {
			root = "./"
		}
		switch {
		case b.isPart && isOpen:
			write(`<li class="part"><strong>`, b.label, `</strong>`)
		case b.first == nil && !b.isElsewhere:
			write(`<li><span>`, b.label, `</span>`)
		default:
			write(`<li><a href="`, root, b.href, `"`, attributes, `>`, b.label, `</a>`)
		}
		if isOpen {
			write("<ol>")
			v.writeBranches(items, b, way)
			write("</ol>")
		}
		write("</li>")
	}
}

// Others returns list items for the home page: the top of the tree that is not a game's.
func (v *view) Others() template.HTML {
	var items bytes.Buffer
	v.writeBranches(&items, v.tree, nil)
	return v.verbatim(items.Bytes())
}

// ContentsItems returns a list item for each of the page's headings.
func (v *view) ContentsItems() template.HTML {
	var items bytes.Buffer
	for _, h := range v.Contents {
		class := ""
		if h.Minor {
			class = ` class="minor"`
		}
		items.WriteString(`<li` + class + `><a href="#` + h.ID + `">` + html.EscapeString(h.Text) + `</a></li>`)
	}
	return v.verbatim(items.Bytes())
}
