package typeset

import (
	"slices"
	"strings"

	east "github.com/yuin/goldmark/extension/ast"
	"golang.org/x/net/html"

	"arcade/internal/manual"
)

// A rawTable is a table in raw HTML. Each cell is its pieces, from its start tag on.
type rawTable struct {
	caption []*manual.Piece
	rows    [][][]*manual.Piece
	length  int // in pieces
}

// readTable reads the table that some pieces begin with. It fails for one that cannot be set in
// columns, because it does not end among the pieces, holds another table, or has rows of unequal lengths.
func readTable(pieces []*manual.Piece) (t rawTable, ok bool) {
	if first := pieces[0]; first.Type != html.StartTagToken || first.Data != "table" {
		return t, false
	}
	part := &t.caption // takes the pieces that follow
	for i, p := range pieces[1:] {
		switch isStart := p.Type == html.StartTagToken; {
		case p.IsTag() && p.Data == "table":
			t.length = i + 2
			isUneven := slices.ContainsFunc(t.rows, func(row [][]*manual.Piece) bool { return len(row) == 0 || len(row) != len(t.rows[0]) })
			return t, !isStart && t.rows != nil && !isUneven
		case isStart && p.Data == "caption":
			part = &t.caption
		case isStart && p.Data == "tr":
			t.rows = append(t.rows, nil)
		case isStart && (p.Data == "td" || p.Data == "th"):
			if t.rows == nil {
				return t, false
			}
			row := &t.rows[len(t.rows)-1]
			*row = append(*row, nil)
			part = &(*row)[len(*row)-1]
		}
		*part = append(*part, p)
	}
	return t, false
}

var htmlAlignments = map[string]east.Alignment{"right": east.AlignRight, "center": east.AlignCenter}

// htmlTable takes the first row as headings if it has nothing else, and aligns each column as its last cell.
func (s *setter) htmlTable(t rawTable) {
	s.htmlLines(t.caption)
	rows, alignments := make([][]string, len(t.rows)), make([]east.Alignment, len(t.rows[0]))
	for y, row := range t.rows {
		for x, cell := range row {
			rows[y] = append(rows[y], strings.Join(s.trimmedLines(cell), "\n"))
			alignments[x] = htmlAlignments[cell[0].Attribute("align")]
		}
	}
	headed := !slices.ContainsFunc(t.rows[0], func(cell []*manual.Piece) bool { return cell[0].Data == "td" })
	s.table(rows, alignments, headed)
}
