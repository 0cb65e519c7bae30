package mahjongg

import "arcade/internal/game"

var _ game.DeadEnder = (*rules)(nil)

// AtDeadEnd reports whether no free tiles match.
func (r *rules) AtDeadEnd() bool { return r.board.AppendPairs(nil) == nil }
