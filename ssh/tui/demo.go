package tui

import (
	"image"
	"time"

	"arcade/internal/client"
	"arcade/internal/client/cabinet"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/screen"
	"arcade/ssh/tui/miniature"
)

// DemoTime is how long after the last key the lobby's demo stops, so that an idle visitor costs nothing.
const DemoTime = time.Minute

// demoFrame is the least time between its frames.
const demoFrame = 120 * time.Millisecond

// A demo is a game playing itself in a part of the window. Where that is too
// small for a game, it plays at twice the size and is shown in miniature.
type demo struct {
	app     *app
	game    *game.Game
	place   image.Rectangle
	stage   *stage // nil until it has been dealt
	dealing bool
}

func (d *demo) small() bool { return !(Size{d.place.Dx(), d.place.Dy()}).holds(leastGame) }

func (d *demo) surface() game.Surface {
	surface, size := d.app.surface(), d.place.Size()
	if d.small() {
		size = size.Mul(2)
	}
	surface.Width, surface.Height = max(size.X, leastGame.Width), max(size.Y, leastGame.Height)
	return surface
}

func (d *demo) show(g *game.Game, place image.Rectangle) {
	if g != d.game || place.Empty() {
		d.stage = nil
	}
	d.game, d.place = g, place
	if d.stage != nil {
		d.stage.client.Cabinet.Resize(d.surface())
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
	fetch(d.app, func() (*stage, error) {
		s := newStage(g, config)
		s.client.Cabinet.Viewer.Demo()
		return s, nil
	}, func(s *stage, _ error) {
		d.dealing = false
		if g == d.game {
			d.stage = s
		}
		d.show(d.game, d.place)
	})
}

func (d *demo) running() bool {
	return d.stage != nil && !d.dealing && time.Since(d.app.lastKey) < DemoTime && d.app.dialogs.Empty()
}

func (d *demo) tick() change {
	if !d.running() {
		return unchanged
	}
	d.stage.tick()
	if d.stage.client.Cabinet.Display.Mode() != game.ModeDemo {
		d.deal()
		return unchanged
	}
	d.stage.client.Cabinet.Messages.Said()
	return min(changeOf(d.stage.client.News()), newPicture)
}

func (d *demo) wait() time.Duration {
	if !d.running() {
		return never
	}
	return d.stage.wait(demoFrame)
}

func (d *demo) draw(g *screen.Grid) {
	if d.stage == nil {
		return
	}
	whole, shown := grids.Get().(*screen.Grid), grids.Get().(*screen.Grid)
	defer grids.Put(whole)
	defer grids.Put(shown)
	d.stage.client.Cabinet.Display.Draw(whole)
	if display := d.app.display(); d.small() {
		miniature.Halve(shown, whole, display.ASCII || display.Mono)
		whole, shown = shown, whole
	}
	shown.Reset(d.place.Dx(), d.place.Dy(), screen.Style{Bg: whole.At(0, 0).Bg})
	shown.Paste((shown.Width-whole.Width)/2, (shown.Height-whole.Height)/2, whole)
	g.Paste(d.place.Min.X, d.place.Min.Y, shown)
}
