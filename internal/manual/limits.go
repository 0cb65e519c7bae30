package manual

import (
	"bytes"
	"fmt"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Goldmark's time or memory grows with the square of each of these.
const (
	maxNesting      = 100
	maxColumns      = 200
	maxOmittedCells = 50_000 // in a page; the parser fills short rows out
	maxMarks        = 2000   // in a paragraph, heading or cell
	maxFootnotes    = 2000
)

const marks = "*_~[<`"

// A remark is about the source at an offset. As a panic it is a limit that was
// passed: goldmark has no other way to stop.
type remark struct {
	offset int
	text   string
}

// A tally is what the guards have counted in one source.
type tally struct {
	refusal *remark
	dropped []remark // text that the dialect leaves out

	block                          ast.Node // whose marks are being counted
	marks, omittedCells, footnotes int
}

var tallyKey = parser.NewContextKey()

func tallyOf(pc parser.Context) *tally { return pc.Get(tallyKey).(*tally) }

func refuse(offset int, format string, limit int) { panic(remark{offset, fmt.Sprintf(format, limit)}) }

// parse returns the tree of a source, which is empty if that is past a limit.
func parse(source []byte) (root ast.Node, t *tally) {
	t = new(tally)
	defer func() {
		switch failure := recover().(type) {
		case nil:
		case remark:
			root, t.refusal = ast.NewDocument(), &failure
		default:
			panic(failure)
		}
	}()
	pc := parser.NewContext()
	pc.Set(tallyKey, t)
	return parserFor(source).Parse(text.NewReader(source), parser.WithContext(pc)), t
}

// limits puts guards ahead of goldmark's own parsers. They count, and parse nothing.
type limits struct{}

func (limits) Extend(m goldmark.Markdown) {
	m.Parser().AddOptions(
		parser.WithBlockParsers(util.Prioritized(blockGuard{}, 0)),
		parser.WithInlineParsers(util.Prioritized(markGuard{}, -1)),
		parser.WithParagraphTransformers(util.Prioritized(tableGuard{}, 199)),
		parser.WithASTTransformers(util.Prioritized(footnoteGuard{}, 998)),
	)
}

// A blockGuard opens no block, so it needs none of the methods that continue or close one.
type blockGuard struct{ parser.BlockParser }

func (blockGuard) CanInterruptParagraph() bool { return true }
func (blockGuard) CanAcceptIndentedLine() bool { return true }

func (blockGuard) Trigger() []byte {
	every := make([]byte, 256)
	for i := range every {
		every[i] = byte(i)
	}
	return every
}

func (blockGuard) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	if bytes.HasPrefix(line[max(pc.BlockOffset(), 0):], []byte("[^")) {
		t := tallyOf(pc)
		t.footnotes++
		if t.footnotes > maxFootnotes {
			refuse(segment.Start, "the page is over the limit of %d footnotes", maxFootnotes)
		}
	}
	depth := 0
	for n := parent; n.Parent() != nil; n = n.Parent() {
		if n.Kind() != ast.KindList { // its item has been counted
			depth++
		}
	}
	if depth > maxNesting {
		refuse(segment.Start, "quotations and lists are nested over the limit of %d deep", maxNesting)
	}
	return nil, parser.NoChildren
}

type markGuard struct{}

func (markGuard) Trigger() []byte { return []byte(marks) }

func (markGuard) Parse(block ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	t := tallyOf(pc)
	if t.block != block {
		t.block, t.marks = block, 0
	}
	t.marks++
	if t.marks > maxMarks {
		_, at := reader.Position()
		refuse(at.Start, "the paragraph is over the limit of %d of the marks "+marks+": divide it, or make it a code block", maxMarks)
	}
	return nil
}

type tableGuard struct{}

func (tableGuard) Transform(p *ast.Paragraph, reader text.Reader, pc parser.Context) {
	t, columns, above := tallyOf(pc), 0, []byte(nil)
	for i := range p.Lines().Len() {
		segment := p.Lines().At(i)
		line := bytes.TrimSpace(segment.Value(reader.Source()))
		switch {
		case columns > 0:
			cells := countCells(line)
			t.omittedCells += max(columns-cells, 0)
			if t.omittedCells > maxOmittedCells {
				refuse(segment.Start, "the page's tables are over the limit of %d cells missing from short rows", maxOmittedCells)
			} else if cells > columns {
				t.dropped = append(t.dropped, remark{segment.Start, `the row has more cells than the table has columns, and the rest are left out: write a | in a cell as \|`})
			}
		case i > 0 && len(bytes.Trim(line, "|-: \t")) == 0 && bytes.Contains(line, []byte("-")) && countCells(above) <= countCells(line):
			columns = countCells(line)
			if columns > maxColumns {
				refuse(segment.Start, "the table is over the limit of %d columns", maxColumns)
			}
		}
		above = line
	}
}

func countCells(row []byte) int {
	row = bytes.TrimSuffix(bytes.TrimPrefix(row, []byte("|")), []byte("|"))
	return 1 + bytes.Count(row, []byte("|")) - bytes.Count(row, []byte(`\|`))
}

// A footnoteGuard notes the footnotes that goldmark is about to drop.
type footnoteGuard struct{}

func (footnoteGuard) Transform(root *ast.Document, _ text.Reader, pc parser.Context) {
	t := tallyOf(pc)
	if t.footnotes == 0 {
		return
	}
	ast.Walk(root, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if note, ok := n.(*east.Footnote); ok && entering && note.Index < 0 {
			t.dropped = append(t.dropped, remark{n.Pos(), fmt.Sprintf("nothing refers to the footnote %q, so it is left out", note.Ref)})
		}
		return ast.WalkContinue, nil
	})
}
