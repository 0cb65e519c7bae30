package form

import (
	"image"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"arcade/internal/game"
	"arcade/ssh/tui/theme"
)

// The widths inside a dialog's box. Tables may be wider than text is comfortable.
const (
	leastColumns  = 34
	textColumns   = 60
	mostColumns   = 74
	reviewColumns = 76 // with its border, all of the smallest window
)

// A span is a run of styled text.
type span struct {
	text string
	item int // the field or button that it shows, from 1
}

type line []span

func (l line) String() (text string) {
	for _, s := range l {
		text += s.text
	}
	return text
}

func paragraph(text string, columns int, style lipgloss.Style) (lines []line) {
	for _, text := range theme.Wrap(text, columns) {
		lines = append(lines, line{{text: style.Render(text)}})
	}
	return lines
}

// styles are all faint in an inactive dialog, which has no focus either.
func (m *Model) styles() theme.Styles {
	if faint := theme.Panel.Faint; m.inactive {
		return theme.Styles{Text: faint, Muted: faint, Faint: faint, Strong: faint, Focus: faint, Warning: faint}
	}
	return theme.Panel
}

func (m *Model) focused(item int) bool { return item == m.focus && !m.inactive }

// button returns a button's label and style. One that destroys something is red, and marked for those without colour.
func (m *Model) button(item int) (string, lipgloss.Style) {
	button, styles, focused := m.buttonOf(item), m.styles(), m.focused(item)
	switch label := theme.Clean(button.Label); {
	case button.Warning != "":
		return label + " (!)", styles.Warning.Reverse(focused)
	case focused:
		return label, styles.Focus
	default:
		return label, styles.Text
	}
}

func (m *Model) fieldLines(columns int) (lines []line) {
	styles, labels := m.styles(), 0
	for _, f := range m.fields {
		labels = min(max(labels, lipgloss.Width(f.setting.Label)+2), columns*2/3)
	}
	for i, f := range m.fields {
		style := styles.Text
		if m.focused(i) {
			style = styles.Focus
		}
		l := line{{text: styles.Text.Render(theme.Fit(theme.Clean(f.setting.Label), labels))}, {f.view(columns-labels, style, m.focused(i)), i + 1}}
		if f.setting.Kind == game.Number {
			l = append(l, span{text: styles.Muted.Render("  " + f.setting.Range())})
		}
		lines = append(lines, l)
	}
	return lines
}

func (m *Model) listLines(items []int, columns int) (lines []line) {
	for _, item := range items {
		label, style := m.button(item)
		detail := ansi.Truncate(theme.Clean(m.buttonOf(item).Detail), max(columns-lipgloss.Width(label)-4, columns/3), "…") + " "
		lines = append(lines, line{{style.Render(theme.Fit(m.pointer(item)+label, columns-lipgloss.Width(detail)) + detail), item + 1}})
	}
	return lines
}

// rowLines puts buttons side by side. If one of them is selected, they look like radio buttons.
func (m *Model) rowLines(items []int, columns int) (lines []line) {
	radio := slices.ContainsFunc(items, m.selected)
	for _, item := range items {
		label, style := m.button(item)
		switch {
		case m.selected(item):
			label = "(*) " + label + " "
		case radio:
			label = "( ) " + label + " "
		default:
			label = "[ " + label + " ]"
		}
		s := span{style.Render(label), item + 1}
		if last := len(lines) - 1; last >= 0 && lipgloss.Width(lines[last].String()+" "+s.text) <= columns {
			lines[last] = append(lines[last], span{text: theme.Panel.Text.Render(" ")}, s)
		} else {
			lines = append(lines, line{s})
		}
	}
	return lines
}

// presetLines returns the row of presets, and below it the detail of the one that has the focus.
func (m *Model) presetLines(presets []int, columns int) []line {
	lines := m.rowLines(presets, columns)
	if !slices.ContainsFunc(presets, func(item int) bool { return m.buttonOf(item).Detail != "" }) {
		return lines
	}
	detail := ""
	if slices.Contains(presets, m.focus) {
		detail = theme.Clean(m.buttonOf(m.focus).Detail)
	}
	return append(lines, line{{text: m.styles().Muted.Render(theme.Fit(detail, columns))}})
}

