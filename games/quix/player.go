package quix

import "slices"

var playerStart = point{18, height}

// mostTurns is how many keys may wait for a step. With one, a quick pair of
// turns would lose its first; with many, the player would lag behind the keys.
const mostTurns = 2

type player struct {
	at      point
	along   int // the index on the edge of where the player is, or left it
	heading point
	turns   []point // keyed, and to be taken one a step
	trail   []point // the cells off the edge, ending with the player's own
}

func newPlayer(edge loop) player {
	return player{at: playerStart, along: slices.Index(edge, playerStart)}
}

func (p *player) drawing() bool { return len(p.trail) > 0 }

// turn takes a direction key, and reports whether it changes anything. On the
// edge, the direction already held does: only a fresh key leaves the edge.
func (p *player) turn(heading point) bool {
	n := len(p.turns)
	switch {
	case n > 0 && p.turns[n-1] == heading:
		return false
	case n == 0 && p.heading == heading && (heading == still || p.drawing()):
		return false
	case n == mostTurns:
		p.turns[n-1] = heading
	default:
		p.turns = append(p.turns, heading)
	}
	return true
}

func (r *rules) movePlayer() killer {
	p, b := &r.player, &r.board
	keyed := len(p.turns) > 0
	if keyed {
		p.heading = p.turns[0]
		p.turns = slices.Delete(p.turns, 0, 1)
	}
	ahead := p.at.plus(p.heading)
	switch cell := b.cells.at(ahead); {
	case cell == open && (keyed || p.drawing()):
		if r.qixAt(ahead) {
			return theQix
		}
		p.at, p.trail = ahead, append(p.trail, ahead)
		b.cells.set(ahead, trail)
	case cell == edge && p.drawing() && ahead != b.edge[p.along]:
		p.at = ahead
		r.closeShape()
	case !p.drawing() && ahead == b.edge[b.edge.step(p.along, 1)]:
		p.at, p.along = ahead, b.edge.step(p.along, 1)
	case !p.drawing() && ahead == b.edge[b.edge.step(p.along, -1)]:
		p.at, p.along = ahead, b.edge.step(p.along, -1)
	default: // standing still, or blocked
		p.heading = still
		r.fuse.light(p.trail)
	}
	return nothing
}
