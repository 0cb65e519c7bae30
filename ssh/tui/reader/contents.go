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
	isTitle    bool // of a part or a section, which has no page of its own
}

func (c *contents) list(texts []manual.Text, open int, page *typeset.Page) {
	c.entries, c.open = entriesByFolder(texts), open
	if len(texts[0].Contents) > 0 {
		c.entries = entriesOfTree(texts)
	}
	at := slices.IndexFunc(c.entries, func(e entry) bool { return e.text == open && !e.isTitle })
	if at < 0 { // the tree leaves the page out
		at = len(c.entries)
		c.entries = append(c.entries, entry{label: theme.Clean(texts[open].Title), text: open})
	}
	label := c.entries[at].label
	indent := strings.TrimSuffix(label, strings.TrimLeft(label, " "))
	var headings []entry
	for _, h := range page.Headings {
		headings = append(headings, entry{label: indent + strings.Repeat("  ", h.Level-1) + h.Text, text: open, line: h.Line, heading: true})
	}
	c.entries = slices.Insert(c.entries, at+1, headings...)
	c.chosen = c.current(0)
}

func entriesByFolder(texts []manual.Text) (entries []entry) {
	var folders []string // the URLs of the pages that hold this one
	for i, t := range texts {
		indent := ""
		if i > 0 && t.Game != "" && texts[i-1].Game == t.Game {
			indent = "  "
		} else if t.Game == "" && t.URL != "" {
			folders = slices.DeleteFunc(folders, func(url string) bool { return !strings.HasPrefix(t.URL, url) })
			indent, folders = strings.Repeat("  ", len(folders)), append(folders, t.URL)
		}
		entries = append(entries, entry{label: indent + theme.Clean(t.Title), text: i})
	}
	return entries
}

// entriesOfTree returns the author's own contents. A title leads to the first page below it.
// A line that leads to no page, such as a link to another site, is left out.
func entriesOfTree(texts []manual.Text) (entries []entry) {
	byURL := map[string]int{}
	for i, t := range slices.Backward(texts) {
		byURL[t.URL] = i
	}
	depthBelow := 0
	for _, row := range slices.Backward(texts[0].Contents) {
		e := entry{label: strings.Repeat("  ", row.Depth) + theme.Clean(row.Label)}
		if row.URL != nil {
			e.text = byURL[*row.URL]
		} else if depthBelow > row.Depth {
			e.text, e.isTitle = entries[len(entries)-1].text, true
		} else {
			continue
		}
		entries, depthBelow = append(entries, e), row.Depth
	}
	slices.Reverse(entries)
	return entries
}

// current returns the entry that a line of the open page comes under.
func (c *contents) current(line int) int {
	index := -1
	for i, e := range c.entries {
		if e.text == c.open && !e.isTitle && (index < 0 || e.heading && e.line <= line) {
			index = i
		}
	}
	return max(index, 0)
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
		case c.entries[i].heading, c.entries[i].isTitle:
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
