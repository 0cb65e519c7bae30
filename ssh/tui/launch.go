package tui

import (
	"errors"

	"arcade/internal/client"
	"arcade/internal/client/cabinet"
	"arcade/internal/client/menu"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/match"
)

// openGame opens a game's page in a command, and then calls start, if that is set.
func (a *app) openGame(g *game.Game, start func(*client.Client)) {
	p, load := a.prepareGame(g, true)
	a.await(p, load, start)
}

// openDialog opens a game's page at one of its dialogs.
func (a *app) openDialog(g *game.Game, dialog game.Page) {
	p, load := a.prepareGame(g, true)
	p.forDialog = dialog == game.ScoresPage // the others lead on to play
	a.await(p, load, func(c *client.Client) { c.Cabinet.Input.Show(dialog) })
}

func (a *app) await(p *gamePage, load func() *stage, start func(*client.Client)) {
	a.opening = true
	fetch(a, func() (*stage, error) { return load(), nil }, func(s *stage, _ error) {
		a.opening = false
		p.begin(s, start)
	})
}

// startDirectly opens the game that a visit was for. Whoever names one wants no
// introduction, but has not seen in the lobby that games can be watched, nor that
// a guest's are not kept.
func (a *app) startDirectly(g *game.Game, start func(*client.Client)) {
	p, load := a.prepareGame(g, false)
	p.begin(load(), start)
	if a.LiveGames == nil || a.Racing || p.stage.client.Cabinet.Display.Mode().Watched() {
		return
	}
	var tips []string
	if a.Player.Watchable {
		tips = append(tips, "Others can watch you play. To refuse: Esc, then Spectators.")
	}
	if a.Visitor != nil && !a.Visitor.HasDevice() {
		tips = append(tips, a.Note)
	}
	p.status.tell(tips...)
}

// prepareGame returns a game's page, and the slow work that it needs first.
func (a *app) prepareGame(g *game.Game, introduce bool) (p *gamePage, load func() *stage) {
	p = &gamePage{app: a}
	p.menu = p.menuButtons(g)
	var config client.Config
	config.Cabinet = cabinet.Config{
		Storage: a.stores[g], Surface: a.surface(), QuietTime: cabinet.QuietTime, Introduce: introduce,
		Name: a.Player.Name, Witness: a.World != nil, Throttle: a.throttle,
		Games: a.Games, StorageOf: func(id string) player.Storage { return a.stores[game.Find(a.Games, id)] },
	}
	config.Menu = menu.Config{
		Buttons: p.menu, Challenge: a.challenger(g),
		OpenGame: func(id, record string) {
			a.openGame(game.Find(a.Games, id), func(c *client.Client) {
				if err := c.Menu.Import(record); err != nil {
					c.Cabinet.Viewer.Inform("Another game", game.Sentence(err))
				}
			})
		},
	}
	return p, func() *stage {
		if config.Cabinet.Name == "" {
			borrowName(g, a.Games, a.stores)
		}
		return newStage(g, config)
	}
}

// borrowName gives a game in which the player has given no name the one that they gave in another.
func borrowName(g *game.Game, games []*game.Game, stores map[*game.Game]player.Storage) {
	if readPlayer(g, stores[g]).GivenName() != "" {
		return
	}
	for _, other := range games {
		if name := readPlayer(other, stores[other]).GivenName(); name != "" {
			player.Open(g, player.Config{Storage: stores[g], Tell: func(string) {}}).ChangeSettings(func(s *player.Settings) { s.Name = name })
			return
		}
	}
}

func readPlayer(g *game.Game, storage player.Storage) *player.Player {
	return player.Open(g, player.Config{Storage: readOnly{storage}, Tell: func(string) {}})
}

// readOnly leaves a damaged item for the game that owns it to set aside, and to say so.
type readOnly struct{ player.Storage }

func (readOnly) Swap(_, _, _ string) (bool, error) { return false, errors.ErrUnsupported }

// offerRecord shows a finished game's replay, and asks what to do with any other.
func (a *app) offerRecord(m *match.Match) {
	p, load := a.prepareGame(m.Game, false)
	p.begin(load(), nil)
	c, text := p.stage.client, m.Record()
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
