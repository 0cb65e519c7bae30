package mines

import "slices"

// A hint is a deduction that is news to the player, with what it takes to
// show and tell it.
type hint struct {
	deduction
	clues  []cell // the counts that prove it
	proved []cell // the mines beside those, themselves proved from counts
	// What the first and second clue still need. For the whole grid, the first is its mines.
	needs [2]int
	total bool // the proof uses the number of mines
}

// An adviser gives hints from what the player can see: the counts, and how
// many mines there are. A flag proves nothing to it. It works the mines out for
// itself, passes over those that are flagged already, and stops at the first
// thing that the player has not acted on.
type adviser struct {
	board *rules
	known *knowledge
	// Exhaustive says, after advise has found nothing, that there is nothing to find.
	exhaustive bool
}

func newAdviser(r *rules) *adviser { return &adviser{board: r, known: newKnowledge(r.grid, r.mines)} }

// advise returns the simplest hint, or nil.
func (a *adviser) advise() *hint {
	a.catchUp()
	var withheld *hint
	for {
		h := a.next()
		switch {
		case h == nil:
			return withheld
		case !h.mined:
			return h
		case a.board.states[h.cell] == flagged:
		case a.board.flagsLeft > 1 || a.known.minesLeft == 1 && withheld == nil:
			return h
		case withheld == nil:
			// The last flag would stake the game on others that are not yet proved.
			withheld = h
		}
		a.known.learnMine(h.cell)
		if withheld != nil && a.known.minesLeft == 0 && a.onlyUnflagged(withheld.cell) {
			return withheld
		}
	}
}

// onlyUnflagged reports whether every proved mine but c has its flag.
func (a *adviser) onlyUnflagged(c cell) bool {
	for other, f := range a.known.facts {
		if f == mine && cell(other) != c && a.board.states[other] != flagged {
			return false
		}
	}
	return true
}

// catchUp reads the counts that are new. What was proved stays proved, but if
// a proved mine has no flag the adviser starts again, to have the proof to hand.
func (a *adviser) catchUp() {
	if !a.onlyUnflagged(noCell) {
		a.known.forget(a.board.mines)
	}
	for c, s := range a.board.states {
		if s == uncovered && a.known.facts[c] == unknown {
			a.known.learnClue(cell(c), a.board.counts[c])
		}
	}
}

func (a *adviser) next() *hint {
	d, found := a.known.deduce()
	h := &hint{deduction: d, total: d.reason == byTotal}
	if !found {
		h, a.exhaustive = tryEverything(a.known, hintSteps)
		if h == nil {
			return nil
		}
	}
	return a.withProof(h)
}

// withProof fills in the counts and the mines that a hint rests on.
func (a *adviser) withProof(h *hint) *hint {
	for i, c := range [...]cell{h.first, h.second} {
		if c != noCell {
			h.clues, h.needs[i] = append(h.clues, c), int(a.known.need[c])
		}
	}
	if h.total {
		h.needs[0] = a.known.minesLeft
	}
	for _, c := range h.clues {
		for _, n := range a.known.around[c] {
			if a.known.facts[n] == mine && !slices.Contains(h.proved, n) {
				h.proved = append(h.proved, n)
			}
		}
	}
	return h
}
