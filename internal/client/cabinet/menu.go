package cabinet

import (
	"strconv"

	"arcade/internal/client/account"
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
	options  *optionsPage
	transfer *transfer
	account  *account.Pages // nil without a server
	rivals   *rivals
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
		build = m.options.page
	case game.PreferencesPage:
		build = m.settings.preferences
	case game.RacePage:
		build = m.rivals.page
	case game.ScoresPage:
		build = func() *game.Dialog { return m.scores.page(nil) }
	default:
		return
	}
	m.viewer.interrupt(build)
}

func (m *menu) main() *game.Dialog {
	d := &game.Dialog{ID: string(game.MenuPage), Title: m.d.game.Title, Text: m.d.Mark().Why, List: true}
	add := func(buttons ...game.Button) { d.Buttons = append(d.Buttons, buttons...) }
	page := func(label string, page game.Page) { add(link(label, func() { m.show(page) })) }

	s := m.d.current()
	underWay := s == m.d.own && s.UnderWay()
	switch {
	case s.Mode.Watched():
		add(game.Button{Label: "Go on watching"}, link("Stop watching", func() { m.d.dialogs.CloseAll(); m.viewer.stop() }))
	case underWay:
		d.Title = "Paused"
		if s.Mode == game.ModeRace && m.d.game.ByTime() {
			d.Title = "The clock is running"
		}
		add(link("Resume", func() { m.d.dialogs.CloseAll(); m.own.resume() }))
		d.Buttons[0].Key = m.d.player.Settings.Keys.First(game.PauseAction)
	}
	if m.rivals.racer.code != "" {
		add(link("Standings", m.rivals.room.show))
		page("Preferences", game.PreferencesPage)
		page("Commands", game.HelpPage)
		if underWay {
			add(link("End the game", m.askToQuit))
		}
		add(m.d.config.Menu...)
		return d
	}
	if !(underWay && s.Allows().Saves) && m.own.saves.Exists() {
		add(link("Continue the saved game", func() { m.viewer.stop(); m.own.carryOn() }))
	}
	add(link("New game", m.newGame))
	if m.d.config.Day != nil {
		add(link("Today's board", m.Daily))
	}
	page(raceTitle, game.RacePage)
	if m.d.Phase() == game.Over {
		add(m.world.finishedButtons(m.d.finished)...)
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
	add(link(shareTitle, func() { m.d.dialogs.Open(m.transfer.page) }))
	if m.account != nil {
		add(link(account.Title, m.account.Open))
	}
	if underWay {
		add(link("End the game", m.askToQuit))
	} else {
		add(link("Watch a demo", func() { m.viewer.demo(game.ModeDemo) }))
	}
	add(m.d.config.Menu...)
	if !underWay && !s.Mode.Watched() && !m.d.config.Surface.Terminal {
		add(game.Close)
	}
	return d
}

// newGame offers a game with the player's own options, and shows them again if
// they do not fit together.
func (m *menu) newGame() {
	if err := m.options.startGame(); err != nil {
		m.show(game.OptionsPage)
		m.d.dialogs.Refuse(err)
	}
}

// Daily offers today's board.
func (m *menu) Daily() {
	m.own.dealt = nil
	if old := m.own.inProgress().Match; old != nil && m.d.dayOf(old) == m.d.config.Day() {
		m.own.showSaved() // it is under way already, and waits until the player has seen where
		m.d.refresh()
		return
	}
	m.own.Propose(match.Daily(m.d.game, m.d.config.Day()))
}

func (m *menu) askToQuit() {
	if m.d.watched != nil || !m.d.own.UnderWay() {
		m.show(game.MenuPage)
		return
	}
	question := "End this game here?"
	if s := m.d.own; s.Suspend() {
		if view, ok := s.View.(game.PauseCharger); ok && !s.Allows().Excuses && view.PauseCost() > 0 {
			question += " That costs nothing. Going on counts as a pause, and costs " + strconv.Itoa(view.PauseCost()) + " points."
		}
		m.own.save()
		m.d.dialogs.OnEmpty(m.own.resume)
	}
	m.d.dialogs.Show(game.Confirm("End the game", question, m.own.resign))
}
