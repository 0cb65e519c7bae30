package mines

// The bounds of a hint's last resort, in mines tried in a cell or left out of it.
const (
	trialSteps = 20_000 // for one supposition
	hintSteps  = 200_000
)

// A trial supposes one cell mined, or safe, and tries to lay the other mines
// to fit. If they cannot be, the opposite is certain, and the clues that stood
// in the way are the proof. A fair board never needs one.
type trial struct {
	*knowledge
	order  []cell  // the unknown cells, those linked most closely to the supposed one first
	fitted []uint8 // for each cell, bit 0 if some layout that fits leaves it safe and bit 1 if one mines it
	blamed []bool  // the clues that have ruled a layout out
	total  bool    // the number of mines has
	steps  int     // left to take
}

// tryEverything returns a hint if trials find one in about so many steps. If not, it
// reports whether they all ran to their end, so that no cell is certain.
func tryEverything(k *knowledge, budget int) (h *hint, exhaustive bool) {
	t := trial{knowledge: k, fitted: make([]uint8, k.cells), blamed: make([]bool, k.cells)}
	exhaustive, triedLoose := true, false
	for c := range k.cells {
		if k.facts[c] != unknown {
			continue
		}
		if !k.hasClue(c) { // such cells are all alike
			if triedLoose {
				continue
			}
			triedLoose = true
		}
		for mines := range int8(2) {
			if t.fitted[c]>>mines&1 != 0 {
				continue
			}
			if budget <= 0 {
				return nil, false
			}
			t.begin(c)
			fits := t.try(0, mines)
			if !fits && t.steps > 0 {
				return t.proof(c, mines == 0), true
			}
			exhaustive = exhaustive && fits
			budget -= trialSteps - t.steps + len(t.order)
		}
	}
	return nil, exhaustive
}

// begin orders the unknown cells outward from one, by way of the clues that
// they share, so that a contradiction shows early.
func (t *trial) begin(from cell) {
	clear(t.blamed)
	t.total, t.steps, t.order = false, trialSteps, t.order[:0]
	seen := make([]bool, t.cells)
	add := func(c cell) {
		if t.facts[c] == unknown && !seen[c] {
			t.order, seen[c] = append(t.order, c), true
		}
	}
	add(from)
	for i, spare := 0, cell(0); i < t.roomLeft; i++ {
		for ; i == len(t.order); spare++ {
			add(spare)
		}
		for _, link := range t.around[t.order[i]] {
			if t.facts[link] == clue && !seen[link] {
				seen[link] = true
				for _, n := range t.around[link] {
					add(n)
				}
			}
		}
	}
}

// try puts 0 or 1 mines in the ith cell, and reports whether the cells after it
// can then be filled to fit. It leaves the knowledge as it found it.
func (t *trial) try(i int, mines int8) bool {
	if t.steps <= 0 {
		return false
	}
	t.steps--
	c := t.order[i]
	t.take(c, mines, 1)
	fits := t.allows(c) && (i+1 == len(t.order) || t.try(i+1, 0) || t.try(i+1, 1))
	t.take(c, -mines, -1)
	if fits {
		t.fitted[c] |= 1 << mines
	}
	return fits
}

// take subtracts from the need and the room of all that c is counted in.
func (t *trial) take(c cell, mines, cells int8) {
	t.minesLeft -= int(mines)
	t.roomLeft -= int(cells)
	for _, n := range t.around[c] {
		t.need[n] -= mines
		t.room[n] -= cells
	}
}

// allows reports whether the clues beside c and the number of mines can still be met.
func (t *trial) allows(c cell) bool {
	for _, n := range t.around[c] {
		if t.facts[n] == clue && (t.need[n] < 0 || t.need[n] > t.room[n]) {
			t.blamed[n] = true
			return false
		}
	}
	if t.minesLeft < 0 || t.minesLeft > t.roomLeft {
		t.total = true
		return false
	}
	return true
}

func (t *trial) proof(c cell, mined bool) *hint {
	h := &hint{deduction: deduction{c, mined, byTrial, noCell, noCell}, total: t.total}
	for n, blamed := range t.blamed {
		if blamed {
			h.clues = append(h.clues, cell(n))
		}
	}
	return h
}
