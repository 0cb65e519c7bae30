package mahjongg

import (
	"strconv"
	"testing"

	"arcade/games/mahjongg/layout"
	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
	"arcade/internal/gametest"
)

func TestADeadBoardIsToldFromThePlayersMistake(t *testing.T) {
	p := begin(t, 100, nil)
	remove(p, firstPairs(100)...)
	p.ClickOn("Why?", game.Left)
	p.Pass(5000)
	p.SeeInFront("This board could never be won.")

	pairs, board, last := firstPairs(2), turtle.Deal(2), 0
	for board.Remove(pairs[0]); solution(board) != nil; board.Remove(pairs[last]) {
		last++
	}
	p = begin(t, 2, nil)
	remove(p, pairs...)
	write(p, "w ")
	p.Pass(5000)
	p.SeeInFront("You last could after move " + strconv.Itoa(last) + ".")
	p.ClickOn("Go back", game.Left)
	expectLeft(p, 144-2*last)
	write(p, "w ")
	p.Pass(5000)
	p.SeeInFront("Yes, you can still win.")
	if hints := p.Match().Result().Stats.Value("hints"); hints != 2 {
		t.Errorf("two questions count as %d hints", hints)
	}
}

func TestSafeHintsWinTheBoard(t *testing.T) {
	p := begin(t, 2, nil)
	for range 72 {
		write(p, "v ")
		p.Pass(2000)
		write(p, "y")
	}
	expectLeft(p, 0)
}

func TestTheSolverWorksInSlicesAndPastItsBoundIsNotSure(t *testing.T) {
	p, v := observe(t, gametest.PlainTerminal, hardBoard, nil)
	write(p, "w ")
	// A slice may overrun by one clause, which tries each forbidden pairing once.
	if sweeps := v.picker.search.solver.Sweeps(); sweeps > sliceSweeps+2*layout.Kinds || p.Wait() > sliceWait {
		t.Errorf("one update took %d sweeps, and the next is in %d ms", sweeps, p.Wait())
	}
	v.picker.search.budget = sliceSweeps
	p.Pass(1000)
	p.SeeInFront("Not sure")
}

// hardBoard takes the solver several slices.
const hardBoard = 25

func TestAMoveCancelsAQuestion(t *testing.T) {
	p, v := observe(t, gametest.PlainTerminal, hardBoard, nil)
	write(p, "w ")
	p.SeeInFront("Thinking")
	v.host.Play(pairMove(turtle.Layout, firstPairs(hardBoard)[0]))
	p.Pass(5000)
	p.SeeInFront("Type a place")
}

func TestHintsStepThroughThePairsOrFindThePartner(t *testing.T) {
	p, v := observe(t, gametest.PlainTerminal, 1, nil)
	seen := map[layout.Pair]bool{}
	pairs := turtle.Deal(1).AppendPairs(nil)
	for range pairs {
		write(p, "h ")
		seen[v.picker.hinted] = true
	}
	if len(seen) != len(pairs) {
		t.Errorf("%d hints showed %d pairs", len(pairs), len(seen))
	}
	write(p, "n ") // no, and not the next board
	p.SeeInFront("Board 1 ", "Type a place")

	write(p, "a5 h ")
	p.SeeInFront("No free tile matches A5 (3 of bamboo).")
	write(p, "e6 ")
	p.Point(game.Input{Event: game.Click, Button: game.Right})
	p.SeeInFront("E6 and H5. Remove them?")
	write(p, "y")
	expectLeft(p, 142)
}

func TestTheHintButtonAsksFirst(t *testing.T) {
	p := begin(t, 1, nil)
	p.ClickOn("Hint", game.Left)
	p.Press("Cancel", nil)
	if hints := p.Match().Result().Stats.Value("hints"); hints != 0 {
		t.Errorf("thinking better of it cost %d hints", hints)
	}
}

func TestWinnableBoardsOnlySkipsTheDeadAndCountsAsAHint(t *testing.T) {
	p := begin(t, 2043, nil)
	write(p, "n ")
	p.SeeInFront("Board 2044 ")
	p.Start(2043, nil)
	p.Assume(nil, game.Values{winnablePreference: game.On})
	write(p, "n ")
	p.SeeInFront("Board 2045 ")
	remove(p, firstPairs(2045)[:2]...)
	if hints := p.Match().Result().Stats.Value("hints"); hints != 1 {
		t.Errorf("it counts as %d hints", hints)
	}
	if got := (extras{}).PickBoard(2044, p.Preferences()); got != 2045 {
		t.Errorf("the random board 2044 became %d", got)
	}
}
