package manual

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// boxes are the alerts of Docusaurus, VitePress and others:
//
//	::: tip A title
//	The text.
//	:::
type boxes struct{}

const boxAttribute = "box"

var (
	boxOpening = regexp.MustCompile(`\A:{3,} *\{?\.?([A-Za-z][\w-]*)\}?(?:\[(.*)\]|\s+"([^"]*)"|\s+(.*?))?\s*\z`)
	boxClosing = regexp.MustCompile(`(?m)^[ \t>]*:{3,}[ \t]*$`)
	lastBoxKey = parser.NewContextKey()
)

func (b boxes) Extend(m goldmark.Markdown) {
	m.Parser().AddOptions(parser.WithBlockParsers(util.Prioritized(b, 90)))
}

func (boxes) Trigger() []byte                             { return []byte(":") }
func (boxes) CanInterruptParagraph() bool                 { return true }
func (boxes) CanAcceptIndentedLine() bool                 { return false }
func (boxes) Close(ast.Node, text.Reader, parser.Context) {}

func (boxes) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	match := boxOpening.FindSubmatch(line[max(pc.BlockOffset(), 0):])
	if match == nil || segment.Start > lastBoxClosing(reader.Source(), pc) {
		return nil, parser.NoChildren
	}
	quote := newAlert(string(match[1]), string(slices.Concat(match[2:]...)))
	quote.SetAttributeString(boxAttribute, true)
	reader.AdvanceToEOL()
	return quote, parser.HasChildren
}

// lastBoxClosing returns the offset after which no box can open, because nothing would close it.
func lastBoxClosing(source []byte, pc parser.Context) int {
	return pc.ComputeIfAbsent(lastBoxKey, func() any {
		all := boxClosing.FindAllIndex(source, -1)
		if all == nil {
			return -1
		}
		return all[len(all)-1][0]
	}).(int)
}

func (boxes) Continue(box ast.Node, reader text.Reader, pc parser.Context) parser.State {
	line, _ := reader.PeekLine()
	line = bytes.TrimSpace(line)
	if len(line) < 3 || len(bytes.Trim(line, ":")) > 0 || holdsOpenFence(box, pc) {
		return parser.Continue | parser.HasChildren
	}
	reader.AdvanceToEOL()
	return parser.Close
}

// holdsOpenFence reports whether a line of colons belongs to an inner box, or to a block of code.
func holdsOpenFence(box ast.Node, pc parser.Context) bool {
	for _, open := range slices.Backward(pc.OpenedBlocks()) {
		if open.Node == box {
			break
		}
		if _, isBox := open.Node.AttributeString(boxAttribute); isBox || open.Node.Kind() == ast.KindFencedCodeBlock {
			return true
		}
	}
	return false
}
