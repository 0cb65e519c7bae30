package maze

import (
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
)

// junction has a side opening four cells ahead, and a wall three beyond that.
const junction = "R#>....... ######. ######."

func TestEachKeySetMoves(t *testing.T) {
	for _, keys := range [][]game.Key{{"Left", "Up", "Right"}, {"a", "w", "d"}, {"5", "7", "8"}} {
		p := playIn(t, gametest.Terminal, nil, "R#v.")
		p.Type(keys...)
		p.Pass(1000)
		standsAt(p, 4, 1, south)
	}
}

func TestTapMovesOneCellInABrowser(t *testing.T) {
	for wait := game.Millis(0); wait < 200; wait += 10 { // wherever in a step it falls
		p := playIn(t, gametest.Laptop, nil, junction)
		p.Type("Up")
		p.Pass(200 + wait)
		p.KeyDown("Up", "")
		p.Pass(150)
		p.KeyUp("Up", "")
		p.Pass(1000)
		standsAt(p, 5, 1, east)
	}
}

func TestHeldKeyMovesEveryStepAndStopsWhenLetGo(t *testing.T) {
	p := playIn(t, gametest.Laptop, nil, junction)
	p.KeyDown("Up", "")
	p.Pass(1050) // steps at 0, 200 ... 1000
	p.KeyUp("Up", "")
	p.Pass(1000)
	standsAt(p, 9, 1, east)
}

func TestQuickAboutTurnAndRunLosesNoKey(t *testing.T) {
	for _, surface := range []game.Surface{gametest.Laptop, gametest.Terminal} {
		p := playIn(t, surface, nil, "R#.>")
		p.Type("Up", "Left", "Left", "Up")
		p.Pass(600)
		standsAt(p, 3, 1, west)
	}
}

func TestTerminalsRepeatsNeverPileUp(t *testing.T) {
	p := playIn(t, gametest.Terminal, nil, "R#>............")
	p.Prefer(game.Values{"run": game.Off})
	p.Begin()
	for range 35 { // a little over a second
		p.Type("Up")
		p.Pass(30)
	}
	p.Pass(2000)
	standsAt(p, 9, 1, east)
}

func TestTerminalRunsToASideOpeningAndThenToAWall(t *testing.T) {
	p := playIn(t, gametest.Terminal, nil, junction)
	p.Type("Up")
	p.Pass(3000)
	standsAt(p, 7, 1, east)
	p.Type("Up")
	p.Pass(3000)
	standsAt(p, 10, 1, east)
	if rulesOf(p).pending != "" {
		t.Error("the player is still running at the wall")
	}
}

func TestAnotherKeyEndsARun(t *testing.T) {
	p := playIn(t, gametest.Terminal, nil, junction)
	p.Type("Up")
	p.Pass(250)
	p.Type("Left")
	p.Pass(2000)
	standsAt(p, 5, 1, north)

	p = playIn(t, gametest.Terminal, nil, junction)
	p.Type("Up", "Down") // the step that has begun is finished
	p.Pass(2000)
	standsAt(p, 5, 1, east)
}

func TestRunningCanBeTurnedOff(t *testing.T) {
	p := playIn(t, gametest.Terminal, nil, junction)
	p.Prefer(game.Values{"run": game.Off})
	p.Begin()
	p.Type("Up")
	p.Pass(2000)
	standsAt(p, 4, 1, east)
}

func TestPauseEndsARun(t *testing.T) {
	p := playIn(t, gametest.Terminal, nil, junction)
	p.Type("Up", "Esc", "Esc")
	p.Begin()
	p.Pass(3000)
	standsAt(p, 5, 1, east)
}
