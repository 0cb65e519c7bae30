package mahjongg

import (
	"arcade/games/mahjongg/layout"
	"arcade/internal/game"
	"arcade/internal/screen"
)

const credit = "after Nels Anderson, 1988"

var (
	playChoices  = []choice{{"Play", doPlay}, {"Tournament", doTournament}}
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
		if c := t.ui.panel.commandAt(in, true); c != "" {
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
	return nil, menu(t.ui.do, choice{"Restore", doRestore}, choice{"Statistics", doStatistics}, choice{"Tournament", doTournament}, choice{"Setup", doSetup})
}

func (t *title) Paint(c *screen.Canvas, surface game.Surface) {
	if t.ui.boss {
		paintBoss(c, &t.ui.text)
		return
	}
	p := newPainter(c, frameFor(surface, false), t.ui)
	middle, high := c.Height/2+12, t.ui.panel.cellHigh
	p.headline(c.Width/2, middle-125, "MAH JONGG", 6)
	for i := len(samples) - 1; i >= 0; i-- {
		level := min(i, len(samples)-1-i)
		p.loose(c.Width/2+(2*i-len(samples))*(pitch+7)/2+rise, middle-30-level*rise, samples[i], level)
	}
	row := (middle + 20 + high) / high
	t.ui.text.Center(row, credit, t.ui.look.faint)
	t.ui.panel.centre(row+3-p.textSize, playChoices, t.ui.look.button)
	t.ui.panel.centre(row+5-p.textSize, otherChoices, t.ui.look.button)
	p.finish()
}

func (t *title) Draw(g *screen.Grid, surface game.Surface) {
	if t.ui.boss {
		drawBoss(g, surface.Width, surface.Height)
		return
	}
	g.Reset(80, 24, t.ui.look.plain)
	t.ui.panel.begin(g, 1, 1)
	p := newGridPainter(g, surface, t.ui)
	p.headline(40, 2, "MAH JONGG")
	p.samples(40, 11, samples[:])
	g.Center(14, credit, t.ui.look.faint)
	t.ui.panel.centre(16, playChoices, t.ui.look.button)
	t.ui.panel.centre(18, otherChoices, t.ui.look.button)
	g.Center(20, "Press Enter to play", t.ui.look.bright)
	g.Center(21, "T tournament   S setup   F5 statistics   R restore   F1 commands", t.ui.look.faint)
	t.ui.look.show(g)
}
