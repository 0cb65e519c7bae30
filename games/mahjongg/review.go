package mahjongg

import (
	"strconv"

	"arcade/games/mahjongg/layout"
	"arcade/internal/game"
)

// reviewSweeps bounds the solver's work in a review, so that a browser is done within a second.
const reviewSweeps = 60_000

// A reviewer finds the pair after which the board could no longer be won. It looks at
// the pairs that stood at the end, and not at those that were put back.
type reviewer struct {
	rules    *rules
	removals []removal // one for each pair of the history
	search   *winnableSearch
}

type removal struct {
	at       game.Position
	move     game.Move
	shuffles int // that had been made by then
}

// NewReviewer implements [game.Reviewable].
func (r *rules) NewReviewer() game.Reviewer { return &reviewer{rules: r} }

func (v *reviewer) Observe(at game.Position, next game.Move) int {
	if r := v.rules; next.Name() == movePair || next == moveRedo {
		v.removals = append(v.removals[:r.taken], removal{at, next, r.shuffles})
	}
	if next == moveShuffle {
		return sliceSweeps
	}
	return 1
}

func (v *reviewer) Conclude() (*game.Findings, int) {
	r := v.rules
	if r.outcome == game.Won {
		return v.praise("You cleared the board."), 0
	}
	if v.search == nil {
		v.search = newWinnableSearch(r)
		v.search.budget = reviewSweeps
	}
	w := v.search
	if !w.work() {
		return nil, sliceSweeps
	}
	f := new(game.Findings)
	switch {
	case w.winnable():
		f = v.praise("The board could still be won when the game ended.")
	case !w.lost():
		f.Doubt = "The review could not decide whether this board could still be won."
	case w.bad == 0 && r.shuffles == 0:
		f.Praise = "This board could never be won."
	case !w.exact() || w.bad == 0 || v.removals[w.good].shuffles != r.shuffles:
		f.Doubt = "The board could no longer be won, but the review could not decide which pair lost it."
	default:
		f.Moments = []game.Moment{v.moment(w.good, w.solution)}
	}
	return f, 0
}

// praise calls a game faultless only if no mistake can have been undone.
func (v *reviewer) praise(sentence string) *game.Findings {
	if v.rules.undos+v.rules.shuffles > 0 {
		return &game.Findings{Doubt: sentence + " The review does not judge what you undid or shuffled away."}
	}
	return &game.Findings{Praise: sentence}
}

// moment describes the history's pair with an index, given a solution from just before it.
func (v *reviewer) moment(index int, solution []layout.Pair) game.Moment {
	r, made := v.rules, v.removals[index]
	names, fatal, better := tileNames{rules: r}, r.history[index], solution[0]
	board := r.dealt
	for _, pair := range r.history[:index] {
		board.Remove(pair)
	}
	// Removing a tile blocks nothing, so any free pair of the solution can come first. One of the same kind teaches most.
	for _, pair := range solution {
		if board.Removable(pair) && board.Tiles[pair[0]].Kind() == board.Tiles[fatal[0]].Kind() {
			better = pair
		}
	}
	return game.Moment{
		At: made.at, From: made.at, Move: made.move,
		Text:     "After pair " + strconv.Itoa(index+1) + ", " + names.both(fatal) + ", the board could no longer be won.",
		Goal:     "Remove a pair that keeps it winnable.",
		Answer:   names.both(better) + " would have kept it winnable.",
		Better:   pairMove(r.board.Layout, better),
		Mark:     func(v game.View) { v.(*view).picker.hinted = fatal },
		Show:     func(v game.View) { v.(*view).picker.hinted = better },
		NewJudge: func(r game.Rules) game.Judge { return newJudge(r.(*rules)) },
	}
}

// newJudge passes any pair after which the board can be won.
func newJudge(r *rules) game.Judge {
	moves, taken := r.moves, r.taken
	var search *winnableSearch
	return func(game.Millis) (game.Verdict, string) {
		if r.moves == moves && r.taken <= taken && r.underWay() {
			return game.Trying, ""
		}
		if search == nil {
			search = newWinnableSearch(r)
		}
		done := search.work()
		switch {
		case r.outcome == game.Lost:
			return game.Failed, "The game has ended."
		case search.winnable():
			return game.Passed, "The board can still be won."
		case search.lost():
			return game.Failed, "The board cannot be won after that pair."
		case done:
			return game.Failed, "The review could not decide whether the board can still be won."
		}
		return game.Thinking, ""
	}
}
