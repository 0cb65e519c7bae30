package tui

import (
	"image"
	"math/rand/v2"
	"time"

	"arcade/internal/client"
	"arcade/internal/client/cabinet"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/screen"
	"arcade/internal/server/world"
	"arcade/ssh/tui/theme"
)

// leastFrame keeps a game that animates at a screen's rate from flooding a connection.
// Its frames then come on every third beat.
const leastFrame = 2 * beat

// A stage runs a cabinet by the wall clock.
type stage struct {
	client         *client.Client
	opened, ticked time.Time
	corner         image.Point // of the game's grid in the window, as last drawn
}

// newStage may replay a saved game, which can take long.
func newStage(g *game.Game, config client.Config) *stage {
	config.Cabinet.Seed = rand.Uint32
	config.Cabinet.Today = func() string { return time.Now().Format(time.DateOnly) }
	config.Cabinet.Day = func() int { return world.Day(time.Now()) }
	return &stage{client: client.Open(g, config), opened: time.Now()}
}

func (s *stage) tick() {
	s.ticked = time.Now()
	s.client.Tick(game.Millis(s.ticked.Sub(s.opened).Milliseconds()))
}

// wait returns how soon the next tick is due, if frames are at least so far apart.
func (s *stage) wait(frame time.Duration) time.Duration {
	wait := time.Duration(min(s.client.Wait(), game.Millis(never.Milliseconds()))) * time.Millisecond
	return max(wait, frame) - time.Since(s.ticked)
}

// fill makes the game the whole of a frame, in the middle of its first so many rows.
func (s *stage) fill(g *screen.Grid, window Size, rows int) {
	grid := grids.Get().(*screen.Grid)
	defer grids.Put(grid)
	s.client.Cabinet.Display.Draw(grid)
	g.Reset(window.Width, window.Height, screen.Style{Fg: theme.Snow, Bg: grid.At(0, 0).Bg})
	s.corner = image.Pt((window.Width-grid.Width)/2, max(rows-grid.Height, 0)/2)
	g.Paste(s.corner.X, s.corner.Y, grid)
}

// A change of a cabinet is one of the picture alone, or of the view too.
func changeOf(news cabinet.News) change {
	switch {
	case news&cabinet.NewStatus != 0:
		return newView
	case news&(cabinet.NewPicture|cabinet.Bell) != 0:
		return newPicture
	}
	return unchanged
}

// rows is how a game shares the window. Outside play, the bar covers the game's last row if it has none of its own.
type rows struct {
	game   int // from the top
	bar    int
	ownBar bool
	speech int // the row of the screen reader's line, or 0
}

func (a *app) rows() rows {
	r := rows{game: max(a.Size.Height, leastGame.Height)}
	if a.prefs.on(prefSpeech) && r.game > leastGame.Height {
		r.game--
		r.speech = r.game
	}
	r.bar, r.ownBar = r.game-1, r.game > usualSize.Height || a.rivals && r.game > leastGame.Height
	if r.ownBar {
		r.game--
	}
	return r
}

func (a *app) surface() game.Surface {
	display := a.display()
	return game.Surface{Width: max(a.Size.Width, leastGame.Width), Height: a.rows().game, Terminal: true, ASCII: display.ASCII, Mono: display.Mono}
}

func (a *app) throttle(work match.Work) error {
	if a.World == nil {
		return match.Throttle(nil).Do(work)
	}
	return a.Visitor.Throttle(a.ctx)(work)
}
