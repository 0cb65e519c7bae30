package tui

import (
	"arcade/internal/game"
)

// A window is the terminal's size, and the room that it leaves for a game.
type window struct {
	size   Size
	rivals bool // the game on top has a strip, which takes a row
	words  bool // nothing is drawn
	prefs  *preferences
}

// rows is how a game shares the window. Outside play, the bar covers the game's last row if it has none of its own.
type rows struct {
	game   int // from the top
	bar    int
	ownBar bool
}

func (w *window) rows() rows {
	r := rows{game: max(w.size.Height, leastGame.Height)}
	r.bar, r.ownBar = r.game-1, r.game > usualSize.Height || w.rivals && r.game > leastGame.Height
	if r.ownBar {
		r.game--
	}
	return r
}

func (w *window) surface() game.Surface {
	display := w.prefs.display()
	return game.Surface{Width: max(w.size.Width, leastGame.Width), Height: w.rows().game, Terminal: true, ASCII: display.ASCII, Mono: display.Mono, Words: w.words}
}
