package mahjongg

import (
	"arcade/games/mahjongg/layout"
	"arcade/games/mahjongg/solver"
	"arcade/internal/game"
)

// In play the solver works in slices of a millisecond or two, with rests between
// them, and gives a question up after mostSweeps.
const (
	sliceSweeps             = 1000
	sliceWait   game.Millis = 15
	mostSweeps              = 200_000
)

// A winnableSearch finds out whether a game can still be won and, if not, when it last
// could. Whatever came before a winnable position was winnable too, so that move
// is found by halving.
type winnableSearch struct {
	dealt   *layout.Board
	history []layout.Pair
	budget  int // in sweeps

	// The game was winnable after good moves and not after bad ones. Each is
	// beyond the history's end while no such position is known.
	good, bad int
	solution  []layout.Pair // from the position after good moves

	probe  int // the position that the solver is at
	solver *solver.Search
}

func newWinnableSearch(r *rules) *winnableSearch {
	w := &winnableSearch{dealt: &r.dealt, history: r.history[:r.taken], budget: mostSweeps, good: -1, bad: r.taken + 1}
	w.solution = restOfDeal(r)
	if w.solution != nil {
		w.good = r.taken
	} else {
		w.examine(r.taken)
	}
	return w
}

// restOfDeal returns what is left of the order that a board was dealt in, if that
// still clears it. On the largest layouts the solver might not find a way.
func restOfDeal(r *rules) (pairs []layout.Pair) {
	board := r.board
	for _, pair := range r.order {
		if board.Removable(pair) {
			board.Remove(pair)
			pairs = append(pairs, pair)
		}
	}
	if board.Left() > 0 {
		return nil
	}
	return pairs
}

func (w *winnableSearch) examine(moves int) {
	board := *w.dealt
	for _, pair := range w.history[:moves] {
		board.Remove(pair)
	}
	w.probe, w.solver = moves, solver.New(&board)
}

// work does one slice, and reports whether that was the last.
func (w *winnableSearch) work() (done bool) {
	if w.winnable() {
		return true
	}
	w.budget -= sliceSweeps
	switch w.solver.Run(sliceSweeps) {
	case solver.Undecided:
		return w.budget <= 0
	case solver.Winnable:
		w.good, w.solution = w.probe, w.solver.Solution()
	case solver.Unwinnable:
		w.bad = w.probe
	}
	if w.exact() || w.budget <= 0 {
		return true
	}
	w.examine((w.good + w.bad) / 2)
	return false
}

func (w *winnableSearch) winnable() bool { return w.good == len(w.history) }
func (w *winnableSearch) lost() bool     { return w.bad <= len(w.history) }
func (w *winnableSearch) exact() bool    { return w.bad == w.good+1 }
