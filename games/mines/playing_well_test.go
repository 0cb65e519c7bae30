package mines

import (
	"testing"

	"arcade/internal/game"
	"arcade/internal/match"
)

// These tests try the advice under "Playing well" in the manual.

const adviceBoards = 100

// openedBoard returns a board of 8x5x5 whose first cell has been uncovered.
func openedBoard(t *testing.T, seed uint32, mines string, first spot) *rules {
	t.Helper()
	m, err := match.New(Game, seed, game.Values{"mines": mines})
	if err != nil {
		t.Fatal(err)
	}
	r := m.Rules.(*rules)
	r.uncover(r.cell(first))
	return r
}

// playSingleCounts takes both short cuts for as long as any count allows one.
func playSingleCounts(r *rules) {
	for changed := true; changed; {
		changed = false
		for c := range r.cells {
			changed = r.flagAround(c) || changed
			changed = r.clearAround(c) || changed
		}
	}
}

func TestAStartInTheMiddleUncoversMoreThanOneInACorner(t *testing.T) {
	middle, corner := 0, 0
	for seed := range uint32(adviceBoards) {
		middle += openedBoard(t, seed, "18", spot{4, 2, 2}).cleared
		corner += openedBoard(t, seed, "18", spot{0, 0, 0}).cleared
	}
	t.Logf("cells uncovered: %d from the middle, %d from a corner", middle, corner)
	if middle <= corner {
		t.Error("the middle is no better")
	}
}

func TestSingleCountsNeverLoseAndWinMostBeginnerBoards(t *testing.T) {
	outcomes := map[game.Outcome]int{}
	for seed := range uint32(adviceBoards) {
		r := openedBoard(t, seed, "8", spot{4, 2, 2})
		playSingleCounts(r)
		outcomes[r.outcome]++
	}
	t.Log(outcomes)
	if outcomes[game.Lost] > 0 || outcomes[game.Won] <= adviceBoards/2 {
		t.Error("single counts should lose no board, and win most")
	}
}
