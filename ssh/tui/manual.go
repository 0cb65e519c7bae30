package tui

import (
	"arcade/internal/game"
	"arcade/internal/match"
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
		Play: func(figure *match.Match) { a.launcher.practise(figure.Game, figure.Record()) },
	}))
}

// openPages opens the reader as the whole of a visit, for a site with no games.
func (a *app) openPages() {
	a.pages.open(reader.New(reader.Config{Texts: a.config.Manuals, Display: a.prefs.display(), Close: a.leave}))
}
