package match

import (
	"errors"
	"slices"

	"arcade/internal/game"
	"arcade/internal/record"
)

// reviewSlice is the work of one [Review.Work], in about microseconds of native code.
const reviewSlice = 4000

// A Review replays a game for its reviewer, a slice at a time.
type Review struct {
	// Findings is nil until the review is done.
	Findings *game.Findings

	source   *Match
	replay   *Match
	reviewer game.Reviewer
	played   int  // of the source's moves
	replayed bool // the reviewer has seen the end
}

// NewReview begins a review of the game so far.
func (m *Match) NewReview() (*Review, error) {
	replay := m.At(game.Position{})
	rules, ok := replay.Rules.(game.Reviewable)
	if !ok {
		return nil, errors.New(m.Game.Title + " has no review")
	}
	return &Review{source: m, replay: replay, reviewer: rules.NewReviewer()}, nil
}

// Work does a few milliseconds of the review.
func (r *Review) Work() {
	for work := 0; work < reviewSlice && r.Findings == nil; work++ {
		if !r.replayed {
			work += r.replayNext()
			continue
		}
		findings, done := r.reviewer.Conclude()
		r.Findings = findings
		work += done
	}
}

// Finish does the rest of the review, at the pace that a throttle allows.
func (r *Review) Finish(t Throttle) error {
	return t.Do(func(proceed func() error) (err error) {
		for r.Findings == nil && err == nil {
			r.Work()
			err = proceed()
		}
		return err
	})
}

// replayNext takes the replay one step or one move further.
func (r *Review) replayNext() (work int) {
	m, moves, until := r.replay, r.source.Moves(), r.source.Now()
	if r.played < len(moves) {
		until = moves[r.played].Time
	}
	due := m.Rules.Due()
	if !m.Over() && due <= until {
		m.Advance(due - 1)
		work = r.reviewer.Observe(game.Position{Moves: r.played, Time: m.Now()}, "")
		m.Advance(due)
		return work
	}
	m.Advance(until)
	at := game.Position{Moves: r.played, Time: m.Now()}
	if r.played == len(moves) {
		r.replayed = true
		return r.reviewer.Observe(at, "")
	}
	work = r.reviewer.Observe(at, moves[r.played].Move)
	m.MustPlay(moves[r.played].Move)
	r.played++
	return work
}

// At returns a new match at an earlier position of this one.
func (m *Match) At(position game.Position) *Match {
	earlier, _ := Throttle(nil).At(m, position) // cannot fail, because these moves were accepted before
	return earlier
}

// At is [Match.At], at the pace that the throttle allows.
func (t Throttle) At(m *Match, position game.Position) (earlier *Match, err error) {
	r := m.record
	r.Entries, r.End = slices.Clone(r.Entries[:position.Moves]), position.Time
	err = t.ifLong(&r).Do(func(proceed func() error) (err error) {
		earlier, err = ReplayUnless(proceed, &r, m.Game)
		return err
	})
	return earlier, err
}

// MoveOf returns the move of a moment or, if it has none, the last move that was made before it.
func (m *Match) MoveOf(moment game.Moment) game.Move {
	move := moment.Move
	for i := moment.At.Moves - 1; i >= 0 && move == ""; i-- {
		if earlier := m.record.Entries[i].Move; earlier != record.Pause {
			move = earlier
		}
	}
	return move
}
