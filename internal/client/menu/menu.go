// Package menu has the arcade's own dialogs: the main menu, every page that it
// leads to, and the result card. Each is a [game.Dialog], so both front ends show the same ones.
//
// This package is linked into wasm, and so leaves out fmt, os and time.
package menu

import (
	"strconv"

	"arcade/internal/api/race"
	"arcade/internal/client/cabinet"
	"arcade/internal/client/online"
	"arcade/internal/game"
	"arcade/internal/match"
)

// Config is what a front end adds to the menus. Any part may be left out.
type Config struct {
	// Settings follow the game's own on the Settings page.
	Settings []Toggle
	// Manual opens the game's manual.
	Manual func()
	// Lessons are the names of the manual's lessons, in order. OpenLesson goes to one.
	Lessons    []string
	OpenLesson func(name string)
	// Exit returns the main menu's last entry, which leaves the game.
	Exit func() game.Button
	// Renamed takes a new name of a visitor who has no account, or refuses it.
	Renamed func(name string) error

	// Links returns the ways to hand out a game as a link. The signed record names the player.
	Links func(m *match.Match, signedRecord string) []game.Button
	// Files returns the ways to export and import. The match is nil when there is none that may leave.
	Files func(*match.Match) []game.Button
	// Challenge hands out a link to race a ghost, with a sentence that names the game and the result.
	Challenge func(ghost, sentence string)
	// ShareLink hands out any link, with a sentence that says what it is.
	ShareLink func(url, sentence string)
	// OpenGame goes to another of the arcade's games and imports a record there.
	OpenGame func(gameID, record string)
	// OpenDaily goes to another of the arcade's games, and opens a day's board there.
	OpenDaily func(gameID string, day int)
	// WayBack tells a racer for whom nothing is stored how to return to their seat.
	WayBack func(*online.Racer) string
	// ShareText hands out a text, and adds a link to the arcade.
	ShareText func(text string)
}

// A Menu is the main menu, and the way to every other page.
type Menu struct {
	Challenges *Challenges

	cabinet  *cabinet.Cabinet
	online   *online.Online
	config   Config
	newGame  *newGamePages
	today    *todayPages
	result   *resultCard
	review   *reviewPages
	scores   *scorePages
	settings *settingsPages
	storage  *storagePages
	transfer *transfer
	rivals   *rivals
	room     *room
}

// New gives a cabinet its menu.
func New(c *cabinet.Cabinet, o *online.Online, config Config) *Menu {
	m := &Menu{cabinet: c, online: o, config: config}
	names := &namePages{cabinet: c, online: o, renamed: config.Renamed}
	world := &worldPages{cabinet: c, online: o}
	m.Challenges = &Challenges{cabinet: c, send: config.Challenge}
	m.newGame = &newGamePages{cabinet: c, show: m.Show}
	m.today = &todayPages{cabinet: c, openOther: config.OpenDaily, share: config.ShareText}
	m.result = &resultCard{cabinet: c, today: m.today, online: o, names: names, challenges: m.Challenges, newGame: m.newGame}
	m.review = &reviewPages{cabinet: c, closed: func() { m.result.due = m.result.onShow() }}
	m.result.review = m.review
	m.scores = &scorePages{cabinet: c, online: o, names: names, challenges: m.Challenges, world: world}
	m.settings = &settingsPages{cabinet: c, online: o, names: names, config: config}
	m.result.settings = m.settings
	m.storage = &storagePages{c}
	m.transfer = &transfer{cabinet: c, online: o, config: config, storage: m.storage}
	m.room = &room{cabinet: c, racer: o.Racer, names: names, shareLink: config.ShareLink, wayBack: config.WayBack}
	m.rivals = &rivals{cabinet: c, online: o, names: names, room: m.room, world: world}
	m.scores.clubs = &clubPages{cabinet: c, online: o, names: names, tabs: m.scores.tabs, shareLink: config.ShareLink}
	world.tabs, world.today = m.scores.tabs, m.today

	c.Input.Menu = m
	c.Listen(m.result.hear)
	c.Listen(m.review.hear)
	c.Listen(func(cabinet.Events) { m.room.update() })
	o.Connected = m.result.sendIfWanted
	o.Racer.Changed, o.Racer.Stopped = m.room.update, m.room.stopped
	o.Sync.Busy, o.Sync.Ask = m.busy, m.askAboutTwoDevices
	return m
}

