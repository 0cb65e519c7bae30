package manual

import (
	"regexp"
	"slices"

	"github.com/yuin/goldmark/ast"
)

// SummaryFile lists a book's chapters, for mdBook and GitBook.
const SummaryFile = "SUMMARY.md"

// readSummary makes a part of each heading but the file's title. A rule ends a part, and
// so does a link outside the lists that comes after them.
func (o outliner) readSummary(summary *Page) (entries []*Entry) {
	d, _ := o.library.parse(summary) // past a limit it has no entries, and is then reported as a page
	title := openingHeading(d.Root, d.Source)
	var part *Entry
	for n := d.Root.FirstChild(); n != nil; n = n.NextSibling() {
		var found []*Entry
		switch n.Kind() {
		case ast.KindHeading:
			if n != title {
				part = &Entry{Label: PlainText(n, d.Source), IsPart: true}
				entries = append(entries, part)
			}
		case ast.KindThematicBreak:
			if part != nil && len(part.Children) > 0 {
				part = nil
			}
		case ast.KindList:
			found = o.readList(d, n)
		case ast.KindParagraph:
			found = o.readLinks(d, n, nil)
			if found == nil && linksIn(n) == nil {
				o.warnOfText(d, n)
			} else if part != nil && len(part.Children) > 0 {
				part = nil
			}
		default:
			o.warnOfText(d, n)
		}
		if part != nil {
			part.Children = append(part.Children, found...)
		} else {
			entries = append(entries, found...)
		}
	}
	return slices.DeleteFunc(entries, func(e *Entry) bool { return e.IsPart && len(e.Children) == 0 })
}

func (o outliner) warnOfText(d *Document, n ast.Node) {
	if PlainText(n, d.Source) != "" {
		o.library.warn(o.file, d.Line(n), "this is not a link, a list or a heading, so it is left out of the contents")
	}
}

func (o outliner) readList(d *Document, list ast.Node) (entries []*Entry) {
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		var (
			text     ast.Node
			children []*Entry
		)
		for n := item.FirstChild(); n != nil; n = n.NextSibling() {
			switch {
			case n.Kind() == ast.KindList:
				children = append(children, o.readList(d, n)...)
			case n == item.FirstChild():
				text = n
			case linksIn(n) != nil:
				children = append(children, o.readLinks(d, n, nil)...)
			default:
				o.warnOfText(d, n)
			}
		}
		switch {
		case text == nil:
			entries = append(entries, children...)
		case linksIn(text) != nil:
			entries = append(entries, o.readLinks(d, text, children)...)
		default:
			entries = append(entries, o.readUnlinked(d, text, children)...)
		}
	}
	return entries
}

// readUnlinked returns a section's title, or a link whose path has spaces, which markdown takes for text.
func (o outliner) readUnlinked(d *Document, n ast.Node, children []*Entry) []*Entry {
	label := PlainText(n, d.Source)
	if match := linkWithSpaces.FindStringSubmatch(label); match != nil {
		return o.entries(match[1], match[2], d.Line(n), children)
	}
	if len(children) == 0 {
		o.warnOfText(d, n)
		return nil
	}
	return o.entries(label, "", d.Line(n), children)
}

var linkWithSpaces = regexp.MustCompile(`\A\[(.*)\]\((.*)\)\z`)

// readLinks returns an entry for each link in a block. The children are those of the last.
func (o outliner) readLinks(d *Document, block ast.Node, children []*Entry) (entries []*Entry) {
	links := linksIn(block)
	for i, link := range links {
		var below []*Entry
		if i == len(links)-1 {
			below = children
		}
		entries = append(entries, o.entries(PlainText(link, d.Source), string(Unescape(link.Destination)), d.Line(link), below)...)
	}
	return entries
}

func linksIn(n ast.Node) (links []*ast.Link) {
	if link, ok := n.(*ast.Link); ok {
		return []*ast.Link{link}
	}
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		links = append(links, linksIn(child)...)
	}
	return links
}
