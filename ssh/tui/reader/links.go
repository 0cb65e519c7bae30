package reader

import (
	"net/url"
	"path"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"golang.org/x/text/unicode/norm"

	"arcade/internal/manual"
	"arcade/ssh/tui/theme"
	"arcade/ssh/tui/typeset"
)

// mostHistory bounds what one visitor's reader remembers.
const mostHistory = 100

// links are the choice among a page's links, and the way back along those that were followed.
type links struct {
	chosen  *typeset.Link
	history []bookmark
	failed  bool // the link that was followed leads to no page
}

// A bookmark is a line of a page.
type bookmark struct{ text, line int }

func (m *Model) inView(link *typeset.Link) bool {
	line := link.Spans[0].Line - m.viewport.YOffset()
	return line >= 0 && line < m.viewport.Height()
}

func (m *Model) hasLinkInView() bool {
	return slices.ContainsFunc(m.page.Links, func(link typeset.Link) bool { return m.inView(&link) })
}

func (m *Model) onLink() bool { return m.links.chosen != nil && m.inView(m.links.chosen) }

// chooseLink goes to the next or the previous link, from the chosen one or else from the lines in view.
func (m *Model) chooseLink(step int) {
	all := m.page.Links
	if len(all) == 0 {
		return
	}
	edge := m.viewport.YOffset()
	if step < 0 {
		edge += m.viewport.Height()
	}
	next := min(step, 0)
	for i := range all {
		if m.onLink() && &all[i] == m.links.chosen {
			next = i + step
			break
		}
		if all[i].Spans[0].Line < edge {
			next = i + max(step, 0)
		}
	}
	m.links.chosen = &all[(next+len(all))%len(all)]
	m.fillViewport()
	if !m.onLink() {
		m.viewport.SetYOffset(m.links.chosen.Spans[0].Line - m.viewport.Height()/3)
	}
}

// markLink highlights the chosen link.
func (m *Model) markLink(lines []string) {
	if m.links.chosen == nil {
		return
	}
	for _, span := range m.links.chosen.Spans {
		lines[span.Line] = lipgloss.StyleRanges(lines[span.Line], lipgloss.NewRange(span.Start, span.End, theme.Page.Focus))
	}
}

func (m *Model) followLink() tea.Cmd {
	for _, g := range m.config.Games {
		if m.links.chosen.To == "/"+g.ID+"/play/" {
			m.config.Open(g)
			return nil
		}
	}
	text, anchor := destination(m.texts, m.at.text, m.links.chosen.To)
	if text < 0 {
		m.links.failed = true
		return nil
	}
	history := append(m.links.history, bookmark{m.at.text, m.viewport.YOffset()})
	m.links.history = history[max(len(history)-mostHistory, 0):]
	return m.turnTo(text, func(p *typeset.Page) int { return p.Anchors[anchor] })
}

// goBack returns to where the last link was followed from.
func (m *Model) goBack() tea.Cmd {
	last := len(m.links.history) - 1
	if last < 0 {
		return nil
	}
	to := m.links.history[last]
	m.links.history = m.links.history[:last]
	return m.turnTo(to.text, func(*typeset.Page) int { return to.line })
}

// destination returns the text that a link leads to from another, or -1, and the heading in it.
// As on the site, a link may lead from the page's file or from its published address.
func destination(texts []manual.Text, from int, link string) (text int, anchor string) {
	address, err := url.Parse(norm.NFC.String(link))
	if err != nil || address.Host != "" {
		return -1, ""
	}
	anchor = strings.ToLower(address.Fragment)
	if address.Path == "" {
		return from, anchor
	}
	for _, folder := range []string{path.Dir(texts[from].Path), texts[from].URL} {
		if path.IsAbs(address.Path) {
			folder = ""
		}
		if text := textAt(texts, path.Join(".", folder, address.Path)); text >= 0 {
			return text, anchor
		}
	}
	return -1, ""
}

// textAt returns the page at a place in the content folder, or else the first page under that place, or -1.
func textAt(texts []manual.Text, place string) int {
	wanted := strings.TrimSuffix(strings.TrimSuffix("/"+place, "/index.html"), ".html") + "/"
	wanted = strings.TrimPrefix(strings.TrimPrefix(wanted, "/"), "./")
	if manual.IsMarkdown(place) {
		wanted = manual.URL(place)
	}
	if text := slices.IndexFunc(texts, func(t manual.Text) bool { return t.URL == wanted }); text >= 0 {
		return text
	}
	return slices.IndexFunc(texts, func(t manual.Text) bool { return strings.HasPrefix(t.URL, wanted) })
}
