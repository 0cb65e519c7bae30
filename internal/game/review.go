package game

// MostMoments is how many moments a review may have.
const MostMoments = 3

// Reviewable is [Rules] whose games can be reviewed.
type Reviewable interface {
	// NewReviewer is called before the first move of a replay on these rules.
	NewReviewer() Reviewer
}

// A DealCopier is [Rules] whose deal is too slow to repeat for each replay in a review.
type DealCopier interface {
	// CopyDealFrom is called before the first move, with the rules of the same game at a later position.
	CopyDealFrom(later Rules)
}

// A Reviewer follows one replay, and finds the moments that a player can learn from. It
// reports only what it can prove or measure.
//
// Its methods return the work that they did, in about microseconds of native code, so that
// the caller can stop between them.
type Reviewer interface {
	// Observe is called before each move. With no move, it is called before each step of the
	// rules, and once at the end of the record.
	Observe(at Position, next Move) (work int)
	// Conclude follows the last Observe, which comes early in a very long game. It is called until it returns the findings.
	Conclude() (findings *Findings, work int)
}

// A Position is a point in a record: after so many of its lines, and at a play time.
type Position struct {
	Moves int
	Time  Millis
}

// Findings are the result of a review.
type Findings struct {
	Moments []Moment // in the order of play
	// Praise says what the player did right. It is told if there is no moment and no doubt.
	Praise string
	// Doubt says what the reviewer could not decide, or is empty.
	Doubt string
}

// A Moment is one mistake.
type Moment struct {
	At   Position // just before it happened
	From Position // where the player tries again
	Move Move     // that was made at that position, or "" if the mistake took effect with a step

	Text   string // says what happened, and does not give the answer away
	Goal   string // says what to try
	Answer string // says what was better
	Better Move   // the better move, or the first of several, or "" if none is known

	// Mark, if set, points the mistake out in a view of the position At.
	Mark func(View)
	// Show, if set, points the answer out in a view of the position From.
	Show func(View)
	// NewJudge is given rules at the position From.
	NewJudge func(Rules) Judge
}

// A Judge decides a second try at a moment. It is called after every move and step, and
// gives a sentence with a verdict that ends the try.
type Judge func(now Millis) (Verdict, string)

// A Verdict is how a try stands.
type Verdict uint8

// The verdicts.
const (
	Trying   Verdict = iota // play goes on
	Thinking                // the judge has done a slice of its work, and must be called again
	Passed
	Failed // or, if the sentence says so, could not be decided
)
