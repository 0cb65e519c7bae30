package reader

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	"github.com/charmbracelet/x/ansi"

	"arcade/ssh/tui/theme"
	"arcade/ssh/tui/typeset"
)

const (
	figureColumns   = 80
	contentsColumns = 30
)

// hasSidebar reports whether the contents stand beside the text.
func (m *Model) hasSidebar() bool { return m.window.Width >= contentsColumns+3+figureColumns }

// format has one of a few widths, so that visitors share their pages.
func (m *Model) format() typeset.Format {
	const step = 10
	columns := max(min(m.window.Width, figureColumns)/step, 4)*step - 2
	return typeset.Format{Columns: columns, ASCII: m.config.Display.ASCII, Mono: m.config.Display.Mono}
}

// textArea runs to the window's edge, for the lines that cannot be wrapped.
func (m *Model) textArea() image.Rectangle {
	left := max((m.window.Width-figureColumns)/2-1, 0)
	if m.hasSidebar() {
		left += (contentsColumns + 3) / 2
	}
	return image.Rect(left, 1, m.window.Width, max(m.window.Height-1, 2))
}

// fillViewport gives the page a margin of one column, but for a figure that needs the whole window.
func (m *Model) fillViewport() {
	lines := highlight(m.page.Lines, m.search.query)
	m.markLink(lines)
	set := make([]string, len(lines))
	for i, line := range lines {
		set[i] = " " + line
	}
	for _, f := range m.page.Figures {
		for i := f.First; i <= f.Last && ansi.StringWidth(lines[i]) == figureColumns; i++ {
			set[i] = lines[i]
		}
	}
	m.viewport.SetContentLines(set)
}

// View returns the whole window.
func (m *Model) View() string {
	width, area, focused := m.window.Width, m.textArea(), m.focus == onContents
	marked := m.contents.chosen
	if !focused {
		marked = m.contents.current(m.viewport.YOffset())
	}
	view := theme.Place(area.Min.X, 1, m.viewport.View())
	if m.hasSidebar() {
		rule := strings.Repeat(theme.Page.Faint.Render("│")+"\n", area.Dy())
		// The contents go under the rest, since a title with spacing marks may run past its column.
		view = theme.Place(area.Min.X-2-contentsColumns, 1, m.contents.view(contentsColumns, area.Dy(), marked, focused)) + theme.Place(area.Min.X-1, 1, rule) + view
	} else if focused {
		view = theme.Place(area.Min.X+1, 1, m.contents.view(min(area.Dx()-1, 60), area.Dy(), marked, true))
	}
	read := "..."
	if len(m.page.Lines) > 0 {
		read = fmt.Sprintf("%3.0f%%", 100*m.viewport.ScrollPercent())
	}
	title := theme.Panel.Strong.Render("Manual: " + theme.Clean(m.texts[m.at.text].Title))
	return view + theme.Place(0, 0, theme.Bar(width, title, theme.Panel.Muted.Render(read))) + theme.Place(0, area.Max.Y, m.bar())
}

func (m *Model) bar() string {
	width, hint := m.window.Width, theme.Hint
	switch {
	case m.focus == onContents:
		return theme.HintBar(width, hint("Enter", "go"), hint("Arrows", "move"), hint("Esc", "back"))
	case m.focus == onSearch:
		typed, at := []rune(theme.Clean(m.search.input.Value())+" "), m.search.input.Position()
		at = min(at, len(typed)-1)
		before := string(typed[:at])
		before = ansi.TruncateLeft(before, ansi.StringWidth(before)-(width-20), "…")
		field := theme.Panel.Strong.Render("/"+before) + theme.Panel.Focus.Render(string(typed[at])) + theme.Panel.Strong.Render(string(typed[at+1:]))
		return theme.Bar(width, field, theme.Hints(width, hint("Enter", "search")))
	case m.search.failed:
		return theme.Bar(width, theme.Panel.Warning.Render(fmt.Sprintf("No page has %q.", m.search.query)), "")
	case m.links.failed:
		return theme.Bar(width, theme.Panel.Warning.Render("That link works only in a browser."), "")
	}
	var hints []key.Binding
	if m.onLink() {
		hints = append(hints, hint("Enter", "follow"))
	}
	if m.hasLinkInView() {
		hints = append(hints, hint("L", "next link"))
	}
	if len(m.links.history) > 0 {
		hints = append(hints, hint("Backspace", "return"))
	}
	if f := m.figure(); f != nil && f.Lesson != nil {
		hints = append(hints, hint("P", "try the lesson"))
	} else if f != nil {
		hints = append(hints, hint("P", "play from here"))
	}
	first := min(m.viewport.YOffset(), len(m.page.Lines))
	shown := m.page.Lines[first:min(first+m.viewport.Height(), len(m.page.Lines))]
	if slices.ContainsFunc(shown, func(line string) bool { return ansi.StringWidth(line) > m.viewport.Width() }) {
		hints = append(hints, hint("Left Right", "wide lines"))
	}
	if m.search.query != "" {
		hints = append(hints, hint("n N", "matches"))
	}
	return theme.HintBar(width, append(hints, hint("C", "contents"), hint("/", "search"), hint("Space", "forward"), hint("B", "back"), hint("Tab", "next page"), hint("Q", "close"))...)
}