// isResult reports whether the dialog is the result card, which is kept short and low so that the board shows.
func (m *Model) isResult() bool { return m.prompt.ID == string(game.ResultPage) }

// isReview reports whether the dialog is a review's card. It is wide, and gives up its lower
// border and the bar of keys, so that it covers none of the board that it talks about.
func (m *Model) isReview() bool { return m.prompt.ID == string(game.ReviewPage) }

// columns returns the width inside the box.
func (m *Model) columns() int {
	if m.isReview() {
		return min(reviewColumns, m.window.X-4)
	}
	columns := max(leastColumns, min(lipgloss.Width(m.prompt.Text), textColumns), lipgloss.Width(m.prompt.Title)+2, lipgloss.Width(m.prompt.Headline))
	if m.fields != nil {
		columns = textColumns
	}
	presets, pickable, others := m.buttonItems()
	unbroken := slices.Concat(m.fieldLines(mostColumns), qrLines(m.prompt.QR), m.rowLines(presets, mostColumns))
	if !m.prompt.List {
		unbroken = append(unbroken, m.rowLines(others, mostColumns)...)
	}
	for _, l := range unbroken {
		columns = max(columns, lipgloss.Width(l.String()))
	}
	for _, table := range m.prompt.Tables {
		width := lipgloss.Width(strings.Join(append(alignedRows(table), table.Title), "\n"))
		if pickable != nil {
			width += pointerColumns
		}
		columns = max(columns, width)
	}
	for _, item := range slices.Concat(presets, others) {
		label, _ := m.button(item)
		columns = max(columns, lipgloss.Width(label+m.buttonOf(item).Detail)+6)
	}
	return min(columns, mostColumns, m.window.X-4)
}

// content returns the lines that scroll, and those that stay below them.
func (m *Model) content(columns int) (body, foot []line) {
	styles := m.styles()
	add := func(lines []line) {
		if len(body) > 0 && len(lines) > 0 {
			body = append(body, nil)
		}
		body = append(body, lines...)
	}
	presets, _, others := m.buttonItems()
	add(slices.Concat(paragraph(m.prompt.Headline, columns, styles.Strong), paragraph(m.prompt.Text, columns, styles.Muted)))
	add(qrLines(m.prompt.QR))
	add(m.presetLines(presets, columns))
	rowsBefore := 0
	for _, table := range m.prompt.Tables {
		add(m.tableLines(table, rowsBefore, columns))
		rowsBefore += len(table.Rows)
	}
	add(m.fieldLines(columns))

	foot = paragraph(m.prompt.Problem, columns, styles.Warning)
	if foot == nil && m.focus < len(m.fields) {
		foot = paragraph(m.fields[m.focus].setting.Help, columns, styles.Muted)
	}
	if m.fields != nil { // always as tall, so that the box does not jump as the focus moves
		foot = append(foot, make([]line, max(2-len(foot), 0))...)
	}
	if m.prompt.List {
		add(m.listLines(others, columns))
	} else {
		foot = append(foot, m.rowLines(others, columns)...)
	}
	if len(foot) > 0 && len(body) > 0 && !m.isResult() && !m.isReview() {
		foot = slices.Insert(foot, 0, nil)
	}
	return body, foot
}

// A layout is a dialog fitted to the window.
type layout struct {
	inside image.Rectangle
	lines  []line
	places []image.Rectangle // of each field and button
	scroll int
	more   bool // lines are hidden below
}

