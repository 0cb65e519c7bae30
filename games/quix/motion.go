package quix

// A motion remembers the last step, so that a picture can be drawn between it and the next.
//
// Nothing that kills may be drawn late. So the sparx and the fuse, whose next
// cells are certain, glide on ahead, and a QIX glides within the cells that it
// already covers. The player, whose next cell is not certain, glides behind.
type motion struct {
	player   point  // where the player is
	cameFrom point  // and was before the step
	fronts   []uint // of each QIX's ring
	moves    []int  // that each QIX made in the step
}

// rest forgets any step, after one that was no glide.
func (m *motion) rest(r *rules) {
	m.player, m.cameFrom = r.player.at, r.player.at
	m.fronts, m.moves = m.fronts[:0], m.moves[:0]
	for i := range r.qixes {
		m.fronts, m.moves = append(m.fronts, r.qixes[i].front), append(m.moves, 0)
	}
}

// step notes one that the rules have just taken.
func (m *motion) step(r *rules) {
	if len(r.qixes) != len(m.fronts) {
		m.rest(r)
	}
	m.player, m.cameFrom = r.player.at, m.player
	for i := range r.qixes {
		front := r.qixes[i].front
		m.fronts[i], m.moves[i] = front, min(int(m.fronts[i]+qixLength-front)%qixLength, qixSpeed)
	}
}
