package mahjongg

import (
	"arcade/games/mahjongg/layout"
	"arcade/internal/game"
	"arcade/internal/screen"
)

const credit = "after Nels Anderson, 1988"

var (
	playChoices  = []choice{{"Play", doPlay}, {"Layouts", doLayouts}, {"Tournament", doTournament}}
	otherChoices = []choice{{"Setup", doSetup}, {"Stats", doStatistics}, {"Restore", doRestore}}

	// samples show off each suit.
	samples = [...]layout.Tile{1, 5, 11, 16, 23, 30, 20, 33, 37, 40}
)

type title struct{ ui *sharedUI }

func (t *title) Input(in game.Input) {
	if t.ui.intercept(in) {
		return
	}
	switch key := game.Lower(string(in.Key)); {
	case in.Event == game.Click:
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
		t.ui.do(doSetup)
	default:
		t.ui.do(commandFor(game.Key(key)))
	}
}

func (t *title) Update(pace *game.Pace) { t.ui.update(pace) }

func (t *title) Menu() ([]game.Table, []game.Button) {
	return nil, menu(t.ui.do, choice{"Layouts", doLayouts}, choice{"Restore", doRestore}, choice{"Statistics", doStatistics}, choice{"Tournament", doTournament}, choice{"Setup", doSetup})
}

func (t *title) Paint(c *screen.Canvas, surface game.Surface) {
	if t.ui.paintCover(c, surface) {
		return
	}
	f := &t.ui.frame
	*f = pageFrame(surface)
	p := newPainter(c, f, t.ui, len(samples))
	all, step := rect{0, 0, f.width, f.height}, f.buttonHeight+2*buttonGap
	y := f.height/2 - step + 50
	p.headline(all, y-90, "MAH JONGG")
	p.looseTiles(all, y-64, samples[:], func(i, count int) (level, raised int) {
		level = min(i, count-1-i)
		return level, 4 * level
	})
	p.centred(rect{0, y - 16, f.width, f.lineHeight()}, credit, faintInk)
	for i, row := range [...][]choice{playChoices, otherChoices} {
		p.buttonRow((f.width-p.rowWidth(row)+buttonGap)/2, y+12+i*step, row)
	}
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
	t.ui.panel.centre(16, playChoices, t.ui.look.button)
	t.ui.panel.centre(18, otherChoices, t.ui.look.button)
	g.Center(20, "Press Enter to play", t.ui.look.bright)
	g.Center(21, "L layouts   T tournament   S setup   F5 statistics   R restore   F1 commands", t.ui.look.faint)
	t.ui.look.show(g)
}
