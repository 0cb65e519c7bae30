// Package layouttest has the exhaustive search that tests hold deals and the solver to.
package layouttest

import (
	"slices"

	"arcade/games/mahjongg/layout"
)

// Winnable tries every order of moves, and knows nothing of the solver's pairings.
func Winnable(board layout.Board) bool { return winnable(board, map[layout.Board]bool{}) }

func winnable(board layout.Board, dead map[layout.Board]bool) bool {
	if board.Left() == 0 || dead[board] {
		return !dead[board]
	}
	dead[board] = true
	return slices.ContainsFunc(board.AppendPairs(nil), func(pair layout.Pair) bool {
		next := board
		next.Remove(pair)
		return winnable(next, dead)
	})
}