// Tick opens and changes the dialogs whose time has come.
func (m *Menu) Tick() {
	m.review.tick()
	if m.online.Racer.Code() != "" {
		m.room.update()
		m.cabinet.Update()
	}
}

// Due returns the clock time at which the menu next needs a Tick, or Never.
func (m *Menu) Due() game.Millis {
	if m.review.busy() {
		return 0
	}
	return m.room.due()
}

// ComesFirst opens a race's room if it must come before more play, and reports whether it did.
func (m *Menu) ComesFirst() bool {
	s := m.cabinet.Display.Own()
	first := m.room.waiting() || s.Mode == game.ModeRace && !s.UnderWay()
	if first {
		m.room.show()
	}
	return first
}

// NewRace makes a private race, and joins it.
func (m *Menu) NewRace() { m.room.withName(m.room.create) }

// RaceAnyone joins the game's open room, or opens one.
func (m *Menu) RaceAnyone() { m.room.withName(m.room.findOpen) }

// JoinRace joins the race that a link or a command names. A player who has a seat there is not asked for a name.
func (m *Menu) JoinRace(code string) {
	join := func() { m.online.Racer.Join(code) }
	if m.cabinet.Player.Seats.Secret(race.TidyCode(code)) != "" {
		join()
	} else {
		m.room.withName(join)
	}
}

// NewGame offers a game like the one that has just ended, or else with the player's own options.
func (m *Menu) NewGame() { m.newGame.play() }

// LastResult returns a sentence about the last game that the player finished here, or "".
func (m *Menu) LastResult() string {
	if m.result.last == nil {
		return ""
	}
	return outcome("You", m.result.last.Match) + "."
}

// Import takes a record from elsewhere. A finished game is shown as a replay, and a
// board with no moves as an invitation. A game in progress is paused on, and a different
// game of the player's own is set aside for it, after asking. A record of another game leads to that game.
func (m *Menu) Import(record string) error { return m.transfer.importRecord(record) }

// ImportItems shows what the items of an export, by game, would change, and
// brings them in if the player agrees. It needs [cabinet.Config.StorageOf].
func (m *Menu) ImportItems(games map[string]map[string]string) { m.storage.importItems(games) }

// Show opens one of the pages, and pauses a game in play. During a race, the race's page is its room.
func (m *Menu) Show(page game.Page) {
	if m.online.Racer.Code() != "" && (page == game.RacePage || page == game.ResultPage) {
		m.room.show()
		return
	}
	if name, replayed := m.cabinet.Viewer.Replayed(); page == game.ReviewPage && m.mayReview() {
		m.review.open(name, replayed)
		return
	}
	if page == game.MenuPage && m.review.onShow() && !m.cabinet.Display.Watching() {
		m.review.say(m.review.text)
		return
	}
	var build func() *game.Dialog
	switch page {
	case game.MenuPage:
		build = m.main
	case game.NewGamePage:
		build = m.newGame.page
	case game.OptionsPage:
		build = m.newGame.custom
	case game.RacePage:
		build = m.rivals.page
	case game.ScoresPage:
		build = m.scores.first()
	case game.HelpPage:
		build = m.settings.help
	case game.PreferencesPage:
		build = m.settings.page
	case game.KeysPage:
		build = m.settings.keys
	case game.ResultPage:
		build = m.result.reopen()
	}
	if build != nil {
		m.cabinet.Viewer.Interrupt(build)
	}
}

// mayReview reports whether a replay is on show, and no race needs the player's own session.
func (m *Menu) mayReview() bool {
	return m.cabinet.Display.Mode() == game.ModeReplay && m.online.Racer.Code() == ""
}

func (m *Menu) linkTo(label string, page game.Page) game.Button {
	return link(label, func() { m.Show(page) })
}

// underWay reports whether the game on show is the player's own, and is not over.
func (m *Menu) underWay() bool {
	return !m.cabinet.Display.Watching() && m.cabinet.Display.Own().UnderWay()
}

