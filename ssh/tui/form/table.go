package form

import (
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"arcade/internal/game"
	"arcade/ssh/tui/theme"
)

// alignedRows returns a table's headings, if it has any, and then its rows.
func alignedRows(table game.Table) (lines []string) {
	rows := table.Rows
	if table.Headings != nil {
		rows = slices.Concat([][]string{table.Headings}, rows)
	}
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], lipgloss.Width(theme.Clean(cell)))
		}
	}
	for _, row := range rows {
		var cells []string
		for i, cell := range row {
			cells = append(cells, theme.Fit(theme.Clean(cell), widths[i]))
		}
		lines = append(lines, strings.Join(cells, "  "))
	}
	return lines
}

func tableLines(table game.Table, columns int, styles theme.Styles) []line {
	lines, rows := paragraph(table.Title, columns, styles.Strong), alignedRows(table)
	for y, row := range rows {
		style := styles.Text
		if number := y + 1 - (len(rows) - len(table.Rows)); number == 0 {
			style = styles.Muted.Underline(true).UnderlineSpaces(true)
		} else if number == table.Mark {
			style = styles.Text.Reverse(true)
		}
		if lipgloss.Width(row) > columns {
			row = strings.TrimRight(row, " ")
		}
		lines = append(lines, paragraph(row, columns, style)...)
	}
	return lines
}

// PlainTable returns a table as text.
func PlainTable(table game.Table) string {
	var b strings.Builder
	for _, row := range append(theme.Wrap(table.Title, mostColumns), alignedRows(table)...) {
		b.WriteString(strings.TrimRight(row, " ") + "\n")
	}
	return b.String()
}
