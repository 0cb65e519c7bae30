package tui

import (
	"strings"

	"charm.land/lipgloss/v2"

	"arcade/ssh/tui/theme"
)

// The lines of a first start never cover the score or the board. They go in the bar, which at
// worst takes a game's line of keys. In a window of 23 rows a game has no such line to spare, so
// there they have a page of their own, while the game waits.

func (s *status) hasRowForIntro() bool { return s.window.rows().game > leastGame.Height }

// introduce puts the lines ahead of any tips, as many together as the bar holds.
func (s *status) introduce() {
	lines := s.cabinet.Intro.Lines()
	if lines == nil || s.briefed || !s.hasRowForIntro() {
		return
	}
	room := s.window.size.Width - 4 - lipgloss.Width(s.markText())
	var tips []tip
	for _, line := range lines {
		if last := len(tips) - 1; last >= 0 && lipgloss.Width(tips[last].text+" "+line) <= room {
			tips[last] = tip{tips[last].text + " " + line, tips[last].lasts + introLineTime}
		} else if line != "" {
			tips = append(tips, tip{line, introLineTime})
		}
	}
	s.briefed = true
	s.showTips(append(tips, s.tips...))
}

// introPage returns the lines, if they have the window to themselves.
func (s *status) introPage() []string {
	if s.briefed || s.hasRowForIntro() {
		return nil
	}
	return s.cabinet.Intro.Lines()
}

func (s *status) introView(lines []string) string {
	size := s.window.size
	text := theme.Page.Strong.Render(lines[0]) + "\n\n" + theme.Page.Text.Render(strings.Join(lines[1:], "\n"))
	text = lipgloss.NewStyle().Align(lipgloss.Center).Render(text)
	return theme.Place((size.Width-lipgloss.Width(text))/2, (size.Height-lipgloss.Height(text))/2, text) +
		theme.Place(0, s.window.rows().bar, theme.HintBar(size.Width, theme.Hint(s.cabinet.Game.Title, ""), theme.Hint("Any key", "start")))
}
