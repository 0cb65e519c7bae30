package tui

import (
	"image"
	"time"

	"arcade/internal/client"
	"arcade/internal/client/cabinet"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/screen"
	"arcade/ssh/tui/theme"
)

// DemoTime is how long after the last key the lobby's demo stops, so that an idle visitor costs nothing.
const DemoTime = time.Minute

// demoFrame is the least time between its frames.
const demoFrame = 120 * time.Millisecond

// A demo is a game playing itself in a part of the window. Where that is too
// small for a game, it shows the game's preview, or else the middle of its screen.
type demo struct {
	app     *app
	game    *game.Game
	place   image.Rectangle
	runner  *runner // nil until it has been dealt
	dealing bool
}

func (d *demo) small() bool { return !(Size{d.place.Dx(), d.place.Dy()}).holds(leastGame) }

func (d *demo) surface() game.Surface {
	surface := d.app.window.surface()
	surface.Width, surface.Height = max(d.place.Dx(), leastGame.Width), max(d.place.Dy(), leastGame.Height)
	return surface
}

func (d *demo) show(g *game.Game, place image.Rectangle) {
	if g != d.game || place.Empty() {
		d.runner = nil
	}
	d.game, d.place = g, place
	if d.runner != nil {
		d.runner.cabinet.Resize(d.surface())
	} else {
		d.deal()
	}
}

// deal starts one command at a time, however fast the visitor goes down the list.
func (d *demo) deal() {
	if d.dealing || d.place.Empty() {
		return
	}
	g, config := d.game, client.Config{Cabinet: cabinet.Config{Storage: player.Memory{}, Surface: d.surface()}}
	d.dealing = true
	fetch(d.app.tasks, func() (*runner, error) {
		r := newRunner(g, config, time.Now)
		r.cabinet.Viewer.Demo()
		return r, nil
	}, func(r *runner, _ error) {
		d.dealing = false
		if g == d.game {
			d.runner = r
		}
		d.show(d.game, d.place)
	})
}

func (d *demo) running() bool {
	return d.runner != nil && !d.dealing && time.Since(d.app.lastKey) < DemoTime && d.app.dialogs.Empty()
}

func (d *demo) tick() change {
	if !d.running() {
		return unchanged
	}
	d.runner.tick()
	if d.runner.cabinet.Display.Mode() != game.ModeDemo {
		d.deal()
		return unchanged
	}
	d.runner.cabinet.Messages.Said()
	return min(changeOf(d.runner.client.News()), newPicture)
}

func (d *demo) wait() time.Duration {
	if !d.running() {
		return never
	}
	return d.runner.wait(demoFrame)
}

func (d *demo) draw(g *screen.Grid) {
	if d.runner == nil {
		return
	}
	whole, shown := grids.Get().(*screen.Grid), grids.Get().(*screen.Grid)
	defer grids.Put(whole)
	defer grids.Put(shown)
	display := d.runner.cabinet.Display
	if view, ok := display.Current().View.(game.Previewer); ok && d.small() {
		room := display.Surface()
		room.Width, room.Height = d.place.Dx(), d.place.Dy()
		view.Preview(whole, room)
	} else {
		display.Draw(whole)
	}
	shown.Reset(d.place.Dx(), d.place.Dy(), screen.Style{Bg: theme.Night})
	shown.Paste((shown.Width-whole.Width)/2, (shown.Height-whole.Height)/2, whole)
	g.Paste(d.place.Min.X, d.place.Min.Y, shown)
}
