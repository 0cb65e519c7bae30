package manual

import (
	"bytes"
	"html"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Dialect is the markdown that pages are written in: CommonMark with GitHub's
// tables and strikethrough. Cells are aligned by attribute, because the site's
// content security policy forbids inline styles.
var Dialect = goldmark.WithExtensions(
	extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)),
	extension.Strikethrough,
)

var markdownParser = goldmark.New(Dialect).Parser()

func parse(source []byte) ast.Node { return markdownParser.Parse(text.NewReader(source)) }

// A Document is a parsed page.
type Document struct {
	*Page
	Source []byte
	Root   ast.Node

	library *Library
	inserts []insert // in the order of the source
	headed  bool     // the source opens with the title
	starts  []int    // of each line and of the end, once they are needed
}

// Parse reads a page. An opening heading that is the page's title is left out
// of the tree.
func (l *Library) Parse(p *Page) (*Document, error) {
	body := p.Body
	d := &Document{Page: p, Source: body, Root: parse(body), library: l}
	if heading := openingHeading(d.Root); heading != nil && PlainText(heading, body) == p.Title {
		d.Root.RemoveChild(d.Root, heading)
		d.headed = true
	}
	return d, d.findInserts(d.Root)
}

func openingHeading(root ast.Node) *ast.Heading {
	if heading, ok := root.FirstChild().(*ast.Heading); ok && heading.Level == 1 {
		return heading
	}
	return nil
}

// Line returns the line of the file on which a node begins.
func (d *Document) Line(n ast.Node) int {
	for n.Pos() < 0 && n.Parent() != nil {
		n = n.Parent()
	}
	line, _ := slices.BinarySearch(d.lineStarts(), max(n.Pos(), 0)+1)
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
	return d.library.Errorf(d.Path, d.Line(n), format, args...)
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
		if text[n] = c; c != ' ' || last != ' ' {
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
		if b.Write(value); n.SoftLineBreak() || n.HardLineBreak() {
			b.WriteByte(' ')
		}
	case *ast.AutoLink:
		b.Write(n.Label(source))
	case *ast.RawHTML:
		if raw := n.Segments.Value(source); !IsComment(raw) {
			b.Write(raw)
		}
	case *ast.HTMLBlock:
		if raw := RawBlock(n, source); !IsComment(raw) {
			b.Write(raw)
		}
	case *ast.CodeBlock, *ast.FencedCodeBlock:
		b.Write(n.Lines().Value(source))
	case *Figure:
		b.WriteString(n.Caption)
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
