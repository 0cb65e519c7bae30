package match

import (
	"errors"

	"arcade/internal/game"
	"arcade/internal/record"
)

// The bounds of a review's work, in about microseconds of native code.
const (
	reviewSlice = 6000    // of one [Review.Work]
	reviewWork  = 150_000 // of the whole replay, which is more than an hour and a half of ordinary Quix
)

// A Review replays a game a slice at a time: first for its reviewer, and then to any position.
type Review struct {
	// Findings is nil until the reviewer is done.
	Findings *game.Findings
	// Match is the replay, as far as it has got.
	Match *Match

	source   *Match
	reviewer game.Reviewer // or nil, once it is done
	end      game.Position // of the replay
	played   int           // of the source's moves
	replayed bool
	spent    int
}

// NewReview begins a review of a game so far.
func NewReview(m *Match) (*Review, error) {
	r := &Review{source: m}
	r.rewind(game.Position{Moves: len(m.Moves()), Time: m.Now()})
	rules, ok := r.Match.Rules.(game.Reviewable)
	if !ok {
		return nil, errors.New(m.Game.Title + " has no review")
	}
	r.reviewer = rules.NewReviewer()
	return r, nil
}

// GoTo begins a new replay that ends at a position, and does its first slice.
func (r *Review) GoTo(position game.Position) {
	r.rewind(position)
	r.Work()
}

func (r *Review) rewind(end game.Position) {
	r.Match, _ = setUp(r.source.Game, r.source.record) // cannot fail, because these headers were accepted before
	r.end, r.played, r.replayed = end, 0, false
	if rules, ok := r.Match.Rules.(game.DealCopier); ok {
		rules.CopyDealFrom(r.source.Rules)
	}
}

// Done reports whether there is no work left.
func (r *Review) Done() bool { return r.replayed && r.reviewer == nil }

// Work does a few milliseconds of the review.
func (r *Review) Work() {
	for stop := r.spent + reviewSlice; r.spent < stop && !r.Done(); r.spent++ {
		if r.replayed || r.reviewer != nil && r.spent > reviewWork {
			r.conclude()
		} else {
			r.replayNext()
		}
	}
}

func (r *Review) conclude() {
	findings, work := r.reviewer.Conclude()
	r.spent += work
	if findings == nil {
		return
	}
	if !r.replayed {
		findings.Doubt = "The game is so long that the review could not decide about anything after " + r.Match.Now().String() + "."
	}
	r.Findings, r.reviewer, r.replayed = findings, nil, true
}

// Finish does the rest of the work, at the pace that a throttle allows.
func (r *Review) Finish(t Throttle) error {
	if r.Done() {
		return nil
	}
	return t.Do(func(proceed func() error) (err error) {
		for !r.Done() && err == nil {
			r.Work()
			err = proceed()
		}
		return err
	})
}

// replayNext takes the replay one step or one move further.
func (r *Review) replayNext() {
	m, moves, until := r.Match, r.source.Moves()[:r.end.Moves], r.end.Time
	if r.played < len(moves) {
		until = moves[r.played].Time
	}
	if due := m.Rules.Due(); !m.Over() && due <= until {
		m.Advance(due - 1)
		r.observe("")
		m.Advance(due)
		return
	}
	m.Advance(until)
	if r.played == len(moves) {
		r.observe("")
		r.replayed = true
		return
	}
	r.observe(moves[r.played].Move)
	m.MustPlay(moves[r.played].Move)
	r.played++
}

func (r *Review) observe(next game.Move) {
	if r.reviewer != nil {
		r.spent += r.reviewer.Observe(game.Position{Moves: r.played, Time: r.Match.Now()}, next)
	}
}

// ReplayTo returns a new match at an earlier position of m.
func ReplayTo(m *Match, position game.Position) *Match {
	r := Review{source: m}
	r.rewind(position)
	for !r.replayed {
		r.replayNext()
	}
	return r.Match
}

// MoveOf returns the move of a moment or, if it has none, the last move that was made before it.
func (r *Review) MoveOf(moment game.Moment) game.Move {
	move := moment.Move
	for i := moment.At.Moves - 1; i >= 0 && move == ""; i-- {
		if earlier := r.source.record.Entries[i].Move; earlier != record.Pause {
			move = earlier
		}
	}
	return move
}
