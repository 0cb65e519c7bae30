package typeset

import (
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
	east "github.com/yuin/goldmark/extension/ast"

	"arcade/internal/game"
	"arcade/ssh/tui/paint"
	"arcade/ssh/tui/theme"
)

func (s *setter) markdownTable(n *east.Table) {
	var rows [][]string
	for row := n.FirstChild(); row != nil; row = row.NextSibling() {
		var cells []string
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			cells = append(cells, s.inlines(cell, nil))
		}
		rows = append(rows, cells)
	}
	s.table(rows, n.Alignments, true)
}

func (s *setter) gameTable(t game.Table) {
	s.table(slices.Concat([][]string{t.Headings}, t.Rows), make([]east.Alignment, len(t.Headings)), true)
}

var positions = map[east.Alignment]lipgloss.Position{east.AlignRight: lipgloss.Right, east.AlignCenter: lipgloss.Center}

// table sets rows, of which the first may be headings. A terminal has no gamepad, so that column is left out.
func (s *setter) table(rows [][]string, alignments []east.Alignment, headed bool) {
	const gap = "  "
	var shown []int
	for i, heading := range rows[0] {
		if !headed || ansi.Strip(heading) != "Gamepad" {
			shown = append(shown, i)
		}
	}
	widths := fitColumns(rows, shown, s.room()-len(gap)*(len(shown)-1))
	for y, row := range rows {
		var cells [][]string
		var rules []string
		height := 0
		for i, column := range shown {
			cell := row[column]
			if headed && y == 0 {
				cell = ansi.Style{}.Bold().Styled(ansi.Strip(cell))
			}
			lines := s.wrap(cell, widths[i])
			cells, rules, height = append(cells, lines), append(rules, strings.Repeat("─", widths[i])), max(height, len(lines))
		}
		for line := range height {
			parts := make([]string, len(cells))
			for i, lines := range cells {
				if line < len(lines) {
					parts[i] = lines[line]
				}
				uncounted := paint.Width(parts[i]) - lipgloss.Width(parts[i])
				parts[i] = lipgloss.PlaceHorizontal(widths[i]-uncounted, positions[alignments[shown[i]]], parts[i])
			}
			s.add(strings.Join(parts, gap))
		}
		if headed && y == 0 {
			s.add(ink(theme.Steel).Styled(strings.Join(rules, gap)))
		}
	}
}

func widestLine(text string) (columns int) {
	for line := range strings.SplitSeq(text, "\n") {
		columns = max(columns, paint.Width(line))
	}
	return columns
}

// fitColumns narrows the widest columns until all fit, but breaks no ordinary word: such a table scrolls sideways.
func fitColumns(rows [][]string, shown []int, room int) []int {
	const longestWord = 16
	widths, least := make([]int, len(shown)), make([]int, len(shown))
	for i, column := range shown {
		widths[i], least[i] = 1, 1
		for _, row := range rows {
			widths[i] = max(widths[i], min(widestLine(row[column]), max(room, longestWord)))
			for word := range strings.FieldsSeq(ansi.Strip(row[column])) {
				least[i] = max(least[i], min(paint.Width(word), longestWord))
			}
		}
	}
	for limit := max(room, longestWord); limit > 0; limit-- {
		total := 0
		for i := range widths {
			widths[i] = max(min(widths[i], limit), least[i])
			total += widths[i]
		}
		if total <= room {
			break
		}
	}
	return widths
}
