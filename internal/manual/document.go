package manual

import (
	"bytes"
	"errors"
	"html"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/util"
)

// A Document is a parsed page.
type Document struct {
	*Page
	Source []byte
	Root   ast.Node

	Refused  bool    // it is past a limit, and the tree is empty
	Warnings []error // of text that is not in the tree

	library *Library
	lessons []*Figure
	headed  bool  // the source opens with the title
	starts  []int // of each line and of the end, once they are needed
}

// Parse reads a page. An opening heading that is the page's title is left out
// of the tree. The error has every fault, and the document all that could be read.
func (l *Library) Parse(p *Page) (*Document, error) {
	d, err := l.parse(p)
	if err != nil {
		return d, err
	}
	d.warnOfDirectives()
	d.warnOfNotations()
	root := d.Root
	if heading := openingHeading(root, d.Source); heading != nil && PlainText(heading, d.Source) == p.Title {
		for _, anchor := range anchorsIn(heading) {
			root.InsertBefore(root, heading, anchor)
		}
		root.RemoveChild(root, heading)
		d.headed = true
	}
	return d, errors.Join(d.findInserts(root)...)
}

// parse returns a page's whole tree. The error is for a page that is past a limit.
func (l *Library) parse(p *Page) (*Document, error) {
	root, tally := parse(p.Body)
	d := &Document{Page: p, Source: p.Body, Root: root, library: l}
	if r := tally.refusal; r != nil {
		d.Refused = true
		return d, l.Folder.Errorf(p.Path, d.LineAt(r.offset), "%s", r.text)
	}
	for _, r := range tally.dropped {
		d.Warnings = append(d.Warnings, l.Folder.Errorf(p.Path, d.LineAt(r.offset), "%s", r.text))
	}
	readHTML(root, d.Source, l.RawHTML)
	return d, nil
}

// openingHeading returns the first-level heading that has only rules and comments before it, or nil.
func openingHeading(root ast.Node, source []byte) *ast.Heading {
	for n := root.FirstChild(); n != nil; n = n.NextSibling() {
		if heading, ok := n.(*ast.Heading); ok && heading.Level == 1 {
			return heading
		}
		if block, ok := n.(*ast.HTMLBlock); n.Kind() != ast.KindThematicBreak && !(ok && IsComment(RawBlock(block, source))) {
			break
		}
	}
	return nil
}

// Line returns the line of the file on which a node begins.
func (d *Document) Line(n ast.Node) int {
	for n.Pos() < 0 && n.Parent() != nil {
		n = n.Parent()
	}
	return d.LineAt(max(n.Pos(), 0))
}

// LineAt returns the line of the file that an offset in the source is on. For included text, that is the line of the include.
func (d *Document) LineAt(offset int) int {
	line, _ := slices.BinarySearch(d.lineStarts(), offset+1)
	if len(d.lines) > 0 {
		return d.lines[min(line, len(d.lines))-1]
	}
	return line
}

func (d *Document) lineStarts() []int {
	if d.starts == nil {
		d.starts = []int{0}
		for line := range bytes.Lines(d.Source) {
			d.starts = append(d.starts, d.starts[len(d.starts)-1]+len(line))
		}
	}
	return d.starts
}

// Errorf returns an error that begins with the file and line of a node.
func (d *Document) Errorf(n ast.Node, format string, args ...any) error {
	return d.library.Folder.Errorf(d.Path, d.Line(n), format, args...)
}

// PlainText returns what a node says, without markup and with single spaces.
func PlainText(n ast.Node, source []byte) string {
	var b bytes.Buffer
	WritePlain(&b, n, source)
	return Squeeze(b.Bytes())
}

// Squeeze returns text with single spaces between its words, and overwrites it.
func Squeeze(text []byte) string {
	n, last := 0, byte(' ')
	for _, c := range text {
		c = max(c, ' ')
		text[n] = c
		if c != ' ' || last != ' ' {
			n++
		}
		last = c
	}
	return string(bytes.TrimSuffix(text[:n], []byte(" ")))
}

// WritePlain writes what a node says, without markup.
func WritePlain(b *bytes.Buffer, n ast.Node, source []byte) {
	switch n := n.(type) {
	case *ast.Text:
		value := n.Value(source)
		if !n.IsRaw() && bytes.ContainsAny(value, `\&`) {
			value = Unescape(value)
		}
		b.Write(value)
		if n.SoftLineBreak() || n.HardLineBreak() {
			b.WriteByte(' ')
		}
	case *ast.String:
		b.Write(n.Value)
	case *ast.AutoLink:
		b.Write(n.Label(source))
	case *ast.RawHTML, *ast.HTMLBlock:
		writePieces(b, Pieces(n))
	case *ast.CodeBlock, *ast.FencedCodeBlock:
		b.Write(n.Lines().Value(source))
	case *Figure:
		b.WriteString(n.Caption)
		if n.Lesson != nil {
			b.WriteString(" " + n.Lesson.Advice)
		}
	case *Embed:
		if n.Table != nil {
			b.WriteString(strings.Join(slices.Concat(n.Table.Rows...), " "))
		}
	}
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		WritePlain(b, child, source)
	}
	if n.Type() == ast.TypeBlock || n.Kind() == east.KindTableCell {
		b.WriteByte(' ')
	}
}

// Unescape resolves markdown's backslashes and character references.
func Unescape(value []byte) []byte {
	var out strings.Builder
	start := 0
	for i := 0; i+1 < len(value); i++ {
		if value[i] == '\\' && util.IsPunct(value[i+1]) {
			out.WriteString(references(value[start:i]))
			out.WriteByte(value[i+1])
			i++
			start = i + 1
		}
	}
	return []byte(out.String() + references(value[start:]))
}

func references(value []byte) string {
	if bytes.IndexByte(value, ';') < 0 {
		return string(value) // markdown, unlike HTML, insists on the semicolon
	}
	return html.UnescapeString(string(value))
}

// IsComment reports whether a piece of raw HTML is a comment and nothing more.
func IsComment(raw []byte) bool {
	raw = bytes.TrimSpace(raw)
	return bytes.HasPrefix(raw, []byte("<!--")) && bytes.Index(raw, []byte("-->")) == len(raw)-len("-->")
}

// RawBlock returns the whole of a block of raw HTML.
func RawBlock(block *ast.HTMLBlock, source []byte) []byte {
	raw := block.Lines().Value(source)
	if block.HasClosure() {
		raw = append(raw[:len(raw):len(raw)], block.ClosureLine.Value(source)...)
	}
	return raw
}

// headingTitle returns the text of a page's opening heading, or "".
func (l *Library) headingTitle(body []byte) string {
	// Only a reference link makes a heading depend on the lines after it.
	first, _, _ := bytes.Cut(bytes.TrimLeft(body, "\n"), []byte("\n"))
	if bytes.HasPrefix(first, []byte("# ")) && !bytes.ContainsAny(first, "[<") {
		body = first
	}
	d, _ := l.parse(&Page{Body: body}) // Parse reports what is wrong with it
	if heading := openingHeading(d.Root, body); heading != nil {
		return PlainText(heading, body)
	}
	return ""
}
