package live

import (
	"context"
	"encoding/json"

	"arcade/internal/match"
	"arcade/internal/screen"
)

// A Listing is what anybody may know of a live game.
type Listing struct {
	ID       string `json:"id"`
	Game     string `json:"game"`
	Title    string `json:"title"`
	Player   string `json:"player"`
	Status   Status `json:"state"`
	Score    int    `json:"score"`
	Result   string `json:"result"` // the score, or how much of the board is done
	Millis   int    `json:"ms"`     // in whole seconds
	Watching int    `json:"watching"`
}

// Listing returns how the game stands.
func (g *Game) Listing() Listing { return g.listing(g.State()) }

func (g *Game) listing(now State) Listing {
	return Listing{g.ID, g.Kind.ID, g.Kind.Title, g.Player, now.Status(), now.Score, now.Result(g.Kind), int(now.Time - now.Time%1000), g.Watching()}
}

// A Viewer watches a game from outside the server. They get pictures, and never its record.
type Viewer struct {
	game   *Game
	camera *camera
	seen   *picture
}

// View returns a viewer who has seen nothing yet. They are counted until they
// leave. If they are the only one, the game is caught up with under their throttle.
func (g *Game) View(throttle func(context.Context) match.Throttle) *Viewer {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.countWatchers(1)
	if g.camera == nil {
		g.camera = startCamera(g, throttle)
	}
	g.camera.viewers++
	return &Viewer{game: g, camera: g.camera}
}

// Leave must be called once, when the viewer goes.
func (v *Viewer) Leave() {
	g := v.game
	g.mu.Lock()
	defer g.mu.Unlock()
	g.countWatchers(-1)
	v.camera.viewers--
	if v.camera.viewers == 0 {
		v.camera.stop()
		g.camera = nil
	}
}

// A Frame is what has changed since a viewer's last. Their first has everything.
type Frame struct {
	Listing *Listing `json:"listing,omitempty"`
	Runs    []Run    `json:"runs,omitempty"`
}

// A Run is cells side by side in one style, which is never Inverse.
type Run struct {
	X, Y  int
	Runes []rune
	screen.Style
}

// MarshalJSON writes [x, y, text, foreground, background, flags], where 1 is bold and 2 underlined.
func (r Run) MarshalJSON() ([]byte, error) {
	flags := 0
	if r.Bold {
		flags |= 1
	}
	if r.Underline {
		flags |= 2
	}
	return json.Marshal([]any{r.X, r.Y, string(r.Runes), r.Fg, r.Bg, flags})
}

// Next waits for a change, and skips to the latest picture. After the last it returns [io.EOF].
func (v *Viewer) Next(ctx context.Context) (f Frame, err error) {
	for f.Listing == nil && f.Runs == nil {
		now, err := v.camera.after(ctx, v.seen)
		if err != nil {
			return f, err
		}
		f, v.seen = changes(v.seen, now), now
	}
	return f, nil
}

func changes(before, now *picture) (f Frame) {
	if before == nil || before.Listing != now.Listing {
		f.Listing = &now.Listing
	}
	for y := range Rows {
		for x, cell := range now.grid.Row(y) {
			if before == nil || before.grid.At(x, y) != cell {
				f.add(x, y, cell)
			}
		}
	}
	return f
}

func (f *Frame) add(x, y int, cell screen.Cell) {
	if cell.Inverse {
		cell.Fg, cell.Bg, cell.Inverse = cell.Bg, cell.Fg, false
	}
	if len(f.Runs) > 0 {
		if last := &f.Runs[len(f.Runs)-1]; last.Y == y && last.X+len(last.Runes) == x && last.Style == cell.Style {
			last.Runes = append(last.Runes, cell.Rune)
			return
		}
	}
	f.Runs = append(f.Runs, Run{x, y, []rune{cell.Rune}, cell.Style})
}
