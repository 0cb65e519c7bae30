package mahjongg

import (
	"arcade/games/mahjongg/solver"
	"arcade/internal/game"
)

var _ game.Measurer = (*rules)(nil)

// lessonSweeps bounds a search that play waits for.
const lessonSweeps = 20_000

// Measures implements [game.Measurer]. docs/manuals.md says what each one means.
func (r *rules) Measures() []game.Measure {
	proves := func(verdict solver.Verdict) func() int {
		return func() int {
			board := r.board
			return game.Flag("", solver.New(&board).Run(lessonSweeps) == verdict).Value
		}
	}
	return []game.Measure{
		game.Amount("pairs", len(r.board.AppendPairs(nil))),
		{Name: "winnable", Value: proves(solver.Winnable)},
		{Name: "unwinnable", Value: proves(solver.Unwinnable)},
	}
}
