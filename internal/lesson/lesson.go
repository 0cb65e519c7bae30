// Package lesson reads a lesson from a record's headers, and judges an attempt at it.
// The record's last position is where the lesson starts:
//
//	advice Claim a tenth of the board.
//	goal percent +10
//	fail men -1: Your line was cut.
//	limit 20 seconds
//	solution 0 up, 900 right, 2400 down
//
// docs/manuals.md is the author's guide. This package is linked into wasm, and so leaves
// out fmt, os and time.
package lesson

import (
	"errors"
	"strconv"
	"strings"

	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/record"
)

// MostSeconds is the longest that a lesson's solution, or a timed attempt, may last.
const MostSeconds = 60

// A Lesson is a position, and a goal to reach from it.
type Lesson struct {
	Advice string // what to do, and how
	Praise string // what is said once the goal is reached
	// Solution's times are counted from the start of the lesson.
	Solution []record.Entry

	start   *match.Match
	goals   []condition // all must hold
	faults  []fault     // none may hold
	seconds int
	moves   int  // or 0 for no limit
	untimed bool // the game waits for its player, and the lesson sets no time limit
}

// A fault is a condition that fails the lesson, and what the player is told of it.
type fault struct {
	condition condition
	reason    string
}

// An Error is a mistake in one of a lesson's headers.
type Error struct {
	Header string // the whole line, or its first word
	Err    error
}

func (e *Error) Error() string { return e.Err.Error() }

// Read returns the lesson that starts where a match stands, or nil if the match's record has
// no goal. Any error is an [*Error].
func Read(start *match.Match) (*Lesson, error) {
	l := &Lesson{Praise: "Well done.", start: start, seconds: MostSeconds, untimed: start.Rules.Due() == game.Never}
	if start.Header("goal") == "" {
		return nil, nil
	}
	for _, header := range start.Headers() {
		name, value, _ := strings.Cut(header, " ")
		if err := l.read(name, value); err != nil {
			return nil, &Error{header, err}
		}
	}
	return l, nil
}

func (l *Lesson) read(name, value string) error {
	switch name {
	case "advice":
		l.Advice = value
	case "praise":
		l.Praise = value
	case "goal":
		goal, err := parseCondition(value, l.start)
		l.goals = append(l.goals, goal)
		return err
	case "fail":
		text, reason, _ := strings.Cut(value, ": ")
		if reason == "" {
			return errors.New(`write "fail CONDITION: REASON"`)
		}
		failure, err := parseCondition(text, l.start)
		l.faults = append(l.faults, fault{failure, reason})
		return err
	case "limit":
		return l.readLimit(value)
	case "solution":
		moves, err := ParseMoves(value)
		l.Solution = append(l.Solution, moves...)
		return err
	}
	return nil
}

func (l *Lesson) readLimit(value string) error {
	number, unit, _ := strings.Cut(value, " ")
	n, _ := strconv.Atoi(number)
	unit = strings.TrimSuffix(unit, "s")
	switch {
	case unit == "move" && n > 0:
		l.moves = n
	case unit == "second" && n > 0 && n <= MostSeconds:
		l.seconds, l.untimed = n, false
	default:
		return errors.New(`write "limit N moves", or "limit N seconds" with N from 1 to 60`)
	}
	return nil
}

// ParseMoves reads moves as a record has them, but with commas between them.
func ParseMoves(text string) ([]record.Entry, error) {
	r, err := record.ParseMoves(strings.ReplaceAll(text, ",", "\n"))
	return r.Entries, errors.Unwrap(err) // without the number of a line that does not exist
}

// Duration returns how long a timed attempt may last.
func (l *Lesson) Duration() game.Millis { return game.Millis(l.seconds) * 1000 }
