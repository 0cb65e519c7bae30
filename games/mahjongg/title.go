package mahjongg

import (
	"arcade/games/mahjongg/layout"
	"arcade/internal/game"
	"arcade/internal/screen"
)

const credit = "after Nels Anderson, 1988"

var (
	titleChoices = []choice{{"Play", doPlay}, layoutsChoice, tournamentChoice}

	// samples show off each suit.
	samples = [...]layout.Tile{1, 5, 11, 16, 23, 30, 20, 33, 37, 40}
)

type title struct{ ui *sharedUI }

func (t *title) Input(in game.Input) {
	if t.ui.intercept(in) {
		return
	}
	switch key := game.Lower(string(in.Key)); {
	case in.Event == game.Click || in.Event == game.Dwell:
		if c := t.ui.panel.commandAt(in); c != "" {
			t.ui.do(c)
		} else {
			t.ui.do(doPlay)
		}
	case in.Event == game.Press && (in.Action == doPick || in.Action == doNew), key == "p":
		t.ui.do(doPlay)
	case in.Event == game.Press:
		t.ui.do(in.Action)
	case key == "s":
		t.ui.do(doSettings)
	default:
		t.ui.do(commandFor(game.Key(key)))
	}
}

func (t *title) Update(pace *game.Pace) {
	fitToPhone(t.ui.host)
	t.ui.update(pace)
}

func (t *title) Menu() ([]game.Table, []game.Button) {
	return nil, menu(t.ui.do, layoutsChoice, restoreChoice, extrasChoice)
}

func (t *title) Paint(c *screen.Canvas, surface game.Surface) {
	if t.ui.paintCover(c, surface) {
		return
	}
	f := &t.ui.frame
	*f = pageFrame(surface)
	p := newPainter(c, f, t.ui, len(samples))
	all := rect{0, 0, f.width, f.height}
	y := (f.height-f.buttonHeight)/2 + 50
	p.headline(all, y-90, "MAH JONGG")
	p.looseTiles(all, y-64, samples[:], func(i, count int) (level, raised int) {
		level = min(i, count-1-i)
		return level, 4 * level
	})
	p.centred(rect{0, y - 16, f.width, f.lineHeight()}, credit, faintInk)
	p.buttonRow((f.width-p.rowWidth(titleChoices)+buttonGap)/2, y+12, titleChoices)
}

func (t *title) Draw(g *screen.Grid, surface game.Surface) {
	if t.ui.drawCover(g, surface) {
		return
	}
	g.Reset(80, min(surface.Height, 24), t.ui.look.plain)
	t.ui.panel.begin(g)
	p := newGridPainter(g, surface, t.ui)
	p.headline(40, 2, "MAH JONGG")
	p.samples(40, 11, samples[:])
	g.Center(14, credit, t.ui.look.faint)
	t.ui.panel.centre(16, titleChoices, t.ui.look.button)
	g.Center(19, "Press Enter to play", t.ui.look.bright)
	g.Center(21, "L layouts   T tournament   S settings   Esc menu", t.ui.look.faint)
	t.ui.look.show(g)
}
