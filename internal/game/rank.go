package game

import (
	"strconv"
	"strings"
)

// A Result is where a game stands, or how it ended.
type Result struct {
	Setup
	Outcome Outcome
	Score   int
	Time    Millis
	Stats   Stats
}

// A Ladder declares a score table.
type Ladder struct {
	Name   string // one word, for storage and URLs
	Title  string
	ByTime bool   // its keys are play times and lower is better; otherwise higher is
	Detail string // the heading over [Rank.Detail], if the ladder has that column
	Local  bool   // it has no world table
	// Reword, if set, turns a [Rank.Detail], whose stored form never changes, into the words
	// that a table shows. It returns any other text unchanged.
	Reword func(detail string) string
	// Bar, if set, is a minimum standard for the world table. It returns an error for a result
	// that may enter only the player's own table.
	Bar func(Result) error
}

// KeyText returns a score or a time as the ladder shows it.
func (l Ladder) KeyText(key int) string {
	if l.ByTime {
		return Millis(key).String() + "." + strconv.Itoa(key%1000/100)
	}
	return strconv.Itoa(key)
}

// DetailText returns a [Rank.Detail] as the ladder shows it.
func (l Ladder) DetailText(detail string) string {
	if l.Reword == nil {
		return detail
	}
	return l.Reword(detail)
}

// Holds reports whether a [Rank.Ladder] belongs to this ladder. A Local ladder may have a
// separate table for each board that a player imports. Such a table is named by the
// ladder's name, a slash and a word.
func (l Ladder) Holds(table string) bool {
	name, _, _ := strings.Cut(table, "/")
	return name == l.Name
}

// A Rank is a result's entry on a ladder.
type Rank struct {
	Ladder string
	Key    int
	Detail string
}
