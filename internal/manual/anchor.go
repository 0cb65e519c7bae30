package manual

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// KindAnchor is that of an [Anchor].
var KindAnchor = ast.NewNodeKind("Anchor")

// An Anchor is a place that its author has named. It is written {#id}, at the end
// of a heading or straight after emphasis, code or a link.
type Anchor struct {
	ast.BaseInline
	ID string
}

// Kind implements [ast.Node].
func (*Anchor) Kind() ast.NodeKind { return KindAnchor }

// Dump implements [ast.Node].
func (a *Anchor) Dump(source []byte, level int) { ast.DumpHelper(a, source, level, nil, nil) }

// anchors stands in for goldmark's attributes, which would also take the braces of a heading such as "interface{}".
type anchors struct{}

var anchorMark = regexp.MustCompile(`\A\{:? *#([\pL\pN_-]+)(?: +\.[\w-]+)* *\}`)

func (a anchors) Extend(m goldmark.Markdown) {
	m.Parser().AddOptions(parser.WithInlineParsers(util.Prioritized(a, 600)))
}

func (anchors) Trigger() []byte { return []byte("{") }

func (anchors) Parse(block ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	line, _ := reader.PeekLine()
	match := anchorMark.FindSubmatch(line)
	if match == nil {
		return nil
	}
	endsHeading := block.Kind() == ast.KindHeading && util.IsBlank(line[len(match[0]):])
	if !endsHeading && !strings.ContainsRune("*_`)", reader.PrecendingCharacter()) {
		return nil
	}
	reader.Advance(len(match[0]))
	return &Anchor{ID: string(match[1])}
}
