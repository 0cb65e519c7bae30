package quix

import (
	"math/bits"

	"arcade/internal/game"
)

const (
	guessFutures = 64 // a bit each
	trialFutures = 400
)

// A seer tells the autoplayer how dangerous a cut is, by playing out futures
// with a generator of its own. Each answer is a share of a price.
type seer struct {
	rules *rules
	rand  game.Rand

	// reach[t] has, for each cell, a bit for each future in which a QIX has
	// been there within t steps.
	reach [longestCut + 1]plane[uint64]
}

// imagine returns a QIX as a player can know it: which way it is going, but
// not for how long.
func (s *seer) imagine(q qix) qix {
	q.patience = min(s.rand.Below(qixPatience), s.rand.Below(qixPatience))
	return q
}

// foresee plays out the futures that guess goes by, with the player standing still.
func (s *seer) foresee() {
	r := s.rules
	clear(s.reach[:])
	for _, real := range r.qixes {
		for future := range guessFutures {
			q := s.imagine(real)
			for t := 1; t <= longestCut; t++ {
				for range qixSpeed {
					met := q.move(&r.board.cells, r.player.at, &s.rand)
					at := q.head()
					if met == trail {
						at = r.player.at // which stands for the line so far
					}
					s.reach[t][at.y][at.x] |= 1 << future
				}
			}
		}
	}
	for t := 1; t <= longestCut; t++ {
		for y := 1; y <= height; y++ {
			for x := 1; x <= width; x++ {
				s.reach[t][y][x] |= s.reach[t-1][y][x]
			}
		}
	}
}

// guess is quick enough to ask of every cut.
func (s *seer) guess(cut []point, price int) int {
	if s.doomed(cut) {
		return price
	}
	reach := &s.reach[len(cut)-1]
	crossed := reach.at(s.rules.player.at)
	for _, at := range cut {
		crossed |= reach.at(at)
	}
	return price * bits.OnesCount64(crossed) / guessFutures
}

// trial draws the cut in every future, with the QIXes lunging at the player on the way.
func (s *seer) trial(cut []point, price int) int {
	if s.doomed(cut) {
		return price
	}
	r, line := s.rules, cut[:len(cut)-1]
	cells, deaths := r.board.cells, 0
	survives := func(q qix) bool {
		defer func() {
			for _, at := range line {
				cells.set(at, open)
			}
		}()
		for _, at := range line {
			cells.set(at, trail)
			if q.covers(at) {
				return false
			}
			for range qixSpeed {
				if q.move(&cells, at, &s.rand) == trail {
					return false
				}
			}
		}
		return true
	}
	for range trialFutures {
		for _, real := range r.qixes {
			if !survives(s.imagine(real)) {
				deaths++
				break
			}
		}
	}
	return price * deaths / trialFutures
}

// doomed reports whether a cut starts on a QIX, or lands in the path of the sparx.
func (s *seer) doomed(cut []point) bool {
	r := s.rules
	edge, landing := r.board.edge, cut[len(cut)-1]
	for _, spark := range r.sparx {
		for t := len(cut) - 1; t < len(cut)+sparxMargin; t++ {
			if edge[edge.step(spark.along, spark.way*t)] == landing {
				return true
			}
		}
	}
	return r.qixAt(cut[0])
}
