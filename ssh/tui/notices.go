package tui

import (
	"time"

	"arcade/internal/server/presence"
	"arcade/ssh/tui/theme"
)

// announcementTime is how long the operator's announcement covers the top of the window.
const announcementTime = 15 * time.Second

// An announcement lies over every page. It takes no keys, so it does not disturb a game.
type announcement struct {
	text  string
	until time.Time
}

// hear takes a notice from the operator.
func (m *model) hear(notice presence.Notice) {
	m.app.config.Message = notice.Message
	m.app.pages.refresh()
	if notice.Announcement != "" {
		m.announcement = announcement{notice.Announcement, time.Now().Add(announcementTime)}
	}
}

func (a announcement) view(width int) (view string) {
	if a.text == "" {
		return ""
	}
	for row, line := range theme.Wrap("Announcement: "+a.text, width-2) {
		view += theme.Place(0, row, theme.Page.Strong.Reverse(true).Render(theme.Fit(" "+line, width)))
	}
	return view
}

// wait returns how long the announcement still shows.
func (a announcement) wait() time.Duration {
	if a.text == "" {
		return never
	}
	return time.Until(a.until)
}
