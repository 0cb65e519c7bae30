package mines

import "arcade/internal/game"

// A record holds a seed and not a board, so everything here is frozen with
// rules 1: the order of the random numbers, the bounds and the count of work.

// The bounds of a fair deal, in cells looked at.
const (
	shuffleWork = 2_000_000 // until then, a board that needs a guess is thrown away whole
	dealWork    = 12_000_000
)

// A minefield is where the mines are.
type minefield struct {
	*grid
	mined  []bool
	counts []int8 // the mines beside each cell
}

func newMinefield(g *grid) minefield {
	return minefield{g, make([]bool, g.cells), make([]int8, g.cells)}
}

// lay adds a mine with a change of 1, and lifts one with -1.
func (f *minefield) lay(c cell, change int8) {
	f.mined[c] = change > 0
	for _, n := range f.around[c] {
		f.counts[n] += change
	}
}

// sites lists the cells that may hold a mine: all but the corners, and those
// less than the clearance away from first.
func (f *minefield) sites(first cell, clearance int) []cell {
	sites := make([]cell, 0, f.cells)
	for c := range f.cells {
		if !f.isCorner(c) && (clearance == 0 || f.spot(c).distance(f.spot(first)) >= clearance) {
			sites = append(sites, c)
		}
	}
	return sites
}

// scatter lays the mines afresh, every choice of the sites being as likely.
func (f *minefield) scatter(mines int, sites []cell, rand *game.Rand) {
	clear(f.mined)
	clear(f.counts)
	for i := range mines {
		j := rand.Between(i, len(sites)-1)
		sites[i], sites[j] = sites[j], sites[i]
		f.lay(sites[i], 1)
	}
}

// dealFairly lays the mines so that first opens an area, or is at least safe,
// as far as there is room. It reports whether the rest needs no guess.
//
// It plays each board through by deduction. At first it throws away those that
// get stuck, which favours no fair board over another. When that has failed
// for long enough it turns to mending: wherever play sticks it moves a mine
// out of the way, and goes on. Moving a mine changes counts that earlier
// deductions rested on, so a board is fair only once it plays through untouched.
func (f *minefield) dealFairly(mines int, first cell, rand *game.Rand) bool {
	var sites []cell
	for clearance := 2; len(sites) < mines; clearance-- {
		sites = f.sites(first, clearance)
	}
	f.scatter(mines, sites, rand)
	if f.mined[first] {
		return false
	}
	d := dealer{f, newKnowledge(f.grid, mines), rand}
	for d.known.work < dealWork {
		d.known.forget(mines)
		d.known.learnClue(first, f.counts[first])
		if d.playOn() {
			return true
		}
		if d.known.work < shuffleWork || !d.mend() {
			f.scatter(mines, sites, rand)
			d.known.work += mines * mostNeighbours
		}
	}
	f.scatter(mines, sites, rand) // a half-mended board is lopsided, and no fairer
	return false
}

type dealer struct {
	*minefield
	known *knowledge
	rand  *game.Rand
}

// playOn deduces all that it can, and reports whether that found every mine.
func (d *dealer) playOn() bool {
	for d.known.minesLeft > 0 && d.known.work < dealWork {
		next, ok := d.known.deduce()
		switch {
		case !ok:
			return false
		case next.mined:
			d.known.learnMine(next.cell)
		default:
			d.known.learnClue(next.cell, d.counts[next.cell])
		}
	}
	return d.known.minesLeft == 0
}

// mend moves mines that are in the way until play reaches the end, and reports
// whether it did. A mine goes where no clue can see it, if there is such a place.
func (d *dealer) mend() bool {
	const patience = 200 // moves in a row that lead to nothing
	for idle := 0; idle < patience && d.known.work < dealWork; idle++ {
		from, to := d.findUnknown(true, true), d.findUnknown(false, false)
		if to == noCell {
			to = d.findUnknown(false, true)
		}
		if from == noCell || to == noCell {
			return false
		}
		d.amend(from, -1)
		d.amend(to, 1)
		before := d.known.roomLeft
		if d.playOn() {
			return true
		}
		if d.known.roomLeft < before {
			idle = 0
		}
	}
	return false
}

// findUnknown looks, from a random place on, for an unknown cell that has a
// mine or none, and has a clue beside it or none.
func (d *dealer) findUnknown(mined, besideClue bool) cell {
	start := cell(d.rand.Below(int(d.cells)))
	for i := range d.cells {
		d.known.work++
		c := (start + i) % d.cells
		if d.known.facts[c] == unknown && d.mined[c] == mined {
			d.known.work += mostNeighbours
			if d.known.hasClue(c) == besideClue {
				return c
			}
		}
	}
	return noCell
}

// amend lays or lifts a mine in an unknown cell, and corrects the clues beside it.
func (d *dealer) amend(c cell, change int8) {
	d.lay(c, change)
	for _, n := range d.around[c] {
		if d.known.facts[n] == clue {
			d.known.need[n] += change
			d.known.review(n)
		}
	}
	d.known.work += 2 * mostNeighbours
}
