package mines

import (
	"slices"

	"arcade/internal/game"
)

// cellsPerWork is how many cells a deduction looks at in a microsecond.
const cellsPerWork = 300

// A reviewer finds guesses and wrong flags that were made while some cell was certainly
// safe. Of many, it keeps the first two and the last, which is the one that may have lost the game.
type reviewer struct {
	rules     *rules
	certainty *certainty
	examined  []bool // a cell counts once, however often it is flagged
	mistakes  []mistake
	undecided int
	findings  game.Findings
}

type mistake struct {
	at    game.Position
	move  game.Move
	cell  cell
	board rules  // as it was before the move
	facts []fact // that were certain then
	proof *hint  // of a safe cell, or nil if a simple deduction gives one
}

// NewReviewer implements [game.Reviewable].
func (r *rules) NewReviewer() game.Reviewer {
	return &reviewer{rules: r, certainty: newCertainty(r), examined: make([]bool, r.cells)}
}

// risked returns the covered cells that a move on a cell uncovers or flags.
func (r *rules) risked(name string, c cell) (cells []cell) {
	var touched []cell
	switch name {
	case moveUncover, moveFlag:
		touched = []cell{c}
	case moveClearAround:
		touched = r.around[c]
	}
	for _, n := range touched {
		if r.states[n] == covered {
			cells = append(cells, n)
		}
	}
	return cells
}

func (v *reviewer) Observe(at game.Position, next game.Move) int {
	r, k := v.rules, v.certainty.known
	var target spot
	if !r.dealt || next.Ints(&target[xAxis], &target[yAxis], &target[zAxis]) != nil {
		return 0
	}
	k.work = 0
	v.certainty.catchUp(r)
	cells := r.risked(next.Name(), r.cell(target))
	if i := slices.IndexFunc(cells, func(c cell) bool { return r.mined[c] }); i >= 0 {
		cells = cells[i : i+1]
	}
	for _, c := range cells {
		if v.examine(at, next, c) {
			break
		}
	}
	return k.work / cellsPerWork
}

// examine notes a mistake if a move made one in a cell, and reports whether the cell was a risk.
func (v *reviewer) examine(at game.Position, move game.Move, c cell) bool {
	r := v.rules
	risky, decided := !r.mined[c] && !v.examined[c], true
	if move.Name() == moveFlag {
		v.examined[c] = true
	} else {
		risky, decided = v.certainty.isGuess(r, c)
	}
	var proof *hint
	avoidable := false
	if risky {
		proof, avoidable, decided = v.certainty.hasSafeCell()
	}
	if !decided {
		v.undecided++
	}
	if avoidable {
		m := mistake{at, move, c, *r, slices.Clone(v.certainty.known.facts), proof}
		m.board.states = slices.Clone(r.states)
		v.mistakes = append(v.mistakes[:min(len(v.mistakes), game.MostMoments-1)], m)
	}
	return risky || !decided
}

func (v *reviewer) Conclude() (*game.Findings, int) {
	f := &v.findings
	if len(v.mistakes) > 0 {
		m := &v.mistakes[0]
		v.mistakes = v.mistakes[1:]
		if proof := m.safeCell(); proof != nil && !proof.mined {
			f.Moments = append(f.Moments, m.moment(proof))
		} else {
			v.undecided++
		}
		return nil, int(v.rules.cells)
	}
	f.Praise = "You never guessed or placed a wrong flag while a safe cell could be proved."
	if v.undecided > 0 {
		f.Doubt = "The review could not decide about " + game.Count(v.undecided, "move", "moves") + "."
	}
	return f, 0
}

// safeCell returns the proof of a safe cell: of the mistaken one, if a single count proves that.
// It deduces afresh, so that the proof rests on no other cell that is only proved safe.
func (m *mistake) safeCell() *hint {
	a := newAdviser(&m.board)
	a.catchUp()
	k := a.known
	d, found := k.deduce()
	for ; found && d.mined; d, found = k.deduce() {
		k.learnMine(d.cell)
	}
	for c, f := range m.facts {
		if !found && f == mine && k.facts[c] == unknown { // a trial proved it
			k.learnMine(cell(c))
		}
	}
	for _, n := range m.board.around[m.cell] {
		if k.facts[m.cell] == unknown && k.facts[n] == clue && k.need[n] == 0 {
			return a.withProof(&hint{deduction: deduction{m.cell, false, byOneClue, n, noCell}})
		}
	}
	if m.proof != nil {
		return a.withProof(m.proof)
	}
	return a.next()
}

func (m *mistake) moment(proof *hint) game.Moment {
	r := &m.board
	where := r.spot(m.cell).String()
	text := "You uncovered " + where + " on a guess, while another cell was certainly safe."
	switch {
	case m.move.Name() == moveFlag:
		text = "You flagged " + where + ", which had no mine."
	case r.mined[m.cell]:
		text = "You uncovered a mine at " + where + ", while another cell was certainly safe."
	}
	return game.Moment{
		At: m.at, From: m.at, Move: m.move, Text: text, Goal: "Uncover a cell that the counts prove safe.",
		Answer: proof.explain(r, true), Better: r.moveTowards(proof.cell, false),
		Mark:     func(v game.View) { v.(*view).display.setCursor(r.spot(m.cell)) },
		Show:     func(v game.View) { v.(*view).display.showProof(proof) },
		NewJudge: func(r game.Rules) game.Judge { return newJudge(r.(*rules)) },
	}
}

// newJudge passes any move that uncovers only cells that were certainly safe.
func newJudge(r *rules) game.Judge {
	before, certain := *r, newCertainty(r)
	before.states = slices.Clone(r.states)
	certain.catchUp(r)
	return func(game.Millis) (game.Verdict, string) {
		switch {
		case r.outcome == game.Won:
			return game.Passed, "Every mine is flagged."
		case r.over():
			return game.Failed, verdict(r, 0)
		case r.moves == before.moves:
			return game.Trying, ""
		case r.lastMove == moveFlag && r.states[r.lastCell] == flagged && !r.mined[r.lastCell]:
			return game.Failed, "That flag is wrong."
		case r.cleared == before.cleared:
			copy(before.states, r.states)
			return game.Trying, ""
		}
		for _, c := range before.risked(r.lastMove, r.lastCell) {
			guess, decided := certain.isGuess(r, c)
			if !decided {
				return game.Failed, "There was no mine, but the review could not decide whether that was certain."
			}
			if guess {
				return game.Failed, "That was a lucky guess: the counts allow a mine at " + r.spot(c).String() + "."
			}
		}
		return game.Passed, "That was certainly safe."
	}
}
