package tui

import (
	"arcade/internal/client"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/ssh/tui/reader"
)

// openManual opens the reader at a game's manual.
func (a *app) openManual(g *game.Game) {
	a.open(reader.New(reader.Config{
		Texts: a.Manuals, Games: a.Games, Game: g, Display: a.display(), Close: a.close,
		Play: func(figure *match.Match) { a.practise(figure.Game, figure.Record()) },
	}))
}

// openPages opens the reader as the whole of a visit, for a site with no games.
func (a *app) openPages() {
	a.open(reader.New(reader.Config{Texts: a.Manuals, Display: a.display(), Close: a.leave}))
}

// practise plays on from a position over whatever is open, so that leaving goes back there.
// Its storage is the player's, for their keys, but a practice game saves nothing.
func (a *app) practise(g *game.Game, record string) {
	p, load := a.prepareGame(g, false)
	p.inReader = true
	copy(p.menu, p.menuButtons(g))
	a.await(p, load, func(c *client.Client) {
		if c.Cabinet.Own.Practise(record) != nil { // the figure is of a game that is over
			a.dialogs.Report(g.Title, c.Cabinet.Viewer.Watch(record))
		}
	})
}
