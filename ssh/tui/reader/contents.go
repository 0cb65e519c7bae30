package reader

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/manual"
	"arcade/ssh/tui/theme"
	"arcade/ssh/tui/typeset"
)

// contents lists every page, and under the open one its headings.
type contents struct {
	entries []entry
	open    int // the page
	chosen  int
}

type entry struct {
	label      string
	text, line int
	heading    bool
}

func (c *contents) list(texts []manual.Text, open int, page *typeset.Page) {
	c.entries, c.open = nil, open
	var folders []string // the URLs of the pages that hold this one
	for i, t := range texts {
		indent := ""
		if i > 0 && t.Game != "" && texts[i-1].Game == t.Game {
			indent = "  "
		} else if t.Game == "" && t.URL != "" {
			folders = slices.DeleteFunc(folders, func(url string) bool { return !strings.HasPrefix(t.URL, url) })
			indent, folders = strings.Repeat("  ", len(folders)), append(folders, t.URL)
		}
		c.entries = append(c.entries, entry{label: indent + theme.Clean(t.Title), text: i})
		if i != open {
			continue
		}
		for _, h := range page.Headings {
			c.entries = append(c.entries, entry{indent + strings.Repeat("  ", h.Level-1) + h.Text, i, h.Line, true})
		}
	}
	c.chosen = c.current(0)
}

// current returns the entry that a line of the open page comes under.
func (c *contents) current(line int) (index int) {
	for i, e := range c.entries {
		if e.text == c.open && e.line <= line {
			index = i
		}
	}
	return index
}

func (c *contents) view(columns, rows, marked int, focused bool) string {
	first := max(min(marked-rows/2, len(c.entries)-rows), 0)
	var lines []string
	for i := first; i < min(first+rows, len(c.entries)); i++ {
		pointer, style := "  ", theme.Page.Text
		switch {
		case i == marked && focused:
			pointer, style = "> ", theme.Page.Focus
		case i == marked:
			style = theme.Page.Strong
		case c.entries[i].heading:
			style = theme.Page.Muted
		}
		lines = append(lines, style.Render(theme.Fit(pointer+c.entries[i].label, columns)))
	}
	return strings.Join(lines, "\n")
}

func (m *Model) pressInContents(key tea.KeyPressMsg) tea.Cmd {
	c, rows := &m.contents, m.viewport.Height()
	switch name := key.String(); name {
	case "esc", "q", "Q", "c", "C":
		m.focus = onText
	case "enter", "space":
		m.focus = onText
		if len(c.entries) > 0 {
			e := c.entries[c.chosen]
			return m.turnTo(e.text, func(*typeset.Page) int { return e.line })
		}
	default:
		by := map[string]int{"up": -1, "k": -1, "down": 1, "j": 1, "pgup": -rows, "pgdown": rows, "home": -len(c.entries), "end": len(c.entries)}[name]
		c.chosen = max(min(c.chosen+by, len(c.entries)-1), 0)
	}
	return nil
}
