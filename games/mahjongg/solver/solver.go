// Package solver decides whether a board can be cleared, with every tile known.
//
// Taking a tile never blocks another, so the order of the moves does not
// matter: a solution is one pairing, out of three, for the four tiles of each
// kind. The search guesses a pairing for every kind and sweeps the board with
// them. If the sweep sticks, it lets the forbidden pairings back in, one by one,
// keeping out only those that would clear the board. Every solution must use one
// of these few, and that clause narrows all later guesses. Clauses that
// contradict each other are combined into new ones, as in a SAT solver, until a
// guess clears the board or a clause is left with no pairing at all.
//
// The sweep with several pairings allowed is the pruning scan of Michiel de
// Bondt's "Solving Mahjong Solitaire boards with peeking".
//
// A board of more than 144 tiles has eight of some faces. They are split into
// fours, and if that leaves no solution they are split another way, without end:
// the caller bounds the work, and the board may stay undecided. So does one of
// more than 252 tiles, until play has left few enough faces repeated.
package solver

import (
	"arcade/games/mahjongg/layout"
	"arcade/internal/game"
)

// A Verdict is what is known of a board.
type Verdict string

// The verdicts.
const (
	Undecided  Verdict = "undecided"
	Winnable   Verdict = "winnable"
	Unwinnable Verdict = "unwinnable"
)

// A kind gains activity for each clause that it has a part in, and all is halved
// after every so many clauses, so that the search follows the latest trouble.
const (
	activityStep = 64
	halfLife     = 32
)

// splitSweeps is what arranging a board afresh costs, in sweeps.
const splitSweeps = 50

// A Search is the work on one board, which can be done a little at a time.
type Search struct {
	puzzle
	board   layout.Board
	order   []layout.Place // those with tiles
	verdict Verdict
	fits    bool

	allowed pairings
	trail   []narrowing
	clauses []pairings

	hunch    pairings // for each kind, the pairing that it last had
	activity [maxKinds]int
}

// A narrowing is a step that forbade some of one kind's pairings.
type narrowing struct {
	before pairings // what was allowed
	reason pairings // the clause that forced it, or none for a guess
}

func (n *narrowing) guessed() bool { return n.reason.kinds() == 0 }

// New begins a search. The board must have an even number of each kind, as a
// deal and play leave it.
func New(board *layout.Board) *Search {
	s := &Search{board: *board, verdict: Undecided, fits: fits(board)}
	for place := range layout.Place(board.Places()) {
		if board.Tiles[place] != layout.None {
			s.order = append(s.order, place)
		}
	}
	if s.fits {
		s.begin()
	}
	return s
}

func (s *Search) begin() {
	s.puzzle, s.clauses, s.hunch = puzzle{sweeps: s.sweeps}, nil, pairings{allKinds}
	whole := s.load(&s.board, s.order)
	s.allowed = pairings{allKinds, whole, whole}
}

// refuted ends a search that has found no solution, unless the repeated faces
// could be split another way.
func (s *Search) refuted() {
	if !s.split || s.board.Hopeless() {
		s.verdict = Unwinnable
		return
	}
	s.sweeps += splitSweeps
	rand := game.Rand(s.sweeps)
	layout.Scramble(&rand, s.order)
	s.begin()
}

// Run searches on for about so many sweeps, each a microsecond or so of native
// code, and returns what is then known.
func (s *Search) Run(sweeps int) Verdict {
	if !s.fits {
		s.sweeps += sweeps // so that the caller's bound is reached
		return Undecided
	}
	for until := s.sweeps + sweeps; s.verdict == Undecided && s.sweeps < until; {
		if broken, ok := s.deduce(); !ok {
			s.learn(broken)
		} else if open := s.allowed.open(); open != 0 {
			s.guess(open)
		} else if h := s.start; s.sweep(&h, &s.allowed) {
			s.verdict = Winnable
		} else {
			s.learn(s.explain(&h))
		}
	}
	return s.verdict
}

// Sweeps returns the work done so far.
func (s *Search) Sweeps() int { return s.sweeps }

