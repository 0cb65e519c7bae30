package game

// A Mark tells the player whether their game is ranked, and why.
type Mark struct {
	Kind MarkKind // empty when there is no game of the player's
	Why  string   // a sentence
}

// A MarkKind is the word that the screen shows for a [Mark].
type MarkKind string

// The kinds of mark.
const (
	Ranked   MarkKind = "ranked"
	DailyRun MarkKind = "daily" // ranked, on a day's board
	Practice MarkKind = "practice"
	Unranked MarkKind = "unranked"
	Racing   MarkKind = "race"
)

// Counts reports whether the game can still reach the top scores.
func (m Mark) Counts() bool { return m.Kind == Ranked || m.Kind == DailyRun }
