package tui

import (
	"cmp"
	"fmt"

	"arcade/internal/game"
	"arcade/internal/play"
)

// broadcast keeps the gallery up to date with the visitor's own game.
func (m *model) broadcast() {
	var feed play.Feed
	onShow := m.Gallery != nil && m.booth != nil && m.Player.Watchable
	if onShow {
		feed, onShow = m.booth.cabinet.Feed()
	}
	if !onShow {
		if m.showing != nil {
			m.Gallery.close(m.showing)
			m.showing = nil
		}
		return
	}
	c, opening := m.booth.cabinet, m.showing == nil
	if opening {
		m.showing = &show{game: c.Game(), name: cmp.Or(m.Player.Name, "A guest"), waiting: map[*model]func(){}}
	}
	m.showing.publish(frame{feed: feed, score: c.Match().Rules.Score(), time: c.Match().Now(), paused: c.Phase() == game.Paused})
	if opening {
		m.Gallery.open(m.showing)
	}
}

// listShows opens the list of live games.
func (m *model) listShows() {
	const most = 100
	d := &game.Dialog{Title: "Live games", List: true}
	shows := m.Gallery.list()
	for _, s := range shows[:min(len(shows), most)] {
		now := s.current()
		d.Buttons = append(d.Buttons, game.Button{
			Label:  pad(s.name, game.NameField.Max+2) + s.game.Title,
			Detail: fmt.Sprintf("score %d, %v", now.score, now.time),
			Do:     func() { m.spectate(s) },
		})
	}
	if len(shows) == 0 {
		d.Text = "Nobody is playing just now."
	}
	d.Buttons = append(d.Buttons, game.Button{Label: "Look again", Do: m.listShows}, game.Button{Label: "Close"})
	m.lobby.ask(d)
}

func (m *model) spectate(s *show) {
	m.booth = newBooth(s.game, play.Config{Storage: play.Memory{}, Surface: m.surface(), Slowly: m.slowly})
	m.booth.watching = s
	m.booth.follow()
}

// follow catches up with the game that the booth is watching.
func (b *booth) follow() (changed bool) {
	now := b.watching.current()
	if changed = now.number != b.seen.number; changed {
		b.seen = now
		b.cabinet.Follow(now.feed)
	}
	return changed
}

func (b *booth) liveHints() []string {
	state := "is playing"
	switch {
	case b.cabinet.Match().Over():
		state = "has finished"
	case b.seen.ended:
		state = "has stopped playing"
	case b.seen.paused:
		state = "has paused"
	}
	return []string{b.watching.name, state, "Esc", "back to the list"}
}
