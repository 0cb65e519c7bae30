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
	leastColumns = 34
	textColumns  = 60
	mostColumns  = 74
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
func (m *Model) button(i int) (string, lipgloss.Style) {
	button, styles, focused := m.prompt.Buttons[i], m.styles(), m.focused(len(m.fields)+i)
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

func (m *Model) listLines(columns int) (lines []line) {
	for i, button := range m.prompt.Buttons {
		item, pointer := len(m.fields)+i, "  "
		if m.focused(item) {
			pointer = "> "
		}
		label, style := m.button(i)
		detail := ansi.Truncate(theme.Clean(button.Detail), max(columns-lipgloss.Width(label)-4, columns/3), "…") + " "
		lines = append(lines, line{{style.Render(theme.Fit(pointer+label, columns-lipgloss.Width(detail)) + detail), item + 1}})
	}
	return lines
}

func (m *Model) rowLines(columns int) (lines []line) {
	for i := range m.prompt.Buttons {
		label, style := m.button(i)
		s := span{style.Render("[ " + label + " ]"), len(m.fields) + i + 1}
		if last := len(lines) - 1; last >= 0 && lipgloss.Width(lines[last].String()+" "+s.text) <= columns {
			lines[last] = append(lines[last], span{text: theme.Panel.Text.Render(" ")}, s)
		} else {
			lines = append(lines, line{s})
		}
	}
	return lines
}

// columns returns the width inside the box.
func (m *Model) columns() int {
	columns := max(leastColumns, min(lipgloss.Width(m.prompt.Text), textColumns), lipgloss.Width(m.prompt.Title)+2)
	if m.fields != nil {
		columns = textColumns
	}
	for _, l := range append(m.fieldLines(mostColumns), qrLines(m.prompt.QR)...) {
		columns = max(columns, lipgloss.Width(l.String()))
	}
	for _, table := range m.prompt.Tables {
		columns = max(columns, lipgloss.Width(strings.Join(append(alignedRows(table), table.Title), "\n")))
	}
	for i, button := range m.prompt.Buttons {
		label, _ := m.button(i)
		columns = max(columns, lipgloss.Width(label+button.Detail)+6)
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
	add(paragraph(m.prompt.Text, columns, styles.Muted))
	add(qrLines(m.prompt.QR))
	for _, table := range m.prompt.Tables {
		add(tableLines(table, columns, styles))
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
		add(m.listLines(columns))
	} else {
		foot = append(foot, m.rowLines(columns)...)
	}
	if len(foot) > 0 && len(body) > 0 {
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
	if at := slices.IndexFunc(body, hasFocus); at >= 0 && m.focus == 0 {
		scroll = theme.Window(0, rows, at)
	} else if at >= 0 {
		scroll = theme.Window(scroll, rows, at)
	}
	scroll = min(scroll, len(body)-rows)

	l := layout{lines: slices.Concat(body[scroll:scroll+rows], foot), places: make([]image.Rectangle, m.items()), scroll: scroll, more: scroll+rows < len(body)}
	l.inside = image.Rect(0, 0, columns, len(l.lines)).Add(image.Pt((m.window.X-columns)/2, (m.window.Y-1-len(l.lines))/2))
	for i, spans := range l.lines {
		at := l.inside.Min.Add(image.Pt(0, i))
		for _, s := range spans {
			end := at.X + lipgloss.Width(s.text)
			if s.item > 0 {
				l.places[s.item-1] = image.Rect(at.X, at.Y, end, at.Y+1)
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
	l, styles := m.layOut(), m.styles()
	columns, rows := l.inside.Dx(), []string{}
	for _, spans := range l.lines {
		rows = append(rows, ansi.Truncate(spans.String(), columns, ""))
	}
	box := styles.Text.Width(columns+4).Padding(0, 1).Border(lipgloss.RoundedBorder()).
		BorderForeground(styles.Muted.GetForeground()).BorderBackground(styles.Text.GetBackground())
	corner := l.inside.Min.Sub(image.Pt(2, 1))
	view := theme.Place(corner.X, corner.Y, box.Render(strings.Join(rows, "\n")))
	if title := ansi.Truncate(theme.Clean(m.prompt.Title), columns-2, "…"); title != "" {
		view += theme.Place(l.inside.Min.X, corner.Y, styles.Strong.Render(" "+title+" "))
	}
	if l.scroll > 0 {
		view += theme.Place(l.inside.Max.X-8, corner.Y, styles.Strong.Render(" more ^ "))
	}
	if l.more {
		view += theme.Place(l.inside.Max.X-8, l.inside.Max.Y, styles.Strong.Render(" more v "))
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
	case m.fields != nil:
		return []key.Binding{theme.Hint("Enter", "accept"), theme.Hint("Up Down", "move"), theme.Hint("Left Right", "change"), back}
	default:
		return []key.Binding{theme.Hint("Enter", "choose"), theme.Hint("Arrows", "move"), back}
	}
}
