package tui

import (
	"image"
	"math/rand/v2"
	"time"

	"arcade/internal/client"
	"arcade/internal/client/cabinet"
	"arcade/internal/game"
	"arcade/internal/screen"
	"arcade/internal/server/scores"
	"arcade/ssh/tui/theme"
)

// leastFrame keeps a game that animates at a screen's rate from flooding a connection.
// Its frames then come on every third beat.
const leastFrame = 2 * beat

// A runner runs a client by the wall clock.
type runner struct {
	client         *client.Client
	cabinet        *cabinet.Cabinet // the client's
	opened, ticked time.Time
	corner         image.Point // of the game's grid in the window, as last drawn
}

// newRunner may replay a saved game, which can take long.
func newRunner(g *game.Game, config client.Config, now func() time.Time) *runner {
	config.Cabinet.Seed = rand.Uint32
	config.Cabinet.Today = func() string { return now().Format(time.DateOnly) }
	config.Cabinet.Day = func() int { return scores.Day(now()) }
	c := client.Open(g, config)
	return &runner{client: c, cabinet: c.Cabinet, opened: time.Now()}
}

func (r *runner) tick() {
	r.ticked = time.Now()
	r.client.Tick(game.Millis(r.ticked.Sub(r.opened).Milliseconds()))
}

// wait returns how soon the next tick is due, if frames are at least so far apart.
func (r *runner) wait(frame time.Duration) time.Duration {
	wait := time.Duration(min(r.client.Wait(), game.Millis(never.Milliseconds()))) * time.Millisecond
	return max(wait, frame) - time.Since(r.ticked)
}

// fill makes the game the whole of a frame, in the middle of its first so many rows.
func (r *runner) fill(g *screen.Grid, window Size, rows int) {
	grid := grids.Get().(*screen.Grid)
	defer grids.Put(grid)
	r.cabinet.Display.Draw(grid)
	r.corner = image.Pt((window.Width-grid.Width)/2, max(rows-grid.Height, 0)/2)
	if grid.Width == window.Width && grid.Height == window.Height {
		*g, *grid = *grid, *g // which saves blanking and copying a whole frame
		return
	}
	g.Reset(window.Width, window.Height, screen.Style{Fg: theme.Snow, Bg: grid.At(0, 0).Bg})
	g.Paste(r.corner.X, r.corner.Y, grid)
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