func (m *Model) layOut() layout {
	columns := m.columns()
	body, foot := m.content(columns)
	room := m.window.Y - 3 // less the border and the bar of keys
	foot = foot[max(len(foot)-room+min(len(body), 2), 0):]
	rows, scroll := min(len(body), room-len(foot)), m.scroll
	hasFocus := func(l line) bool { return slices.ContainsFunc(l, func(s span) bool { return s.item == m.focus+1 }) }
	if at := slices.IndexFunc(body, hasFocus); at >= 0 && m.focusLine(m.itemLines()) == 0 {
		scroll = theme.Window(0, rows, at)
	} else if at >= 0 {
		scroll = theme.Window(scroll, rows, at)
	}
	scroll = min(scroll, len(body)-rows)

	l := layout{lines: slices.Concat(body[scroll:scroll+rows], foot), places: make([]image.Rectangle, m.items()), scroll: scroll, more: scroll+rows < len(body)}
	top := (m.window.Y - 1 - len(l.lines)) / 2
	if m.isResult() {
		top = m.window.Y - 2 - len(l.lines)
	}
	if m.isReview() {
		top = m.window.Y - len(l.lines)
	}
	l.inside = image.Rect(0, 0, columns, len(l.lines)).Add(image.Pt((m.window.X-columns)/2, top))
	for i, spans := range l.lines {
		at := l.inside.Min.Add(image.Pt(0, i))
		for _, s := range spans {
			end := at.X + lipgloss.Width(s.text)
			if s.item > 0 {
				l.places[s.item-1] = l.places[s.item-1].Union(image.Rect(at.X, at.Y, end, at.Y+1))
			}
			at.X = end
		}
	}
	return l
}

// View returns the box and the bar of keys, to lay over the window, or "".
func (m *Model) View() string {
	if !m.Open() {
		return ""
	}
	if m.view == "" {
		m.view = m.render()
	}
	return m.view
}

// box returns the lines inside their border. Lip Gloss's own borders would
// style every line again, and that garbage makes a busy server collect more often.
func (m *Model) box(l layout, corner image.Point) string {
	styles, columns := m.styles(), l.inside.Dx()
	border, rule := styles.Text.Foreground(styles.Muted.GetForeground()), strings.Repeat("─", columns+2)
	rows := []string{border.Render("╭" + rule + "╮")}
	left, right := border.Render("│ "), border.Render(" │")
	for _, spans := range l.lines {
		text := ansi.Truncate(spans.String(), columns, "")
		rows = append(rows, left+text+border.Render(strings.Repeat(" ", max(columns-lipgloss.Width(text), 0)))+right)
	}
	if !m.isReview() {
		rows = append(rows, border.Render("╰"+rule+"╯"))
	}
	return theme.Place(corner.X, corner.Y, strings.Join(rows, "\n"))
}

func (m *Model) render() string {
	l, styles := m.layOut(), m.styles()
	columns, corner := l.inside.Dx(), l.inside.Min.Sub(image.Pt(2, 1))
	view := m.box(l, corner)
	if title := ansi.Truncate(theme.Clean(m.prompt.Title), columns-2, "…"); title != "" {
		view += theme.Place(l.inside.Min.X, corner.Y, styles.Strong.Render(" "+title+" "))
	}
	if l.scroll > 0 {
		view += theme.Place(l.inside.Max.X-8, corner.Y, styles.Strong.Render(" more ^ "))
	}
	if l.more {
		view += theme.Place(l.inside.Max.X-8, l.inside.Max.Y, styles.Strong.Render(" more v "))
	}
	if m.isReview() {
		return view
	}
	return view + theme.Place(0, m.window.Y-1, theme.HintBar(m.window.X, m.hints()...))
}

// Waiting is what the bar of keys says while a screen is inactive.
var Waiting = theme.Hint("...", "one moment")

func (m *Model) hints() []key.Binding {
	switch back := theme.Hint("Esc", "back"); {
	case m.inactive:
		return []key.Binding{Waiting}
	case m.prompt.Captures:
		return []key.Binding{theme.Hint("Esc", "cancel")}
	case m.prompt.Live && m.focus < len(m.fields):
		return []key.Binding{theme.Hint("Up Down", "move"), theme.Hint("Left Right", "change"), back}
	case m.fields != nil && !m.prompt.Live:
		return []key.Binding{theme.Hint("Enter", "accept"), theme.Hint("Up Down", "move"), theme.Hint("Left Right", "change"), back}
	default:
		return []key.Binding{theme.Hint("Enter", "choose"), theme.Hint("Arrows", "move"), back}
	}
}
