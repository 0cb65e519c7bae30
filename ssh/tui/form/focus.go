package form

import (
	"slices"

	"arcade/internal/game"
)

// An item is whatever can have the focus. The fields are numbered first, and then the buttons.
func (m *Model) items() int { return len(m.fields) + len(m.prompt.Buttons) }

func (m *Model) buttonOf(item int) game.Button { return m.prompt.Buttons[item-len(m.fields)] }

// buttonItems returns the items of the buttons that stand in the row of presets, that are
// rows of the tables, and that are left over.
func (m *Model) buttonItems() (presets, rows, others []int) {
	for i, button := range m.prompt.Buttons {
		switch item := len(m.fields) + i; {
		case button.Row > 0:
			rows = append(rows, item)
		case button.Preset:
			presets = append(presets, item)
		default:
			others = append(others, item)
		}
	}
	slices.SortFunc(rows, func(a, b int) int { return m.buttonOf(a).Row - m.buttonOf(b).Row })
	return presets, rows, others
}

// itemLines returns the items from top to bottom, with those that stand side by side together.
func (m *Model) itemLines() [][]int {
	presets, rows, others := m.buttonItems()
	lines := [][]int{presets}
	lines = slices.AppendSeq(lines, slices.Chunk(rows, 1))
	for item := range m.fields {
		lines = append(lines, []int{item})
	}
	if m.prompt.List {
		lines = slices.AppendSeq(lines, slices.Chunk(others, 1))
	} else {
		lines = append(lines, others)
	}
	return slices.DeleteFunc(lines, func(items []int) bool { return len(items) == 0 })
}

// scrolls reports whether the up and down keys move the text and not the focus.
func (m *Model) scrolls() bool {
	presets, rows, _ := m.buttonItems()
	if m.prompt.List || m.fields != nil || rows != nil {
		return false
	}
	l := m.layOut()
	return presets == nil || l.more || l.scroll > 0
}

func (m *Model) moveTo(item int) {
	if m.focus < len(m.fields) {
		m.fields[m.focus].leave()
	}
	m.focus = item
}

// moveByItem moves the focus in reading order, and round the ends.
func (m *Model) moveByItem(by int) {
	if order := slices.Concat(m.itemLines()...); len(order) > 0 {
		m.moveTo(order[(slices.Index(order, m.focus)+by+len(order))%len(order)])
	}
}

// moveByLine moves the focus up or down, and round the ends.
func (m *Model) moveByLine(by int) {
	if lines := m.itemLines(); len(lines) > 0 {
		m.enterLine(lines[(m.focusLine(lines)+by+len(lines))%len(lines)])
	}
}

// turnPage scrolls, and takes the focus along as far as the first or last line.
func (m *Model) turnPage(by int) {
	m.scroll = max(m.scroll+by, 0)
	if lines := m.itemLines(); len(lines) > 0 && !m.scrolls() {
		m.enterLine(lines[max(min(m.focusLine(lines)+by, len(lines)-1), 0)])
	}
}

func (m *Model) focusLine(lines [][]int) int {
	return slices.IndexFunc(lines, func(items []int) bool { return slices.Contains(items, m.focus) })
}

// enterLine puts the focus on a line's selected item, or else on its first.
func (m *Model) enterLine(items []int) {
	m.moveTo(items[max(slices.IndexFunc(items, m.selected), 0)])
}

func (m *Model) selected(item int) bool { return item >= len(m.fields) && m.buttonOf(item).Selected }
