package mines

// The dealer accepts a board by these deductions, in this order and at this
// cost in work. Like deal.go, this file is frozen with rules 1.

// A fact is what is known of a cell.
type fact uint8

const (
	unknown fact = iota
	clue         // safe, and its count has been seen
	mine
)

// A reason is a kind of deduction.
type reason uint8

const (
	byOneClue  reason = iota // it needs no more mines, or one in every cell that it has left
	byCorner                 // no mine lies in a corner
	byTwoClues               // see [knowledge.compare]
	byTotal                  // as byOneClue, of the whole grid
	byTrial                  // for hints only: the opposite cannot be made to fit
)

// A deduction is one cell's certain content, and why.
type deduction struct {
	cell          cell
	mined         bool
	reason        reason
	first, second cell // the clues, as far as the reason has any
}

// knowledge holds what is known of a board and finds what follows. It never
// sees the mines. A clue is looked at again only when something beside it has
// changed, so a whole board costs time in proportion to its cells.
type knowledge struct {
	*grid
	facts []fact
	need  []int8 // of a clue: its count, less the known mines beside it
	room  []int8 // the unknown cells beside each cell

	minesLeft, roomLeft int // need and room, of the whole grid

	singles, pairs worklist
	shared         []int8 // scratch for fromTwoClues, zero between calls
	partners       []cell
	work           int // cells looked at
}

func newKnowledge(g *grid, mines int) *knowledge {
	k := &knowledge{
		grid: g, facts: make([]fact, g.cells),
		need: make([]int8, g.cells), room: make([]int8, g.cells), shared: make([]int8, g.cells),
		singles: worklist{listed: make([]bool, g.cells)}, pairs: worklist{listed: make([]bool, g.cells)},
	}
	k.forget(mines)
	return k
}

// forget goes back to knowing only how many mines there are.
func (k *knowledge) forget(mines int) {
	for c := range k.cells {
		k.facts[c], k.need[c], k.room[c] = unknown, 0, int8(len(k.around[c]))
	}
	k.minesLeft, k.roomLeft = mines, int(k.cells)
	k.singles.clear()
	k.pairs.clear()
	k.work += int(k.cells)
}

func (k *knowledge) learnClue(c cell, count int8) {
	k.need[c] += count
	k.learn(c, clue, 0)
	k.review(c)
}

func (k *knowledge) learnMine(c cell) { k.learn(c, mine, 1) }

func (k *knowledge) learn(c cell, f fact, mines int8) {
	k.facts[c] = f
	k.minesLeft -= int(mines)
	k.roomLeft--
	for _, n := range k.around[c] {
		k.need[n] -= mines
		k.room[n]--
		if k.facts[n] == clue {
			k.review(n)
		}
	}
	k.work += mostNeighbours
}

// review lists a clue to be looked at again.
func (k *knowledge) review(c cell) {
	switch {
	case k.room[c] == 0:
	case k.need[c] == 0 || k.need[c] == k.room[c]:
		k.singles.push(c)
	default:
		k.pairs.push(c)
	}
}

// deduce returns the simplest deduction that there is about an unknown cell.
// It returns the same one until something is learnt.
func (k *knowledge) deduce() (deduction, bool) {
	for ; len(k.singles.cells) > 0; k.singles.pop() {
		if c := k.singles.top(); k.room[c] > 0 && (k.need[c] == 0 || k.need[c] == k.room[c]) {
			return deduction{k.unknownBeside(c, noCell), k.need[c] > 0, byOneClue, c, noCell}, true
		}
	}
	for i := range corners {
		if c := k.cell(k.whole.corner(i)); k.facts[c] == unknown {
			return deduction{c, false, byCorner, noCell, noCell}, true
		}
	}
	for ; len(k.pairs.cells) > 0; k.pairs.pop() {
		if d, ok := k.fromTwoClues(k.pairs.top()); ok {
			return d, true
		}
	}
	if k.minesLeft == 0 || k.minesLeft == k.roomLeft {
		for c := range k.cells {
			if k.facts[c] == unknown {
				k.work += int(c)
				return deduction{c, k.minesLeft > 0, byTotal, noCell, noCell}, true
			}
		}
	}
	return deduction{}, false
}

// unknownBeside returns an unknown neighbour of c that does not touch the
// other cell, or noCell.
func (k *knowledge) unknownBeside(c, other cell) cell {
	k.work += mostNeighbours
	for _, n := range k.around[c] {
		if k.facts[n] == unknown && (other == noCell || !k.touch(n, other)) {
			return n
		}
	}
	return noCell
}

// hasClue reports whether any clue touches c.
func (k *knowledge) hasClue(c cell) bool {
	for _, n := range k.around[c] {
		if k.facts[n] == clue {
			return true
		}
	}
	return false
}

// fromTwoClues compares a clue with each that shares an unknown cell with it.
func (k *knowledge) fromTwoClues(c cell) (d deduction, found bool) {
	if k.room[c] == 0 {
		return d, false
	}
	k.partners = k.partners[:0]
	for _, between := range k.around[c] {
		if k.facts[between] != unknown {
			continue
		}
		for _, partner := range k.around[between] {
			if k.facts[partner] == clue {
				k.shared[partner]++
				if k.shared[partner] == 1 {
					k.partners = append(k.partners, partner)
				}
			}
		}
	}
	k.work += mostNeighbours*(1+int(k.room[c])) + 4*len(k.partners)
	for _, partner := range k.partners {
		if !found {
			d, found = k.compare(c, partner, k.shared[partner])
		}
		if !found {
			d, found = k.compare(partner, c, k.shared[partner])
		}
		k.shared[partner] = 0
	}
	return d, found
}

// compare applies the rule of two clues. The cells that they share hold no
// more mines than the second needs. If the first can then be met only by
// filling all its own cells, those are mines, and the second's own are safe.
func (k *knowledge) compare(first, second cell, shared int8) (deduction, bool) {
	switch {
	case k.need[first]-k.need[second] != k.room[first]-shared:
	case k.room[second] > shared:
		return deduction{k.unknownBeside(second, first), false, byTwoClues, first, second}, true
	case k.room[first] > shared:
		return deduction{k.unknownBeside(first, second), true, byTwoClues, first, second}, true
	}
	return deduction{}, false
}

// A worklist is a stack that holds a cell at most once.
type worklist struct {
	cells  []cell
	listed []bool
}

func (w *worklist) push(c cell) {
	if !w.listed[c] {
		w.cells, w.listed[c] = append(w.cells, c), true
	}
}

func (w *worklist) top() cell { return w.cells[len(w.cells)-1] }

func (w *worklist) pop() {
	w.listed[w.top()] = false
	w.cells = w.cells[:len(w.cells)-1]
}

func (w *worklist) clear() {
	w.cells = w.cells[:0]
	clear(w.listed)
}
