package quix

import (
	"math/bits"
	"slices"

	"arcade/internal/game"
)

// The autoplayer guesses where the QIXes may go by playing out futures of its
// own, then looks at every straight, L-shaped and U-shaped cut from where it
// stands. It takes the richest that few of those futures cross, and the longer
// it has waited for one, the less choosy it gets.

const (
	futures     = 64 // one bit each
	longestCut  = 36 // steps
	sparxMargin = 4  // steps
	readingTime = 2500
)

type autoplayer struct {
	rules *rules
	rand  game.Rand

	// reach[t] has, for each cell, a bit for each future in which a QIX has
	// been there within t steps.
	reach  [longestCut + 1]plane[uint64]
	route  []point // the cells still to go to
	waited int     // steps since the last cut
	way    int     // along the edge
	read   bool    // the bonus screen has been up for long enough
}

func newAutoplayer(r *rules, seed uint32) *autoplayer {
	return &autoplayer{rules: r, rand: game.Rand(seed), way: clockwise}
}

// Next is asked once for each step, just after the one before.
func (a *autoplayer) Next(now game.Millis) (game.Move, game.Millis) {
	r := a.rules
	if r.bonus != nil {
		if a.read = !a.read; a.read {
			return "", readingTime
		}
		return moveContinue, 1
	}
	if r.player.drawing() {
		a.reconsider()
	} else {
		a.plan()
	}
	heading := a.route[0].minus(r.player.at)
	a.route = a.route[1:]
	return moveFor(heading), r.due - now
}

func moveFor(heading point) game.Move {
	switch heading {
	case up:
		return moveUp
	case down:
		return moveDown
	case left:
		return moveLeft
	}
	return moveRight
}

// plan chooses, on the edge, between a cut and one more step along.
func (a *autoplayer) plan() {
	r := a.rules
	a.foresee()
	a.waited++
	chased := a.sparxGap(a.way) < 2*sparxMargin
	if chased && a.sparxGap(-a.way) > 4*sparxMargin {
		a.way, chased = -a.way, false
	}

	// What a cut must be worth, in cells claimed.
	least := max(40/r.level-a.waited, 1)
	if chased {
		least = -insideCells * futures
	}
	a.route = []point{r.board.edge[r.board.edge.step(r.player.along, a.way)]}
	for cut := range a.cuts {
		risk := a.risk(cut)
		if risk > a.waited/40 && !chased {
			continue
		}
		if worth := a.gain(cut) - 30*risk - len(cut)/3; worth >= least {
			a.route, least = slices.Clone(cut), worth+1
		}
	}
	if len(a.route) > 1 {
		a.waited = 0
	}
}

// reconsider runs for the edge by a safer way, if the cut has turned dangerous.
func (a *autoplayer) reconsider() {
	a.foresee()
	least := a.risk(a.route) - 2
	for cut := range a.cuts {
		if least < 0 {
			return
		}
		if risk := a.risk(cut); risk <= least {
			a.route, least = slices.Clone(cut), risk-1
		}
	}
}

func (a *autoplayer) foresee() {
	r := a.rules
	clear(a.reach[:])
	for _, original := range r.qixes {
		for _, at := range original.body {
			a.reach[0].set(at, 1<<futures-1)
		}
		for future := range futures {
			// A player can see which way a QIX is going, but not for how long.
			q := original
			q.patience = a.rand.Below(qixPatience / 2)
			for t := 1; t <= longestCut; t++ {
				for range qixSpeed {
					from := q.head()
					if q.move(&r.board.cells, r.player.at, &a.rand) == trail {
						from = r.player.at // where risk looks for a hit on the line so far
						a.reach[t][from.y][from.x] |= 1 << future
					}
					a.reach[t][q.head().y][q.head().x] |= 1 << future
				}
			}
		}
	}
	for t := 1; t <= longestCut; t++ {
		for y := 1; y <= height; y++ {
			for x := 1; x <= width; x++ {
				a.reach[t][y][x] |= a.reach[t-1][y][x]
			}
		}
	}
}

// risk counts the futures in which a cut is fatal.
func (a *autoplayer) risk(cut []point) int {
	r := a.rules
	reach := &a.reach[len(cut)]
	crossed := reach.at(r.player.at)
	for _, at := range cut {
		crossed |= reach.at(at)
	}
	risk := bits.OnesCount64(crossed)

	edge, landing := r.board.edge, cut[len(cut)-1]
	for _, s := range r.sparx {
		for t := len(cut) - 1; t < len(cut)+sparxMargin; t++ {
			if edge[edge.step(s.along, s.way*t)] == landing {
				return risk + futures
			}
		}
	}
	return risk
}

// gain returns the cells that a cut from the edge would claim, as the QIXes lie now.
func (a *autoplayer) gain(cut []point) int {
	r, last := a.rules, len(cut)-1
	fill, _ := choose(r.split(r.player.along, cut[:last], slices.Index(r.board.edge, cut[last])))
	return fill.cells + last
}

// cuts yields the ways from the player through open cells to the edge, of at
// most two bends. Each ends with its cell on the edge, and is reused.
func (a *autoplayer) cuts(yield func([]point) bool) {
	r := a.rules
	path := make([]point, 0, longestCut)
	var extend func(from, heading point, bends int, turned point) bool
	extend = func(from, heading point, bends int, turned point) bool {
		defer func(length int) { path = path[:length] }(len(path))
		for at, run := from.plus(heading), 1; len(path) < longestCut; at, run = at.plus(heading), run+1 {
			path = append(path, at)
			if cell := r.board.cells.at(at); cell != open {
				closes := cell == edge && at != r.board.edge[r.player.along] && (len(path) > 1 || r.player.drawing())
				return !closes || yield(path)
			}
			if bends == 0 || run > 4 && run%2 == 1 {
				continue
			}
			for _, next := range [...]point{{heading.y, heading.x}, {-heading.y, -heading.x}} {
				if next != turned && !extend(at, next, bends-1, heading) {
					return false
				}
			}
		}
		return true
	}
	for _, heading := range [...]point{up, down, left, right} {
		if !extend(r.player.at, heading, 2, still) {
			return
		}
	}
}

// sparxGap returns how far it is to the nearest spark that is coming to meet a
// player who goes that way.
func (a *autoplayer) sparxGap(way int) int {
	r := a.rules
	gap := len(r.board.edge)
	for _, s := range r.sparx {
		if s.way != way {
			gap = min(gap, r.board.edge.step(0, (s.along-r.player.along)*way))
		}
	}
	return gap
}
