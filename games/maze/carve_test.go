package maze

import (
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
)

// walk finds the way to the exit by spreading from the start until nothing
// changes, so as not to share a fault with stepsFrom. It returns -1 if there is none.
func walk(m *maze, to point) int {
	var reached cellMap[bool]
	reached.set(start, true)
	for steps := 0; ; steps++ {
		if reached.at(to) {
			return steps
		}
		before := reached
		for _, at := range m.carved {
			for _, way := range compass {
				if m.open.at(at) && before.at(at.plus(way)) {
					reached.set(at, true)
				}
			}
		}
		if reached == before {
			return -1
		}
	}
}

func TestTenThousandMazesAllHaveAReachableExit(t *testing.T) {
	for seed := range uint32(gametest.Sweep(10_000, 500)) {
		m := newMaze(seed, 1+int(seed%lastMaze))
		if steps := walk(m, m.exit); steps < 10 {
			t.Fatalf("seed %d: the exit is %d steps away", seed, steps)
		}
		if m.exit.row < 4 || m.exit.row > 10 {
			t.Fatalf("seed %d: the exit is in row %d", seed, m.exit.row)
		}
		if m.lair.column < 5 || m.lair.column > 10 || walk(m, m.lair) < 1 {
			t.Fatalf("seed %d: Rex starts at %v", seed, m.lair)
		}
		doors := 0
		for _, way := range compass {
			if m.open.at(m.exit.plus(way)) {
				doors++
			}
		}
		if doors != 1 {
			t.Fatalf("seed %d: the exit has %d open sides", seed, doors)
		}
		for _, at := range m.carved {
			if at.row < 1 || at.row > 16 || at.column < 1 || at.column > 15 {
				t.Fatalf("seed %d: %v is open", seed, at)
			}
			if m.open.at(at) && m.open.at(at.plus(east)) && m.open.at(at.plus(south)) && m.open.at(at.plus(east).plus(south)) {
				t.Fatalf("seed %d: the passage at %v is two cells wide", seed, at)
			}
		}
	}
}

func TestCarvingRuns(t *testing.T) {
	for _, c := range []struct {
		name, plan   string
		length, ends int // in that column
	}{
		{"open as many cells as were drawn", ">", 5, 6},
		{"stop at the boundary", ">", 20, 15},
		{"stop short of a wall with an open cell beside it", ">### ###.", 5, 3},
		{"cross open cells freely", ">#.# ##.#", 5, 6},
	} {
		r := newPlan(c.plan)
		if end := r.run(r.player.at, east, c.length); end != (point{c.ends, 1}) || !r.open.at(end) || r.open.at(end.plus(east)) {
			t.Errorf("runs %s: this one ended at %v, not in column %d", c.name, end, c.ends)
		}
	}
}

func TestExitKeepsItsFirstOpenSideOfNorthWestEastSouth(t *testing.T) {
	for plan, want := range map[string]point{
		"# # #.# ... #.#": north,
		"# # ### ... #.#": west,
		"# # ### #.. #.#": east,
		"# # ### #.# #.#": south,
	} {
		m, exit := newPlan(plan).maze, point{2, 4}
		m.carved = []point{exit}
		m.placeExit(new(game.Rand))
		for _, way := range compass {
			if m.open.at(exit.plus(way)) != (way == want) {
				t.Errorf("%q: only the %s side should be open", plan, bearingOf(want).name)
			}
		}
	}
}

func TestRexStartsInTheFirstOpenCellOfColumnsFiveToTenWithARunEast(t *testing.T) {
	m := newPlan("...#######. # #####. ####.").maze
	m.placeLair()
	if m.lair != (point{6, 3}) || !m.open.at(point{15, 3}) {
		t.Errorf("he starts at %v, and the end of his row is open: %v", m.lair, m.open.at(point{15, 3}))
	}
}

func BenchmarkNewMaze(b *testing.B) {
	for seed := uint32(0); b.Loop(); seed++ {
		newMaze(seed, 1)
	}
}
