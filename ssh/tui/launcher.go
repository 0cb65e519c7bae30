package tui

import (
	"arcade/internal/client"
	"arcade/internal/client/cabinet"
	"arcade/internal/client/menu"
	"arcade/internal/game"
	"arcade/internal/match"
)

// A launcher opens games.
type launcher struct {
	app     *app
	opening bool // a game's page is being made, and input waits for it
}

// open opens a game's page in a command, and then calls start, if that is set.
func (l *launcher) open(g *game.Game, start func(*client.Client)) {
	p, load := l.prepare(g, true)
	l.await(p, load, start)
}

// openDialog opens a game's page at one of its dialogs.
func (l *launcher) openDialog(g *game.Game, dialog game.Page) {
	p, load := l.prepare(g, true)
	p.forDialog = dialog == game.ScoresPage // the others lead on to play
	l.await(p, load, func(c *client.Client) {
		c.Cabinet.Input.Show(dialog)
		p.underDialog = c.Cabinet.Display.Current()
	})
}

func (l *launcher) await(p *gamePage, load func() *runner, start func(*client.Client)) {
	l.opening = true
	fetch(l.app.tasks, func() (*runner, error) { return load(), nil }, func(r *runner, _ error) {
		l.opening = false
		p.begin(r, start)
	})
}

// startDirectly opens the game that a visit was for. Whoever names one wants no
// introduction, but has not seen in the lobby that games can be watched, nor that
// a guest's are not kept.
func (l *launcher) startDirectly(g *game.Game, start func(*client.Client)) {
	a := l.app
	p, load := l.prepare(g, false)
	p.begin(load(), start)
	if a.config.LiveGames == nil || a.config.Racing || p.cabinet.Display.Mode().Watched() {
		return
	}
	var tips []string
	switch {
	case !a.identity.player.Watchable:
	case p.onTodaysBoard():
		tips = append(tips, "Spectators see only your other games. To refuse: Esc, Settings.")
	default:
		tips = append(tips, "Others can watch you play. To refuse: Esc, Settings, Spectators.")
	}
	if a.config.Visitor != nil && a.config.Visitor.Device.IsGuest() {
		tips = append(tips, a.note)
	}
	p.status.tell(tips...)
}

func (l *launcher) cabinetConfig(g *game.Game) cabinet.Config {
	a := l.app
	return cabinet.Config{
		Storage: a.saves.stores[g], Surface: a.window.surface(), QuietTime: cabinet.QuietTime,
		Name: a.identity.player.Name, Witness: a.config.Arcade != nil, Throttle: a.throttle,
		Games: a.config.Games, StorageOf: a.saves.storageOf,
	}
}

// prepare returns a game's page, and the slow work that it needs first.
func (l *launcher) prepare(g *game.Game, introduce bool) (p *gamePage, load func() *runner) {
	a := l.app
	p = &gamePage{app: a}
	var config client.Config
	config.Cabinet = l.cabinetConfig(g)
	config.Cabinet.Introduce = introduce
	config.Menu = menu.Config{
		Settings: a.settings(), Manual: p.openManual, Exit: p.exit, Renamed: a.submitName, Challenge: l.challenger(g),
		ShareText: l.shareText,
		OpenDaily: func(id string, day int) {
			l.open(game.Find(a.config.Games, id), func(c *client.Client) { c.Cabinet.Dailies.Play(day) })
		},
		OpenGame: func(id, record string) {
			l.open(game.Find(a.config.Games, id), func(c *client.Client) {
				if err := c.Menu.Import(record); err != nil {
					c.Cabinet.Viewer.Inform("Another game", game.Sentence(err))
				}
			})
		},
	}
	if a.config.isKeyless() {
		config.Menu.WayBack = wayBack
	}
	_, config.Menu.Lessons = a.lessonsOf(g)
	config.Menu.OpenLesson = func(name string) { l.openFigure(g, a.lessonNamed(g, name)) }
	return p, func() *runner { return newRunner(g, config, a.config.now) }
}

// offerRecord shows a finished game's replay, and asks what to do with any other.
func (l *launcher) offerRecord(m *match.Match) {
	a := l.app
	p, load := l.prepare(m.Game, false)
	p.begin(load(), nil)
	c, text := p.runner.client, m.Record()
	use := func(how func(string) error) func() {
		return func() { a.dialogs.Report(m.Game.Title, how(text)) }
	}
	if m.Over() {
		use(c.Cabinet.Viewer.Watch)()
		return
	}
	a.dialogs.Show(&game.Dialog{Title: m.Game.Title, Text: "This game stands at " + m.Now().String() + ", and is not over.", List: true, Buttons: []game.Button{
		{Label: "Watch it", Do: use(c.Cabinet.Viewer.Watch)},
		{Label: "Play on from it", Detail: "as your saved game", Do: use(c.Menu.Import)},
		{Label: "Practise from it", Detail: "nothing is saved", Do: use(c.Cabinet.Own.Practise)},
	}})
}
