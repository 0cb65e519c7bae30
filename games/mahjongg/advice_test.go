package mahjongg

import (
	"strconv"
	"testing"

	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
)

func TestADeadBoardIsToldFromThePlayersMistake(t *testing.T) {
	p := begin(t, 100, nil)
	p.remove(stumble(100)...)
	p.clickOn("Why?", game.Left)
	p.Pass(5000)
	p.see("This board could never be won.")

	pairs, board, last := stumble(2), turtle.Deal(2), 0
	for board.Remove(pairs[0]); solution(board) != nil; board.Remove(pairs[last]) {
		last++
	}
	p = begin(t, 2, nil)
	p.remove(pairs...)
	p.write("w ")
	p.Pass(5000)
	p.see("You last could after move " + strconv.Itoa(last) + ".")
	p.clickOn("Go back", game.Left)
	p.left(144 - 2*last)
	p.write("w ")
	p.Pass(5000)
	p.see("Yes, you can still win.")
	if hints := p.Match().Result().Stats.Value("hints"); hints != 2 {
		t.Errorf("two questions count as %d hints", hints)
	}
}

func TestSafeHintsWinTheBoard(t *testing.T) {
	p := begin(t, 2, nil)
	for range 72 {
		p.write("v ")
		p.Pass(2000)
		p.write("y")
	}
	p.left(0)
}

func TestTheSolverWorksInSlicesAndPastItsBoundIsNotSure(t *testing.T) {
	p := begin(t, hardBoard, nil)
	p.write("w ")
	// A slice may overrun by one lesson, which tries each forbidden pairing once.
	if sweeps := p.view.inquiry.search.Sweeps(); sweeps > sliceSweeps+2*turtle.Kinds || p.Wait() > sliceWait {
		t.Errorf("one update took %d sweeps, and the next is in %d ms", sweeps, p.Wait())
	}
	p.view.inquiry.budget = sliceSweeps
	p.Pass(1000)
	p.see("Not sure")
}

// hardBoard takes the solver several slices.
const hardBoard = 25

func TestAMoveCancelsAQuestion(t *testing.T) {
	p := begin(t, hardBoard, nil)
	p.write("w ")
	p.see("Thinking")
	p.view.host.Play(pairMove(stumble(hardBoard)[0]))
	p.Pass(5000)
	p.see("Type a place")
}

func TestHintsStepThroughThePairsOrFindThePartner(t *testing.T) {
	p, seen := begin(t, 1, nil), map[turtle.Pair]bool{}
	pairs := turtle.Deal(1).AppendPairs(nil)
	for range pairs {
		p.write("h ")
		seen[p.view.hinted] = true
	}
	if len(seen) != len(pairs) {
		t.Errorf("%d hints showed %d pairs", len(pairs), len(seen))
	}
	p.write("n ") // no, and not the next board
	p.see("Board 1 ", "Type a place")

	p.write("a5 h ")
	p.see("No free tile matches A5 (3 of bamboo).")
	p.write("e6 ")
	p.Point(game.Input{Event: game.Click, Button: game.Right})
	p.see("E6 and H5. Remove them?")
	p.write("y")
	p.left(142)
}

func TestTheHintButtonAsksFirst(t *testing.T) {
	p := begin(t, 1, nil)
	p.clickOn("Hint", game.Left)
	p.Press("Cancel", nil)
	if hints := p.Match().Result().Stats.Value("hints"); hints != 0 {
		t.Errorf("thinking better of it cost %d hints", hints)
	}
}

func TestWinnableBoardsOnlySkipsTheDeadAndCountsAsAHint(t *testing.T) {
	p := begin(t, 2043, nil)
	p.write("n ")
	p.see("Board 2044 ")
	p.Start(2043, nil)
	p.Assume(nil, game.Values{winnablePreference: game.On})
	p.write("n ")
	p.see("Board 2045 ")
	p.remove(stumble(2045)[:2]...)
	if hints := p.Match().Result().Stats.Value("hints"); hints != 1 {
		t.Errorf("it counts as %d hints", hints)
	}
	if got := (extras{}).PickBoard(2044, p.Preferences()); got != 2045 {
		t.Errorf("the random board 2044 became %d", got)
	}
}
