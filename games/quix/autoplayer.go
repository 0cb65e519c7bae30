package quix

import (
	"slices"

	"arcade/internal/game"
)

// At each step the autoplayer looks at every straight, L-shaped and U-shaped
// cut from where it stands, and weighs the cells that one would claim against
// the chance that it is fatal. The longer it has waited for a good one, the
// lower the price that it puts on its life.

const (
	longestCut  = 30 // steps
	sparxMargin = 3  // steps

	lifePrice   = 500 // in cells, before any waiting
	patience    = 30  // the steps of waiting that halve that price
	readingTime = 2500
)

type autoplayer struct {
	rules *rules
	risks riskEstimator

	route  []point // the cells still to go to
	waited int     // steps since the last cut
	way    int     // along the edge
	read   bool    // the bonus screen has been up for long enough
}

func newAutoplayer(r *rules, seed uint32) *autoplayer {
	return &autoplayer{rules: r, risks: riskEstimator{rules: r, rand: game.Rand(seed)}, way: clockwise}
}

// Next is asked once for each step, just after the one before.
func (a *autoplayer) Next(now game.Millis) (game.Move, game.Millis) {
	r := a.rules
	if r.bonus != nil {
		a.read = !a.read
		if a.read {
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
	a.waited++
	if a.sparxGap(a.way) <= sparxMargin && a.sparxGap(-a.way) > a.sparxGap(a.way) {
		a.way = -a.way
	}
	a.route = []point{r.board.edge[r.board.edge.step(r.player.along, a.way)]}

	price, least := lifePrice*patience/(patience+a.waited), max(12-a.waited/2, 1)
	switch ahead, behind := a.sparxGap(a.way), a.sparxGap(-a.way); {
	case ahead+behind <= 4*sparxMargin: // caught between two, so any cut is better than none
		price, least = lifePrice, -lifePrice*3/4
	case ahead+behind <= 10*sparxMargin:
		price, least = lifePrice, -lifePrice/16
	case ahead <= 4*sparxMargin: // a small cut gets round one, and saves turning back towards the QIX
		least = 1
	case a.waited%2 == 0: // with no hurry, looking at every other step halves the work
		return
	}
	if cut := a.bestCut(price, least, a.gain); cut != nil {
		a.route, a.waited = cut, 0
	}
}

// reconsider runs for the edge by a safer way, if the cut has turned dangerous.
func (a *autoplayer) reconsider() {
	const tolerable = 3 // percent
	if risk := a.risks.simulate(a.route, 100); risk > tolerable {
		if cut := a.bestCut(100, tolerable-risk, func([]point) int { return 0 }); cut != nil {
			a.route = cut
		}
	}
}

// bestCut returns the cut that is worth most, or nil if none is worth least.
// The best by a rough guess gets a thorough trial, since among so many cuts
// that one has probably been lucky.
func (a *autoplayer) bestCut(price, least int, gain func([]point) int) (best []point) {
	a.risks.spreadReach()
	bestWorth := least - 1
	for cut := range a.cuts {
		cost := a.risks.estimate(cut, price) + len(cut)/3
		if cost > price/8 && cost > -least {
			continue
		}
		if worth := gain(cut) - cost; worth > bestWorth {
			best, bestWorth = slices.Clone(cut), worth
		}
	}
	if best == nil || gain(best)-a.risks.simulate(best, price) < least {
		return nil
	}
	return best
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
	var extend func(from, heading, before point, bends int) bool
	extend = func(from, heading, before point, bends int) bool {
		defer func(length int) { path = path[:length] }(len(path))
		for at, run := from.plus(heading), 1; len(path) < longestCut; at, run = at.plus(heading), run+1 {
			path = append(path, at)
			if cell := r.board.cells.at(at); cell != open {
				closes := cell == edge && at != r.board.edge[r.player.along] && (len(path) > 1 || r.player.drawing())
				return !closes || yield(path)
			}
			if bends == 0 || run > 4 && run%2 == 1 { // on a long run, every other cell is choice enough
				continue
			}
			for _, next := range [...]point{{heading.y, heading.x}, {-heading.y, -heading.x}} {
				if next != before && !extend(at, next, heading, bends-1) {
					return false
				}
			}
		}
		return true
	}
	for _, heading := range [...]point{up, down, left, right} {
		if !extend(r.player.at, heading, still, 2) {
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
