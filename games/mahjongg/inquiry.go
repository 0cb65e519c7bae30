package mahjongg

import (
	"arcade/games/mahjongg/solver"
	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
)

// In play the solver works in slices of a millisecond or two, with rests between
// them, and gives a question up after mostSweeps.
const (
	sliceSweeps             = 1000
	sliceWait   game.Millis = 15
	mostSweeps              = 200_000
)

// An inquiry finds out whether a game can still be won and, if not, when it last
// could. Whatever came before a winnable position was winnable too, so that move
// is found by halving.
type inquiry struct {
	dealt   *turtle.Board
	history []turtle.Pair
	budget  int // in sweeps

	// The game was winnable after good moves and not after bad ones. Each is
	// beyond the history's end while no such position is known.
	good, bad int
	solution  []turtle.Pair // from the position after good moves

	probe  int // the position that search is about
	search *solver.Search
}

func newInquiry(r *rules) *inquiry {
	q := &inquiry{dealt: &r.dealt, history: r.history[:r.taken], budget: mostSweeps, good: -1, bad: r.taken + 1}
	q.examine(r.taken)
	return q
}

func (q *inquiry) examine(moves int) {
	board := *q.dealt
	for _, pair := range q.history[:moves] {
		board.Remove(pair)
	}
	q.probe, q.search = moves, solver.New(&board)
}

// work does one slice, and reports whether that was the last.
func (q *inquiry) work() (done bool) {
	q.budget -= sliceSweeps
	switch q.search.Run(sliceSweeps) {
	case solver.Undecided:
		return q.budget <= 0
	case solver.Winnable:
		q.good, q.solution = q.probe, q.search.Solution()
	case solver.Unwinnable:
		q.bad = q.probe
	}
	if q.exact() || q.budget <= 0 {
		return true
	}
	q.examine((q.good + q.bad) / 2)
	return false
}

func (q *inquiry) winnable() bool { return q.good == len(q.history) }
func (q *inquiry) lost() bool     { return q.bad <= len(q.history) }
func (q *inquiry) exact() bool    { return q.bad == q.good+1 }
