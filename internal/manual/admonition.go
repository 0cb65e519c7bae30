package manual

import (
	"bytes"
	"cmp"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// admonitions are MkDocs' alerts and tabs, which markdown would take for a line of text and a block of code:
//
//	!!! warning "A title"
//	    The text.
//
//	=== "A tab's label"
//	    The text.
type admonitions struct{}

const admonitionIndent = 4

var admonitionLine = regexp.MustCompile(`\A(?:!!!|\?\?\?\+?) +([A-Za-z][\w -]*?)(?: +"(.*)")?\s*\z`)

var tabLine = regexp.MustCompile(`\A===[+!]{0,2} +"(.+)"\s*\z`)

// alertKinds has the nearest of GitHub's kinds for each of MkDocs' that is more than a note.
var alertKinds = map[string]string{
	"tip": "Tip", "hint": "Tip", "success": "Tip", "important": "Important", "warning": "Warning", "attention": "Warning",
	"caution": "Caution", "danger": "Caution", "error": "Caution", "failure": "Caution", "bug": "Caution", "tab": "Tab",
}

func (a admonitions) Extend(m goldmark.Markdown) {
	m.Parser().AddOptions(parser.WithBlockParsers(util.Prioritized(a, 850)))
}

func (admonitions) Trigger() []byte                             { return []byte("!?=") }
func (admonitions) CanInterruptParagraph() bool                 { return true }
func (admonitions) CanAcceptIndentedLine() bool                 { return false }
func (admonitions) Close(ast.Node, text.Reader, parser.Context) {}

func (admonitions) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	line = line[max(pc.BlockOffset(), 0):]
	var quote ast.Node
	if match := admonitionLine.FindSubmatch(line); match != nil {
		quote = newAlert(strings.Fields(string(match[1]))[0], string(match[2]))
	} else if match := tabLine.FindSubmatch(line); match != nil {
		quote = newAlert("tab", string(match[1]))
	}
	if quote == nil || nextIndent(reader.Source()[segment.Stop:]) < reader.LineOffset()+admonitionIndent {
		return nil, parser.NoChildren
	}
	reader.AdvanceToEOL()
	return quote, parser.HasChildren
}

// newAlert returns a labelled block. Without a title, its name is the label.
func newAlert(name, title string) *ast.Blockquote {
	name = strings.ToLower(name)
	quote := ast.NewBlockquote()
	quote.SetAttributeString(alertAttribute, Alert{cmp.Or(alertKinds[name], "Note"), cmp.Or(title, strings.ToUpper(name[:1])+name[1:])})
	return quote
}

func (admonitions) Continue(_ ast.Node, reader text.Reader, _ parser.Context) parser.State {
	line, _ := reader.PeekLine()
	if util.IsBlank(line) {
		reader.AdvanceToEOL()
	} else if at, padding := util.IndentPosition(line, reader.LineOffset(), admonitionIndent); at >= 0 {
		reader.AdvanceAndSetPadding(at, padding)
	} else {
		return parser.Close
	}
	return parser.Continue | parser.HasChildren
}

// nextIndent returns that of the first line that is not blank.
func nextIndent(source []byte) int {
	for line := range bytes.Lines(source) {
		if !util.IsBlank(line) {
			width, _ := util.IndentWidth(line, 0)
			return width
		}
	}
	return 0
}
