package mahjongg

import (
	"arcade/games/mahjongg/layout"
	"arcade/games/mahjongg/solver"
	"arcade/internal/game"
)

// The autoplayer's pace, which leaves a viewer time to see each pair go.
const (
	quickestPair = 700
	slowestPair  = 1300
)

// An autoplayer solves the board and plays the solution. If there is none, it
// takes pairs at random while there are any, and resigns.
type autoplayer struct {
	rules  *rules
	rand   game.Rand
	search *solver.Search
	plan   []layout.Pair
}

func newAutoplayer(r *rules, seed uint32) *autoplayer {
	return &autoplayer{rules: r, rand: game.Rand(seed)}
}

func (a *autoplayer) Next(game.Millis) (game.Move, game.Millis) {
	wait := game.Millis(a.rand.Between(quickestPair, slowestPair))
	if a.search == nil {
		a.search, a.plan = solver.New(&a.rules.board), restOfDeal(a.rules)
		return "", wait
	}
	if len(a.plan) == 0 {
		if a.search.Run(sliceSweeps) == solver.Undecided && a.search.Sweeps() < mostSweeps {
			return "", sliceWait
		}
		a.plan = a.search.Solution()
	}
	if len(a.plan) > 0 {
		pair := a.plan[0]
		a.plan = a.plan[1:]
		return pairMove(a.rules.board.Layout, pair), wait
	}
	pairs := a.rules.board.AppendPairs(nil)
	if len(pairs) == 0 {
		return game.Resign, wait
	}
	return pairMove(a.rules.board.Layout, pairs[a.rand.Below(len(pairs))]), wait
}
