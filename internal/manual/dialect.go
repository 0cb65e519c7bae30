package manual

import (
	"bytes"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Cells are aligned by attribute, because the site's content security policy forbids inline styles.
var extensions = []goldmark.Extender{
	extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)),
	extension.Strikethrough,
	extension.TaskList,
	extension.NewFootnote(extension.WithFootnoteBacklinkTitle("Back to the text")),
	alerts{},
	admonitions{},
	boxes{},
	extension.DefinitionList,
	anchors{},
}

// Dialect is the markdown that pages are written in: CommonMark with GitHub's
// tables, strikethrough, task lists, footnotes, alerts and bare links, and with
// the admonitions, tabs, boxes, definition lists and anchors of other generators.
var Dialect = goldmark.WithExtensions(append(slices.Clip(extensions), extension.Linkify)...)

// Looking for a bare link at every space doubles the time to parse, so a page
// that cannot have one is spared it.
var (
	fullParser     = goldmark.New(Dialect, goldmark.WithExtensions(limits{})).Parser()
	linklessParser = goldmark.New(goldmark.WithExtensions(extensions...), goldmark.WithExtensions(limits{})).Parser()
)

func parserFor(source []byte) parser.Parser {
	for _, sign := range []string{"://", "www.", "@"} {
		if bytes.Contains(source, []byte(sign)) {
			return fullParser
		}
	}
	return linklessParser
}

const alertAttribute = "alert"

var githubKinds = []string{"Note", "Tip", "Important", "Warning", "Caution"}

// An Alert is an admonition, or a quotation that opens with a line such as [!NOTE].
// That line is not in the tree.
type Alert struct {
	Kind  string // Note, Tip, Important, Warning, Caution or Tab
	Title string
}

// AlertOf returns the zero Alert for a node that is none.
func AlertOf(n ast.Node) Alert {
	value, _ := n.AttributeString(alertAttribute)
	alert, _ := value.(Alert)
	return alert
}

type alerts struct{}

func (a alerts) Extend(m goldmark.Markdown) {
	m.Parser().AddOptions(parser.WithParagraphTransformers(util.Prioritized(a, 50)))
}

func (alerts) Transform(p *ast.Paragraph, reader text.Reader, _ parser.Context) {
	quote, lines := p.Parent(), p.Lines()
	if quote.Kind() != ast.KindBlockquote || quote.Parent().Kind() != ast.KindDocument || quote.FirstChild() != p || lines.Len() == 0 || AlertOf(quote).Kind != "" {
		return
	}
	first := lines.At(0)
	marker := string(bytes.TrimSpace(first.Value(reader.Source())))
	for _, kind := range githubKinds {
		if strings.EqualFold(marker, "[!"+kind+"]") {
			quote.SetAttributeString(alertAttribute, Alert{kind, kind})
			lines.SetSliced(1, lines.Len())
			if lines.Len() == 0 {
				quote.RemoveChild(quote, p)
			}
		}
	}
}
