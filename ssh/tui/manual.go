package tui

import (
	"arcade/internal/client/figure"
	"arcade/internal/game"
	"arcade/internal/manual"
	"arcade/ssh/tui/reader"
)

// openManual opens the reader at a game's manual.
func (a *app) openManual(g *game.Game) {
	if a.config.Words {
		a.offerManual(g)
		return
	}
	a.pages.open(reader.New(reader.Config{
		Texts: a.config.Manuals, Games: a.config.Games, Game: g, Display: a.prefs.display(), Close: a.pages.close,
		Open: func(g *game.Game) {
			a.pages.closeToLobby() // which saves any game under the reader before it is loaded again
			a.launcher.open(g, nil)
		},
		Play: func(f *manual.Figure) {
			a.launcher.openFigure(f.Match.Game, figure.Source{Record: f.Match.Record(), Title: f.Caption, Name: f.Name})
		},
	}))
}

// openPages opens the reader as the whole of a visit, for a site with no games.
func (a *app) openPages() {
	a.pages.open(reader.New(reader.Config{Texts: a.config.Manuals, Display: a.prefs.display(), Close: a.leave}))
}
