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
		v := visit(t, gametest.Terminal, nil, "R#v.")
		v.Type(keys...)
		v.Pass(1000)
		v.standsAt(4, 1, south)
	}
}

func TestTapMovesOneCellInABrowser(t *testing.T) {
	for wait := game.Millis(0); wait < 200; wait += 10 { // wherever in a step it falls
		v := visit(t, gametest.Laptop, nil, junction)
		v.Type("Up")
		v.Pass(200 + wait)
		v.KeyDown("Up", "")
		v.Pass(150)
		v.KeyUp("Up", "")
		v.Pass(1000)
		v.standsAt(5, 1, east)
	}
}

func TestHeldKeyMovesEveryStepAndStopsWhenLetGo(t *testing.T) {
	v := visit(t, gametest.Laptop, nil, junction)
	v.KeyDown("Up", "")
	v.Pass(1050) // steps at 0, 200 ... 1000
	v.KeyUp("Up", "")
	v.Pass(1000)
	v.standsAt(9, 1, east)
}

func TestQuickAboutTurnAndRunLosesNoKey(t *testing.T) {
	for _, surface := range []game.Surface{gametest.Laptop, gametest.Terminal} {
		v := visit(t, surface, nil, "R#.>")
		v.Type("Up", "Left", "Left", "Up")
		v.Pass(600)
		v.standsAt(3, 1, west)
	}
}

func TestTerminalsRepeatsNeverPileUp(t *testing.T) {
	v := visit(t, gametest.Terminal, nil, "R#>............")
	v.prefer("run", game.Off)
	for range 35 { // a little over a second
		v.Type("Up")
		v.Pass(30)
	}
	v.Pass(2000)
	v.standsAt(9, 1, east)
}

func TestTerminalRunsToASideOpeningAndThenToAWall(t *testing.T) {
	v := visit(t, gametest.Terminal, nil, junction)
	v.Type("Up")
	v.Pass(3000)
	v.standsAt(7, 1, east)
	v.Type("Up")
	v.Pass(3000)
	v.standsAt(10, 1, east)
	if v.pending != "" {
		t.Error("the player is still running at the wall")
	}
}

func TestAnotherKeyEndsARun(t *testing.T) {
	v := visit(t, gametest.Terminal, nil, junction)
	v.Type("Up")
	v.Pass(250)
	v.Type("Left")
	v.Pass(2000)
	v.standsAt(5, 1, north)

	v = visit(t, gametest.Terminal, nil, junction)
	v.Type("Up", "Down") // the step that has begun is finished
	v.Pass(2000)
	v.standsAt(5, 1, east)
}

func TestRunningCanBeTurnedOff(t *testing.T) {
	v := visit(t, gametest.Terminal, nil, junction)
	v.prefer("run", game.Off)
	v.Type("Up")
	v.Pass(2000)
	v.standsAt(4, 1, east)
}

func TestPauseEndsARun(t *testing.T) {
	v := visit(t, gametest.Terminal, nil, junction)
	v.Type("Up", "Esc", "Esc")
	v.Begin()
	v.Pass(3000)
	v.standsAt(5, 1, east)
}
