package mines

// provedSafe is the fact of a cell that is certainly safe, but whose count has not been seen.
const provedSafe = mine + 1

// The bounds of one review's trials.
const (
	mostSuppositions = 40     // about one cell each
	mostSearches     = 3      // of every cell
	searchSteps      = 40_000 // for each search, so that all of them fit between two frames
)

// certainty is all that simple deductions prove from the counts on a board.
type certainty struct {
	known    *knowledge
	cleared  int // the cells that were uncovered when it last caught up, or -1
	safeLeft int // the cells that are proved safe and are not uncovered

	suppositions, searches int // made so far
}

func newCertainty(r *rules) *certainty {
	return &certainty{known: newKnowledge(r.grid, r.mines), cleared: -1}
}

// catchUp reads the new counts, and deduces all that follows from them.
func (s *certainty) catchUp(r *rules) {
	k := s.known
	if s.cleared == r.cleared {
		return
	}
	s.cleared = r.cleared
	k.work += int(k.cells) / 2
	for c := range k.cells {
		switch {
		case r.states[c] != uncovered:
		case k.facts[c] == unknown:
			k.learnClue(c, r.counts[c])
		case k.facts[c] == provedSafe:
			s.safeLeft--
			k.facts[c] = clue
			k.need[c] += r.counts[c]
			k.review(c)
		}
	}
	s.deduceAll()
}

func (s *certainty) deduceAll() {
	for d, found := s.known.deduce(); found; d, found = s.known.deduce() {
		if d.mined {
			s.known.learnMine(d.cell)
		} else {
			s.known.learn(d.cell, provedSafe, 0)
			s.safeLeft++
		}
	}
}

// isGuess reports whether some way of laying the mines fits the counts and has a mine in a cell.
func (s *certainty) isGuess(r *rules, c cell) (guess, decided bool) {
	k := s.known
	switch {
	case r.mined[c]:
		return true, true
	case k.facts[c] != unknown:
		return false, true
	case s.suppositions == mostSuppositions:
		return false, false
	}
	s.suppositions++
	t := trial{knowledge: k, fitted: make([]uint8, k.cells), blamed: make([]bool, k.cells)}
	t.begin(c)
	fits := t.try(0, 1)
	k.work += (trialSteps - t.steps + len(t.order)) * 2 * mostNeighbours
	return fits, fits || t.steps > 0
}

// hasSafeCell reports whether any cell is certainly safe. The proof is nil if a simple deduction gives one.
func (s *certainty) hasSafeCell() (proof *hint, found, decided bool) {
	for s.safeLeft == 0 {
		if s.searches == mostSearches {
			return nil, false, false
		}
		s.searches++
		s.known.work += searchSteps * 2 * mostNeighbours
		h, exhaustive := tryEverything(s.known, searchSteps)
		if h == nil {
			return nil, false, exhaustive
		}
		if !h.mined {
			h.needs[0] = s.known.minesLeft
			return h, true, true
		}
		s.known.learnMine(h.cell)
		s.deduceAll()
	}
	return nil, true, true
}
