package cabinet

import (
	"arcade/internal/game"
	"arcade/internal/match"
)

// menu is the main menu, and the way to every other page.
type menu struct {
	d        *display
	own      *ownGame
	viewer   *viewer
	world    *worldPages
	scores   *scorePages
	settings *settingsPages
	transfer *transfer
}

// link returns a button that leaves its dialog open beneath what it opens.
func link(label string, do func()) game.Button { return game.Button{Label: label, Stay: true, Do: do} }

func (m *menu) show(page game.Page) {
	var build func() *game.Dialog
	switch page {
	case game.MenuPage:
		build = m.main
	case game.HelpPage:
		build = m.settings.help
	case game.KeysPage:
		build = m.settings.keys
	case game.OptionsPage:
		build = func() *game.Dialog { return m.settings.options(m.d.player.Settings.Options) }
	case game.PreferencesPage:
		build = m.settings.preferences
	case game.ScoresPage:
		build = func() *game.Dialog { return m.scores.page(nil) }
	default:
		return
	}
	m.viewer.interrupt(build)
}

func (m *menu) main() *game.Dialog {
	d := &game.Dialog{ID: string(game.MenuPage), Title: m.d.game.Title, List: true}
	add := func(buttons ...game.Button) { d.Buttons = append(d.Buttons, buttons...) }
	page := func(label string, page game.Page) { add(link(label, func() { m.show(page) })) }

	s := m.d.current()
	underWay := s == m.d.own && s.UnderWay()
	switch {
	case s.Mode.Watched():
		add(game.Button{Label: "Go on watching"}, link("Stop watching", func() { m.d.dialogs.CloseAll(); m.viewer.stop() }))
	case underWay:
		d.Title = "Paused"
		add(link("Resume", func() { m.d.dialogs.CloseAll(); m.own.resume() }))
		d.Buttons[0].Key = m.d.player.Settings.Keys.First(game.PauseAction)
	}
	if !(underWay && s.Allows().Saves) && m.own.saves.Exists() {
		add(link("Continue the saved game", func() { m.viewer.stop(); m.own.carryOn() }))
	}
	add(link("New game", m.newGame))
	if m.d.config.Day != nil {
		add(link("Today's board", m.daily))
	}
	if m.d.Phase() == game.Over {
		add(m.world.finishedButtons(m.own.finished)...)
	}
	if view, ok := s.View.(game.MenuMaker); ok && !s.Mode.Watched() {
		tables, buttons := view.Menu()
		d.Tables = tables
		add(buttons...)
	}
	page("Options", game.OptionsPage)
	if len(m.settings.suitablePreferences()) > 0 {
		page("Preferences", game.PreferencesPage)
	}
	page("Commands", game.HelpPage)
	page("Top scores", game.ScoresPage)
	if m.world.server != nil || m.d.config.Share != nil {
		add(link(shareTitle, func() { m.d.dialogs.Open(m.transfer.page) }))
	}
	if underWay {
		add(link("End the game", m.askToQuit))
	} else {
		add(link("Watch a demo", func() { m.viewer.demo(game.ModeDemo) }))
	}
	add(m.d.config.Menu...)
	return d
}

// newGame offers a game with the player's own options, and shows them again if
// they do not fit together.
func (m *menu) newGame() {
	next, err := m.own.newMatch(m.own.FreshSeed(), nil)
	if err != nil {
		m.show(game.OptionsPage)
		m.d.dialogs.Refuse(err)
		return
	}
	m.own.Propose(next)
}

func (m *menu) daily() {
	m.own.dealt = nil
	m.own.Propose(match.Daily(m.d.game, m.d.config.Day()))
}

func (m *menu) askToQuit() {
	if m.d.watched != nil || !m.d.own.UnderWay() {
		m.show(game.MenuPage)
		return
	}
	m.viewer.interrupt(func() *game.Dialog { return game.Confirm("End the game", "End this game here?", m.own.resign) })
}
