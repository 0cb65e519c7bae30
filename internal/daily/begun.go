package daily

import (
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/record"
)

// Begun reports whether the player has made a move of their own. The moves that fix
// the deal do not count, and neither does pausing or resigning.
func Begun(m *match.Match) bool {
	opening := 0
	if dealer, ok := m.Game.Extras.(game.LateDealer); ok {
		opening = dealer.OpeningMoves(m.Setup())
	}
	for _, entry := range m.Moves() {
		if entry.Move == record.Pause || entry.Move == game.Resign {
			continue
		}
		if opening == 0 {
			return true
		}
		opening--
	}
	return false
}
