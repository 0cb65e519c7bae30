package tui

import (
	"cmp"
	"fmt"

	"arcade/internal/cabinet"
	"arcade/internal/game"
	"arcade/internal/live"
	"arcade/internal/match"
	"arcade/internal/player"
)

// broadcast keeps the live games up to date with the visitor's own.
func (m *model) broadcast() {
	var feed match.Feed
	watchable := m.LiveGames != nil && m.playing != nil && m.Player.Watchable
	if watchable {
		feed, watchable = m.playing.cabinet.Feed()
	}
	if !watchable {
		if m.liveGame != nil {
			m.LiveGames.Remove(m.liveGame)
			m.liveGame = nil
		}
		return
	}
	c := m.playing.cabinet
	now := live.State{Feed: feed, Score: c.Match().Rules.Score(), Time: c.Match().Now(), Paused: c.Phase() == game.Paused}
	if m.liveGame == nil {
		m.liveGame = m.LiveGames.Add(c.Game(), cmp.Or(m.Player.Name, "A guest"), now)
	} else {
		m.liveGame.Publish(now)
	}
}

// listLiveGames opens the list of live games.
func (m *model) listLiveGames() {
	const most = 100
	d := &game.Dialog{Title: "Live games", List: true}
	games := m.LiveGames.List()
	for _, g := range games[:min(len(games), most)] {
		now := g.State()
		d.Buttons = append(d.Buttons, game.Button{
			Label:  pad(g.Player, game.NameField.Max+2) + g.Kind.Title,
			Detail: fmt.Sprintf("score %d, %v", now.Score, now.Time),
			Do:     func() { m.spectate(g) },
		})
	}
	if len(games) == 0 {
		d.Text = "Nobody is playing just now."
	}
	d.Buttons = append(d.Buttons, game.Button{Label: "Look again", Do: m.listLiveGames}, game.Button{Label: "Close"})
	m.lobby.dialogs.Show(d)
}

func (m *model) spectate(g *live.Game) {
	m.playing = newGameScreen(g.Kind, cabinet.Config{Storage: player.Memory{}, Surface: m.surface(), Throttle: m.throttle})
	m.playing.watching = g.Watch()
	m.playing.follow()
}

// follow catches up with the game that is being watched.
func (s *gameScreen) follow() (changed bool) {
	if s.seen, changed = s.watching.CatchUp(); changed {
		s.cabinet.Follow(s.seen.Feed)
	}
	return changed
}

func (s *gameScreen) liveHints() []string {
	state := "is playing"
	switch {
	case s.cabinet.Match().Over():
		state = "has finished"
	case s.seen.Ended:
		state = "has stopped playing"
	case s.seen.Paused:
		state = "has paused"
	}
	return []string{s.watching.Game.Player, state, "Esc", "back to the list"}
}