// Solution returns the pairs that clear a board that was found winnable, in order.
func (s *Search) Solution() []layout.Pair {
	if s.verdict != Winnable {
		return nil
	}
	var order []layout.Pair
	for board := s.board; 2*len(order) < s.start.left; {
		for tile := range maxSlots {
			partner := tile ^ [...]int{1: 1, 2: 2, 4: 3}[s.allowed.of(tile/4)]
			if tile%4 >= s.counts[tile/4] {
				continue
			}
			if pair := (layout.Pair{s.places[tile], s.places[partner]}); board.Removable(pair) {
				board.Remove(pair)
				order = append(order, pair)
			}
		}
	}
	return order
}

// narrow leaves a kind only those of its pairings that are in a set.
func (s *Search) narrow(kind kinds, to, reason pairings) {
	s.trail = append(s.trail, narrowing{s.allowed, reason})
	s.allowed = s.allowed.without(every(kind).without(to))
}

// deduce applies each clause that only one kind can still satisfy. It fails with
// a clause that none can.
func (s *Search) deduce() (broken pairings, ok bool) {
	for steps := -1; steps != len(s.trail); {
		steps = len(s.trail)
		for i := range s.clauses {
			clause := &s.clauses[i]
			switch candidates := clause.meets(&s.allowed); {
			case !candidates.single():
			case candidates == 0:
				return *clause, false
			case s.allowed.without(*clause).kinds()&candidates != 0:
				s.narrow(candidates, *clause, *clause)
			}
		}
	}
	return pairings{}, true
}

// guess settles the most active of the open kinds.
func (s *Search) guess(open kinds) {
	best := open.first()
	for ; open != 0; open &= open - 1 {
		if s.activity[open.first()] > s.activity[best] {
			best = open.first()
		}
	}
	kind := kinds(1) << best
	to := s.hunch
	if to.meets(&s.allowed)&kind == 0 { // the first that is allowed, then
		to = pairings{s.allowed[0], s.allowed[1] &^ s.allowed[0]}
	}
	s.narrow(kind, to, pairings{})
}

// explain returns the clause of a sweep that stuck, with no pairing to spare.
func (s *Search) explain(stuck *heap) (clause pairings) {
	s.hunch = s.allowed
	allowed, after := s.allowed, s.allowed
	for i := len(s.trail) - 1; i >= 0; i-- {
		forbidden := s.trail[i].before.without(after)
		after = s.trail[i].before
		for way, kind := range forbidden {
			allowed[way] |= kind
			if kind == 0 || !stuck.yields(kind.first(), &allowed) {
				continue
			}
			h := *stuck
			h.stirred = kind
			if s.sweep(&h, &allowed) {
				allowed[way] &^= kind
				clause[way] |= kind
			} else {
				*stuck = h
			}
		}
	}
	return clause
}

// learn takes back steps until a broken clause can be kept again. While the
// latest guess broke it through more than one kind, it is combined with the
// reason for the last of them, so that what is learnt will apply earlier.
func (s *Search) learn(clause pairings) {
	for len(s.trail) > 0 {
		step := s.undo()
		kind := clause.meets(&s.allowed)
		if kind == 0 {
			continue
		}
		s.activity[kind.first()] += activityStep
		if step.guessed() || s.onlyCandidate(&clause, kind) {
			s.keep(clause, kind)
			return
		}
		clause = clause.or(step.reason).without(every(kind)).or(clause.and(step.reason))
	}
	s.refuted()
}

func (s *Search) undo() narrowing {
	step := s.trail[len(s.trail)-1]
	s.trail, s.allowed = s.trail[:len(s.trail)-1], step.before
	return step
}

// onlyCandidate reports whether, just before the latest guess, only one kind could keep a clause.
func (s *Search) onlyCandidate(clause *pairings, kind kinds) bool {
	for i := len(s.trail) - 1; i >= 0; i-- {
		if s.trail[i].guessed() {
			return clause.meets(&s.trail[i].before) == kind
		}
	}
	return false
}

// keep stores a clause, and goes back to the first guess before which it applies.
func (s *Search) keep(clause pairings, kind kinds) {
	s.clauses = append(s.clauses, clause)
	for rest := clause.kinds(); rest != 0; rest &= rest - 1 {
		s.activity[rest.first()] += activityStep
	}
	if len(s.clauses)%halfLife == 0 {
		for k := range s.activity {
			s.activity[k] /= 2
		}
	}
	for i := range s.trail {
		if step := &s.trail[i]; step.guessed() && clause.meets(&step.before) == kind {
			s.trail, s.allowed = s.trail[:i], step.before
			return
		}
	}
}
