package spectate

import (
	"context"

	"arcade/internal/api"
	"arcade/internal/match"
	"arcade/internal/screen"
)

// Listing returns how the game stands.
func (g *Game) Listing() api.LiveGame { return g.listing(g.State()) }

func (g *Game) listing(now State) api.LiveGame {
	return api.LiveGame{
		ID: g.ID, Game: g.Kind.ID, Title: g.Kind.Title, Player: g.Player, State: now.Status(),
		Score: now.Score, Result: now.Result(g.Kind), Millis: int(now.Time - now.Time%1000), Watching: g.Watching(),
	}
}

// A Stream sends a game to one viewer outside the server, as pictures and never as its record.
type Stream struct {
	game   *Game
	camera *camera
	seen   *picture
}

// View returns the stream for a viewer who has seen nothing yet. They are counted until they
// leave. If they are the only one, the game is caught up with under their throttle.
func (g *Game) View(throttle func(context.Context) match.Throttle) *Stream {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.countWatchers(1)
	if g.camera == nil {
		g.camera = startCamera(g, throttle)
	}
	g.camera.viewers++
	return &Stream{game: g, camera: g.camera}
}

// Leave must be called once, when the viewer goes.
func (s *Stream) Leave() {
	g := s.game
	g.mu.Lock()
	defer g.mu.Unlock()
	g.countWatchers(-1)
	s.camera.viewers--
	if s.camera.viewers == 0 {
		s.camera.stop()
		g.camera = nil
	}
}

// Next waits for a change, and skips to the latest picture. After the last it returns [io.EOF].
func (s *Stream) Next(ctx context.Context) (f api.Frame, err error) {
	for f.Listing == nil && f.Runs == nil {
		now, err := s.camera.after(ctx, s.seen)
		if err != nil {
			return f, err
		}
		f, s.seen = changes(s.seen, now), now
	}
	return f, nil
}

func changes(before, now *picture) (f api.Frame) {
	if before == nil || before.listing != now.listing {
		f.Listing = &now.listing
	}
	for y := range Rows {
		row := now.grid.Row(y)
		changed := func(x int) bool { return x < len(row) && (before == nil || before.grid.At(x, y) != row[x]) }
		for x := 0; x < len(row); {
			if !changed(x) {
				x++
				continue
			}
			run := emptyRun(x, y, row[x].Style)
			var text []rune
			for ; changed(x) && emptyRun(run.X, y, row[x].Style) == run; x++ {
				text = append(text, row[x].Rune)
			}
			run.Text = string(text)
			f.Runs = append(f.Runs, run)
		}
	}
	return f
}

// emptyRun returns a run in a style, without its text.
func emptyRun(x, y int, style screen.Style) api.Run {
	run := api.Run{X: x, Y: y, Foreground: uint32(style.Fg), Background: uint32(style.Bg)}
	if style.Inverse {
		run.Foreground, run.Background = run.Background, run.Foreground
	}
	if style.Bold {
		run.Flags |= api.Bold
	}
	if style.Underline {
		run.Flags |= api.Underlined
	}
	return run
}
