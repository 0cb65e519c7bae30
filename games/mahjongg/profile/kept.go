package profile

// A keptGame is how the game that the player saved stands in the statistics. That game
// can be restored and ended again, and a better result then takes the place of this one.
type keptGame struct {
	board      uint16
	left       int
	worstOther int // the worst score of all the other games
}

// noteOthers takes in the worst score of some other games. It does nothing if k is nil.
func (k *keptGame) noteOthers(worst int) {
	if k != nil {
		k.worstOther = max(k.worstOther, worst)
	}
}

// CountKept is Count for the first ending of the game that the player saved.
func (p *Profile) CountKept(board uint16, left int) {
	kept := &keptGame{board: board, left: left, worstOther: p.Worst}
	p.Count(board, left)
	p.kept = kept
}

// ImproveKept takes a later ending of that game, which counts only if it is the best so far.
func (p *Profile) ImproveKept(board uint16, left int) {
	k, wonBefore := p.kept, p.Mark(board) == Won
	switch {
	case p.Mark(board) == Unplayed: // these statistics do not have the first ending
		p.CountKept(board, left)
		return
	case k == nil || k.board != board:
		// The first ending's score was not noted, so the total and the worst must stay.
	case left >= k.left:
		return
	default:
		if p.Worst == k.left {
			p.Worst = max(k.worstOther, left)
		}
		p.Total = max(p.Total-k.left+left, 0)
		k.left, wonBefore = left, false
	}
	p.Best = min(p.Best, left)
	if left == 0 && !wonBefore {
		p.Wins++
		p.Raise(board, Won)
	}
}
