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
	byTwoClues               // see [ledger.compare]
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

// A ledger holds what is known of a board and finds what follows. It never
// sees the mines. A clue is looked at again only when something beside it has
// changed, so a whole board costs time in proportion to its cells.
type ledger struct {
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

func newLedger(g *grid, mines int) *ledger {
	l := &ledger{
		grid: g, facts: make([]fact, g.cells),
		need: make([]int8, g.cells), room: make([]int8, g.cells), shared: make([]int8, g.cells),
		singles: worklist{listed: make([]bool, g.cells)}, pairs: worklist{listed: make([]bool, g.cells)},
	}
	l.forget(mines)
	return l
}

// forget goes back to knowing only how many mines there are.
func (l *ledger) forget(mines int) {
	for c := range l.cells {
		l.facts[c], l.need[c], l.room[c] = unknown, 0, int8(len(l.around[c]))
	}
	l.minesLeft, l.roomLeft = mines, int(l.cells)
	l.singles.clear()
	l.pairs.clear()
	l.work += int(l.cells)
}

func (l *ledger) learnClue(c cell, count int8) {
	l.need[c] += count
	l.learn(c, clue, 0)
	l.review(c)
}

func (l *ledger) learnMine(c cell) { l.learn(c, mine, 1) }

func (l *ledger) learn(c cell, f fact, mines int8) {
	l.facts[c] = f
	l.minesLeft -= int(mines)
	l.roomLeft--
	for _, n := range l.around[c] {
		l.need[n] -= mines
		l.room[n]--
		if l.facts[n] == clue {
			l.review(n)
		}
	}
	l.work += mostNeighbours
}

// review lists a clue to be looked at again.
func (l *ledger) review(c cell) {
	switch {
	case l.room[c] == 0:
	case l.need[c] == 0 || l.need[c] == l.room[c]:
		l.singles.push(c)
	default:
		l.pairs.push(c)
	}
}

// deduce returns the simplest deduction that there is about an unknown cell.
// It returns the same one until something is learnt.
func (l *ledger) deduce() (deduction, bool) {
	for ; len(l.singles.cells) > 0; l.singles.pop() {
		if c := l.singles.top(); l.room[c] > 0 && (l.need[c] == 0 || l.need[c] == l.room[c]) {
			return deduction{l.unknownBeside(c, noCell), l.need[c] > 0, byOneClue, c, noCell}, true
		}
	}
	for i := range corners {
		if c := l.cell(l.whole.corner(i)); l.facts[c] == unknown {
			return deduction{c, false, byCorner, noCell, noCell}, true
		}
	}
	for ; len(l.pairs.cells) > 0; l.pairs.pop() {
		if d, ok := l.fromTwoClues(l.pairs.top()); ok {
			return d, true
		}
	}
	if l.minesLeft == 0 || l.minesLeft == l.roomLeft {
		for c := range l.cells {
			if l.facts[c] == unknown {
				l.work += int(c)
				return deduction{c, l.minesLeft > 0, byTotal, noCell, noCell}, true
			}
		}
	}
	return deduction{}, false
}

// unknownBeside returns an unknown neighbour of c that does not touch the
// other cell, or noCell.
func (l *ledger) unknownBeside(c, other cell) cell {
	l.work += mostNeighbours
	for _, n := range l.around[c] {
		if l.facts[n] == unknown && (other == noCell || !l.touch(n, other)) {
			return n
		}
	}
	return noCell
}

// hasClue reports whether any clue touches c.
func (l *ledger) hasClue(c cell) bool {
	for _, n := range l.around[c] {
		if l.facts[n] == clue {
			return true
		}
	}
	return false
}

// fromTwoClues compares a clue with each that shares an unknown cell with it.
func (l *ledger) fromTwoClues(c cell) (d deduction, found bool) {
	if l.room[c] == 0 {
		return d, false
	}
	l.partners = l.partners[:0]
	for _, between := range l.around[c] {
		if l.facts[between] != unknown {
			continue
		}
		for _, partner := range l.around[between] {
			if l.facts[partner] == clue {
				if l.shared[partner]++; l.shared[partner] == 1 {
					l.partners = append(l.partners, partner)
				}
			}
		}
	}
	l.work += mostNeighbours*(1+int(l.room[c])) + 4*len(l.partners)
	for _, partner := range l.partners {
		if !found {
			d, found = l.compare(c, partner, l.shared[partner])
		}
		if !found {
			d, found = l.compare(partner, c, l.shared[partner])
		}
		l.shared[partner] = 0
	}
	return d, found
}

// compare applies the rule of two clues. The cells that they share hold no
// more mines than the second needs. If the first can then be met only by
// filling all its own cells, those are mines, and the second's own are safe.
func (l *ledger) compare(first, second cell, shared int8) (deduction, bool) {
	switch {
	case l.need[first]-l.need[second] != l.room[first]-shared:
	case l.room[second] > shared:
		return deduction{l.unknownBeside(second, first), false, byTwoClues, first, second}, true
	case l.room[first] > shared:
		return deduction{l.unknownBeside(first, second), true, byTwoClues, first, second}, true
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
