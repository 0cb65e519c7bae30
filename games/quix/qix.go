package quix

import (
	"slices"

	"arcade/internal/game"
)

const (
	qixLength     = 8
	qixSpeed      = 2  // moves a step
	qixLongestRun = 20 // the most moves that it holds a heading for
	qixLungeOdds  = 6  // one move in so many goes straight at the player
)

var compass = [...]point{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}

// A qix is a snake of its last few positions.
type qix struct {
	body      [qixLength]point // a ring: each new head takes the place of the tail
	front     uint             // where the head is in it
	heading   point
	movesLeft int // the moves left on this heading
}

func newQix(rand *game.Rand) qix {
	var q qix
	coil := point{rand.Between(4, 32), rand.Between(4, 17)}
	for i := range q.body {
		q.body[i] = coil
	}
	return q
}

// segment returns the position that is so many behind the head.
func (q *qix) segment(behind int) point { return q.body[(q.front+uint(behind))%qixLength] }

func (q *qix) head() point { return q.segment(0) }

func (q *qix) covers(at point) bool { return slices.Contains(q.body[:], at) }

// move makes one move, and returns what the head met. It only enters open cells.
func (q *qix) move(cells *plane[cell], prey point, rand *game.Rand) cell {
	if q.movesLeft == 0 {
		q.heading, q.movesLeft = compass[rand.Below(len(compass))], rand.Between(1, qixLongestRun)
	}
	q.movesLeft--
	way := q.heading
	if rand.Below(qixLungeOdds) == 0 {
		way = q.head().toward(prey)
	}
	ahead := q.head().plus(way)
	met := cells.at(ahead)
	if ahead == prey {
		met = edge // the player's own cell turns it back just the same
	}
	if met == open {
		q.front = (q.front + qixLength - 1) % qixLength
		q.body[q.front] = ahead
	} else {
		q.heading = q.heading.reversed()
	}
	return met
}

func (r *rules) moveQixes() killer {
	for i := range r.qixes {
		for range qixSpeed {
			if r.qixes[i].move(&r.board.cells, r.player.at, &r.rand) == trail {
				return theQix
			}
		}
	}
	return nothing
}

func (r *rules) qixAt(at point) bool {
	for i := range r.qixes {
		if r.qixes[i].covers(at) {
			return true
		}
	}
	return false
}
