package game

import "strconv"

// Millis is a time or a duration in milliseconds.
type Millis int

// Never is later than any time, and can be added to one without overflow.
const Never Millis = 1 << 60

// String writes the duration as a clock does: 1:05, or 1:00:05.
func (t Millis) String() string {
	twoDigits := func(n int) string { return strconv.Itoa(100 + n%60)[1:] }
	seconds := int(t / 1000)
	if seconds < 3600 {
		return strconv.Itoa(seconds/60) + ":" + twoDigits(seconds)
	}
	return strconv.Itoa(seconds/3600) + ":" + twoDigits(seconds/60) + ":" + twoDigits(seconds)
}

// A Setup is everything that a game's rules need in order to start.
type Setup struct {
	Rules   int
	Seed    uint32
	Options Values
}

// Rules are the state of one game and the laws that change it. They use
// integers and their own seeded generator, and know no clock, map order or I/O.
// Play, Step and Resign are not called once the outcome is settled.
type Rules interface {
	// Play makes a move at a play time, and reports whether the move changed anything. It
	// returns an error for a move that is unknown or malformed. A move that has no effect in
	// this position is legal. In both of those cases the state is unchanged.
	Play(move Move, now Millis) (changed bool, err error)
	// Due returns the play time of the next step, or Never.
	Due() Millis
	// Step takes the step that is due.
	Step()
	// Resign ends the game as lost.
	Resign()

	Outcome() Outcome
	Score() int
	Stats() Stats
	// Hash feeds h everything that decides what happens next.
	Hash(h *Hash)
}

// A Pauser is [Rules] to which a pause matters.
type Pauser interface {
	Pause()
}

// A DeadEnder is [Rules] in which a player can run out of moves without the game ending.
// A player who resigns there has lost, and has not given up.
type DeadEnder interface {
	AtDeadEnd() bool
}

// An Autoplayer plays through ordinary moves. It reads the rules' state but
// never changes it, and does not peek at their generator.
type Autoplayer interface {
	// Next returns the move to make now, if any, and how much play time should pass before the
	// next call. A call must take much less time than that wait. If a search would take
	// longer, Next returns no move and continues the search in the next call.
	Next(now Millis) (move Move, wait Millis)
}

// An Outcome says whether a game has ended, and how.
type Outcome string

// The outcomes.
const (
	Playing Outcome = "playing"
	Won     Outcome = "won"
	Lost    Outcome = "lost"
)

// A Stat is a figure that a game reports beside its score.
type Stat struct {
	Name   string
	Value  int
	IsFlag bool // Value is 0 or 1, and reads as false or true
}

// Flag returns a yes-or-no Stat.
func Flag(name string, set bool) Stat {
	stat := Stat{Name: name, IsFlag: true}
	if set {
		stat.Value = 1
	}
	return stat
}

// Stats are a game's figures, always the same ones in the same order.
type Stats []Stat

// Value returns the figure of that name, or 0.
func (stats Stats) Value(name string) int {
	for _, stat := range stats {
		if stat.Name == name {
			return stat.Value
		}
	}
	return 0
}
