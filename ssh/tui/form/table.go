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

// pointerColumns is the room for the mark beside the row or list entry that has the focus.
const pointerColumns = 2

func (m *Model) pointer(item int) string {
	if m.focused(item) {
		return "> "
	}
	return "  "
}

// tableLines draws a table that has so many rows of other tables before it.
func (m *Model) tableLines(table game.Table, rowsBefore, columns int) []line {
	styles := m.styles()
	_, pickable, _ := m.buttonItems()
	if pickable != nil {
		columns -= pointerColumns
	}
	lines, rows := paragraph(table.Title, columns, styles.Strong), alignedRows(table)
	for y, row := range rows {
		number := y + 1 - (len(rows) - len(table.Rows)) // 0 for the headings
		item, style := -1, styles.Text
		if i := slices.IndexFunc(pickable, func(item int) bool { return m.buttonOf(item).Row == rowsBefore+number }); i >= 0 && number > 0 {
			item = pickable[i]
		}
		switch {
		case number == 0:
			style = styles.Muted.Underline(true).UnderlineSpaces(true)
		case m.focused(item):
			style = styles.Focus
		case number == table.Mark:
			style = styles.Text.Reverse(true)
		}
		if lipgloss.Width(row) > columns {
			row = strings.TrimRight(row, " ")
		}
		pointer := m.pointer(item)
		for _, text := range theme.Wrap(row, columns) {
			text = style.Render(text)
			if pickable != nil {
				text = styles.Strong.Render(pointer) + text
			}
			lines = append(lines, line{{text, item + 1}})
			pointer = m.pointer(-1)
		}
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
