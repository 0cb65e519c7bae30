package reader

import (
	"slices"
	"strings"
	"unicode"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"arcade/ssh/tui/theme"
	"arcade/ssh/tui/typeset"
)

// A search goes through every page, from the line in view and round again.
type search struct {
	input   textinput.Model
	query   string // folded
	line    int    // of the last match on this page, or -1
	running bool
	failed  bool
}

func newSearch() search {
	s := search{input: textinput.New(), line: -1}
	s.input.CharLimit = 60
	s.input.KeyMap.Paste.SetEnabled(false) // the clipboard would be the server's
	s.input.SetVirtualCursor(false)
	s.input.Focus()
	return s
}

// A foundMsg brings the page of a match and its line. Without one, the page is nil.
type foundMsg struct {
	match pageMsg
	query string
}

func fold(text string) string {
	return strings.Join(strings.Fields(strings.Map(unicode.ToLower, ansi.Strip(text))), " ")
}

// begins reports whether a match begins in a line. It may run on into the next.
func begins(lines []string, i int, query string) bool {
	line, next := fold(lines[i]), ""
	if i+1 < len(lines) {
		next = fold(lines[i+1])
	}
	at := strings.Index(line+" "+next, query)
	return at >= 0 && at < len(line)
}

func (m *Model) pressInSearch(key tea.KeyPressMsg) tea.Cmd {
	switch key.String() {
	case "esc":
		m.focus = onText
	case "enter":
		m.focus, m.search.query, m.search.line, m.search.running = onText, fold(m.search.input.Value()), -1, false
		m.fillViewport()
		return m.find(+1)
	default:
		m.search.input, _ = m.search.input.Update(key)
	}
	return nil
}

// find looks for the next match, forwards or backwards, in a command.
func (m *Model) find(step int) tea.Cmd {
	first, from := m.viewport.YOffset(), m.search.line
	if from < first || from >= first+m.viewport.Height() {
		from = first - max(step, 0)
	}
	if m.search.query == "" || m.search.running {
		return nil
	}
	m.search.running = true
	found := foundMsg{pageMsg{to: m, place: place{m.at.text, m.format()}}, m.search.query}
	texts, games := m.texts, m.config.Games
	return func() tea.Msg {
		for turned := range len(texts) + 1 {
			page := typeset.Set(texts[found.match.place.text], games, found.match.place.format)
			if turned > 0 {
				from = -1
				if step < 0 {
					from = len(page.Lines)
				}
			}
			for i := min(from, len(page.Lines)) + step; i >= 0 && i < len(page.Lines); i += step {
				if begins(page.Lines, i, found.query) {
					found.match.page, found.match.line = page, i
					return found
				}
			}
			found.match.place.text = (found.match.place.text + step + len(texts)) % len(texts)
		}
		return found
	}
}

func (m *Model) found(msg foundMsg) {
	m.search.running, m.search.failed = false, msg.match.page == nil
	if m.search.failed || msg.match.place.format != m.format() {
		return
	}
	line := msg.match.line
	msg.match.line = max(line-m.viewport.Height()/3, 0)
	m.show(msg.match)
	m.search.line = line
}

// highlight returns a copy of some lines with every match marked.
func highlight(lines []string, query string) []string {
	lines = slices.Clone(lines)
	for i := 0; i < len(lines) && query != ""; i++ {
		var ranges []lipgloss.Range
		column := 0
		parts := strings.Split(strings.Map(unicode.ToLower, ansi.Strip(lines[i])), query)
		for _, before := range parts[:len(parts)-1] {
			start := column + lipgloss.Width(before)
			column = start + lipgloss.Width(query)
			ranges = append(ranges, lipgloss.NewRange(start, column, theme.Page.Focus))
		}
		lines[i] = lipgloss.StyleRanges(lines[i], ranges...)
	}
	return lines
}
