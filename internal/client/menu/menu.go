// Package menu has the arcade's own dialogs: the main menu and every page that
// it leads to. Each is a [game.Dialog], so both front ends show the same ones.
//
// This package is linked into wasm, and so leaves out fmt, os and time.
package menu

import (
	"strconv"

	"arcade/internal/client/cabinet"
	"arcade/internal/client/online"
	"arcade/internal/game"
	"arcade/internal/match"
)

// Config is what a front end adds to the menus.
type Config struct {
	// Buttons are the front end's own, for the end of the main menu.
	Buttons []game.Button
	// Share, if set, returns the front end's own ways to take a game out or bring
	// one in. The match is nil when there is none that may leave.
	Share func(*match.Match) []game.Button
	// Challenge, if set, hands out a link to race a ghost, and ShareLink any link.
	Challenge func(ghost string)
	ShareLink func(url string)
	// OpenGame, if set, goes to another of the arcade's games and imports a record there.
	OpenGame func(gameID, record string)
	// Spectators, if set, is a toggle in the name form.
	Spectators *Spectators
}

// A Menu is the main menu, and the way to every other page.
type Menu struct {
	Challenges *Challenges

	cabinet  *cabinet.Cabinet
	online   *online.Online
	config   Config
	world    *worldPages
	scores   *scorePages
	settings *settingsPages
	options  *optionsPage
	storage  *storagePages
	transfer *transfer
	rivals   *rivals
	room     *room
}

// New gives a cabinet its menu.
func New(c *cabinet.Cabinet, o *online.Online, config Config) *Menu {
	m := &Menu{cabinet: c, online: o, config: config}
	m.Challenges = &Challenges{cabinet: c, send: config.Challenge}
	m.world = &worldPages{cabinet: c, online: o, challenges: m.Challenges}
	m.scores = &scorePages{cabinet: c, world: m.world}
	m.settings = &settingsPages{c}
	m.options = &optionsPage{cabinet: c}
	m.storage = &storagePages{c}
	m.transfer = &transfer{cabinet: c, online: o, config: config, storage: m.storage}
	m.room = &room{cabinet: c, racer: o.Racer, shareLink: config.ShareLink}
	m.rivals = &rivals{cabinet: c, online: o, challenges: m.Challenges, room: m.room, world: m.world}

	c.Input.Menu = m
	c.Listen(m.scores.hear)
	c.Listen(func(cabinet.Events) { m.room.update() })
	o.Racer.Changed, o.Racer.Stopped = m.room.update, m.room.stopped
	o.Sync.Busy, o.Sync.Ask = m.busy, m.askAboutTwoDevices
	return m
}

// Tick opens and changes the dialogs whose time has come.
func (m *Menu) Tick() {
	if m.online.Racer.Code() != "" {
		m.room.update()
		m.cabinet.Update()
	}
}

// Due returns the clock time at which the menu next needs a Tick, or Never.
func (m *Menu) Due() game.Millis { return m.room.due() }

// ComesFirst opens a race's room or the question about a top score, if either
// must come before more play, and reports whether it did.
func (m *Menu) ComesFirst() bool {
	if s := m.cabinet.Display.Own(); m.room.waiting() || s.Mode == game.ModeRace && !s.UnderWay() {
		m.room.show()
		return true
	}
	return m.scores.askIfDue()
}

// NewRace makes a race, and joins it.
func (m *Menu) NewRace() { m.room.create() }

// Import takes a record from elsewhere. A finished game is shown as a replay.
// A game in progress is paused on, and a different game of the player's own is set
// aside for it, after asking. A record of another game leads to that game.
func (m *Menu) Import(record string) error { return m.transfer.importRecord(record) }

// ImportItems shows what the items of an export, by game, would change, and
// brings them in if the player agrees. It needs [cabinet.Config.StorageOf].
func (m *Menu) ImportItems(games map[string]map[string]string) { m.storage.importItems(games) }

// link returns a button that leaves its dialog open beneath what it opens.
func link(label string, do func()) game.Button { return game.Button{Label: label, Stay: true, Do: do} }

