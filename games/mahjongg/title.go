package mahjongg

import (
	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
	"arcade/internal/screen"
)

const credit = "after Nels Anderson, 1988"

var (
	playChoices  = []choice{{"Play", doPlay}, {"Tournament", doTournament}}
	otherChoices = []choice{{"Setup", doSetup}, {"Stats", doStatistics}, {"Restore", doRestore}}

	// samples show off each suit.
	samples = [...]turtle.Tile{1, 5, 11, 16, 23, 30, 20, 33, 37, 40}
)

type title struct{ desk }

func (t *title) Input(in game.Input) {
	if t.intercept(in) {
		return
	}
	switch key := game.Lower(string(in.Key)); {
	case in.Event == game.Click:
		if c := t.panel.commandAt(in, true); c != "" {
			t.do(c)
		} else {
			t.do(doPlay)
		}
	case in.Event == game.Press && (in.Action == doPick || in.Action == doNew), key == "p":
		t.do(doPlay)
	case in.Event == game.Press:
		t.do(in.Action)
	case key == "s":
		t.do(doSetup)
	default:
		t.do(commandFor(game.Key(key)))
	}
}

func (t *title) Update(pace *game.Pace) {
	t.refresh()
	if t.boss {
		pace.Hold()
	}
}

func (t *title) Menu() ([]game.Table, []game.Button) {
	return nil, menu(t.do, choice{"Restore", doRestore}, choice{"Statistics", doStatistics}, choice{"Tournament", doTournament}, choice{"Setup", doSetup})
}

func (t *title) Paint(c *screen.Canvas, surface game.Surface) {
	if t.boss {
		t.paintBoss(c)
		return
	}
	e := t.easel(c, frameFor(surface, false))
	middle, high := c.Height/2+12, t.panel.cellHigh
	e.headline(c.Width/2, middle-125, "MAH JONGG", 6)
	for i := len(samples) - 1; i >= 0; i-- {
		level := min(i, len(samples)-1-i)
		e.loose(c.Width/2+(2*i-len(samples))*(pitch+7)/2+rise, middle-30-level*rise, samples[i], level)
	}
	row := (middle + 20 + high) / high
	t.text.Center(row, credit, t.look.faint)
	t.panel.centre(row+3-e.textSize, playChoices, t.look.button)
	t.panel.centre(row+5-e.textSize, otherChoices, t.look.button)
	e.finish()
}