func (m *Menu) main() *game.Dialog {
	c, s := m.cabinet, m.cabinet.Display.Current()
	d := &game.Dialog{ID: string(game.MenuPage), Title: c.Game.Title, List: true}
	add := func(buttons ...game.Button) { d.Buttons = append(d.Buttons, buttons...) }
	if m.underWay() {
		d.Title = "Paused"
		if s.Mode == game.ModeRace && c.Game.ByTime() {
			d.Title = "The clock is running"
		}
		if mark := c.Mark(); mark.Kind != game.Ranked || mark.Why != cabinet.RankedMark {
			d.Text = mark.Why
		}
	}
	help, settings := m.linkTo("How to play", game.HelpPage), m.linkTo("Settings", game.PreferencesPage)
	more := link("More", func() { c.Dialogs.Open(m.more) })
	switch {
	case s.Mode.Watched():
		stop := func() {
			c.Dialogs.CloseAll()
			c.Viewer.Stop()
		}
		d.Text = c.Viewer.Caption()
		add(game.Button{Label: "Go on watching"}, link("Stop watching", stop))
		if m.mayReview() {
			add(m.linkTo("Review", game.ReviewPage))
		}
		add(help, settings)
	case m.online.Racer.Code() != "" && m.underWay():
		add(m.first(), link("Standings", m.room.show), help, settings, link("End the game", m.AskToEnd))
	case m.online.Racer.Code() != "":
		add(link("Standings", m.room.show), help, settings)
	default:
		add(m.first(), m.linkTo("New game", game.NewGamePage))
		if c.Calendar.Day() != 0 {
			add(m.today.entry())
		}
		add(m.linkTo("Scores", game.ScoresPage), help, settings, more)
	}
	if m.config.Exit != nil {
		add(m.config.Exit())
	} else if !m.underWay() && !s.Mode.Watched() && !c.Display.Surface().Terminal {
		add(game.Close) // a touch screen has no Esc
	}
	return d
}

// first returns the main menu's first entry, which never loses anything.
func (m *Menu) first() game.Button {
	c := m.cabinet
	switch {
	case m.underWay():
		resume := link("Resume", func() {
			c.Dialogs.CloseAll()
			c.Own.Resume()
		})
		resume.Key = c.Player.Settings.Keys.First(game.PauseAction)
		return resume
	case m.result.onShow():
		return m.linkTo("Last result", game.ResultPage)
	case c.Player.Saves.Exists():
		return link("Resume", c.Own.CarryOn)
	}
	return link("Play", c.Input.Begin)
}

func (m *Menu) more() *game.Dialog {
	c, s := m.cabinet, m.cabinet.Display.Current()
	d := &game.Dialog{ID: "more", Title: "More", List: true}
	add := func(buttons ...game.Button) { d.Buttons = append(d.Buttons, buttons...) }
	add(link(shareTitle, func() { c.Dialogs.Open(m.transfer.page) }))
	if m.result.last != nil && !m.result.onShow() {
		add(m.linkTo("Last result", game.ResultPage))
	}
	if ghost := c.Ghosts.Current(); ghost != nil && m.result.onShow() {
		add(link("Watch "+cabinet.InSentence(ghost.Name)+"'s replay", func() { c.Viewer.Replay(ghost.Replay()) }))
	}
	if s.Match != nil && !c.Own.UnderWay() && c.Player.Saves.Exists() && !m.today.hasOtherGame() {
		add(link("Continue the saved game", c.Own.CarryOn))
	}
	if view, ok := s.View.(game.MenuMaker); ok && !s.Mode.Watched() {
		tables, buttons := view.Menu()
		d.Tables = tables
		for _, button := range buttons {
			add(m.closingMenu(button))
		}
	}
	if m.underWay() {
		add(link("End the game", m.AskToEnd))
	} else {
		add(link("Watch a demo", c.Viewer.Demo))
	}
	add(game.Back)
	return d
}

// closingMenu makes a button of a game's own, which closes More, close the main menu too.
func (m *Menu) closingMenu(button game.Button) game.Button {
	if do := button.Do; do != nil && !button.Stay {
		button.Do = func() {
			m.cabinet.Dialogs.Close(string(game.MenuPage))
			do()
		}
	}
	return button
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
