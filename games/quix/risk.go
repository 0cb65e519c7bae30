package quix

import (
	"math/bits"

	"arcade/internal/game"
)

const (
	estimateFutures = 64 // a bit each
	simulateFutures = 400
)

// A riskEstimator tells the autoplayer how dangerous a cut is, by playing out futures
// with a generator of its own. Each answer is a share of a price.
type riskEstimator struct {
	rules *rules
	rand  game.Rand

	// reach[t] has, for each cell, a bit for each future in which a QIX has
	// been there within t steps.
	reach [longestCut + 1]plane[uint64]
}

// sample returns a QIX as a player can know it: which way it is going, but
// not for how long.
func (e *riskEstimator) sample(q qix) qix {
	q.movesLeft = min(e.rand.Below(qixLongestRun), e.rand.Below(qixLongestRun))
	return q
}

// spreadReach plays out the futures that estimate goes by, with the player standing still.
func (e *riskEstimator) spreadReach() {
	r := e.rules
	clear(e.reach[:])
	for _, real := range r.qixes {
		for future := range estimateFutures {
			q := e.sample(real)
			for t := 1; t <= longestCut; t++ {
				for range qixSpeed {
					met := q.move(&r.board.cells, r.player.at, &e.rand)
					at := q.head()
					if met == trail {
						at = r.player.at // which stands for the line so far
					}
					e.reach[t][at.y][at.x] |= 1 << future
				}
			}
		}
	}
	for t := 1; t <= longestCut; t++ {
		for y := 1; y <= height; y++ {
			for x := 1; x <= width; x++ {
				e.reach[t][y][x] |= e.reach[t-1][y][x]
			}
		}
	}
}

// estimate is quick enough to ask of every cut.
func (e *riskEstimator) estimate(cut []point, price int) int {
	if e.isFatal(cut) {
		return price
	}
	reach := &e.reach[len(cut)-1]
	crossed := reach.at(e.rules.player.at)
	for _, at := range cut {
		crossed |= reach.at(at)
	}
	return price * bits.OnesCount64(crossed) / estimateFutures
}

// simulate draws the cut in every future, with the QIXes lunging at the player on the way.
func (e *riskEstimator) simulate(cut []point, price int) int {
	if e.isFatal(cut) {
		return price
	}
	r, line := e.rules, cut[:len(cut)-1]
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
				if q.move(&cells, at, &e.rand) == trail {
					return false
				}
			}
		}
		return true
	}
	for range simulateFutures {
		for _, real := range r.qixes {
			if !survives(e.sample(real)) {
				deaths++
				break
			}
		}
	}
	return price * deaths / simulateFutures
}

// isFatal reports whether a cut starts on a QIX, or lands in the path of the sparx.
func (e *riskEstimator) isFatal(cut []point) bool {
	r := e.rules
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