// Show opens one of the pages, and pauses a game in play. During a race, the race's page is its room.
func (m *Menu) Show(page game.Page) {
	if page == game.RacePage && m.online.Racer.Code() != "" {
		m.room.show()
		return
	}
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
	m.cabinet.Viewer.Interrupt(build)
}

func (m *Menu) main() *game.Dialog {
	d := &game.Dialog{ID: string(game.MenuPage), Title: m.cabinet.Game.Title, Text: m.cabinet.Mark().Why, List: true}
	add := func(buttons ...game.Button) { d.Buttons = append(d.Buttons, buttons...) }
	page := func(label string, page game.Page) { add(link(label, func() { m.Show(page) })) }

	s := m.cabinet.Display.Current()
	underWay := s == m.cabinet.Display.Own() && s.UnderWay()
	switch {
	case s.Mode.Watched():
		add(game.Button{Label: "Go on watching"}, link("Stop watching", func() { m.cabinet.Dialogs.CloseAll(); m.cabinet.Viewer.Stop() }))
	case underWay:
		d.Title = "Paused"
		if s.Mode == game.ModeRace && m.cabinet.Game.ByTime() {
			d.Title = "The clock is running"
		}
		add(link("Resume", func() { m.cabinet.Dialogs.CloseAll(); m.cabinet.Own.Resume() }))
		d.Buttons[0].Key = m.cabinet.Player.Settings.Keys.First(game.PauseAction)
	}
	if m.online.Racer.Code() != "" {
		add(link("Standings", m.room.show))
		page("Preferences", game.PreferencesPage)
		page("Commands", game.HelpPage)
		if underWay {
			add(link("End the game", m.AskToEnd))
		}
		add(m.config.Buttons...)
		return d
	}
	if !(underWay && s.Allows().Saves) && m.cabinet.Player.Saves.Exists() {
		add(link("Continue the saved game", func() { m.cabinet.Viewer.Stop(); m.cabinet.Own.CarryOn() }))
	}
	add(link("New game", m.NewGame))
	if m.cabinet.Calendar.Day() != 0 {
		add(link("Today's board", m.cabinet.Own.Daily))
	}
	page(raceTitle, game.RacePage)
	if m.cabinet.Display.Phase() == game.Over {
		add(m.world.finishedButtons(m.cabinet.Own.Finished())...)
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
	add(link(shareTitle, func() { m.cabinet.Dialogs.Open(m.transfer.page) }))
	if m.online.Account != nil {
		add(link(AccountTitle, (&AccountPages{m.online.Account, m.cabinet.Dialogs, m.config.Spectators}).Open))
	}
	if underWay {
		add(link("End the game", m.AskToEnd))
	} else {
		add(link("Watch a demo", func() { m.cabinet.Viewer.Demo() }))
	}
	add(m.config.Buttons...)
	if !underWay && !s.Mode.Watched() && !m.cabinet.Display.Surface().Terminal {
		add(game.Close)
	}
	return d
}

// NewGame offers a game with the player's own options, and shows them again if
// they do not fit together.
func (m *Menu) NewGame() {
	if err := m.options.startGame(); err != nil {
		m.Show(game.OptionsPage)
		m.cabinet.Dialogs.Refuse(err)
	}
}

// AskToEnd asks whether to end the game in progress.
func (m *Menu) AskToEnd() {
	if m.cabinet.Display.Watching() || !m.cabinet.Display.Own().UnderWay() {
		m.Show(game.MenuPage)
		return
	}
	question := "End this game here?"
	if s := m.cabinet.Display.Own(); m.cabinet.Own.Suspend() {
		if view, ok := s.View.(game.PauseCharger); ok && !s.Allows().Excuses && view.PauseCost() > 0 {
			question += " That costs nothing. Going on counts as a pause, and costs " + strconv.Itoa(view.PauseCost()) + " points."
		}
	}
	m.cabinet.Dialogs.Show(game.Confirm("End the game", question, m.cabinet.Own.Resign))
}
