package lesson

import (
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/record"
)

// A Verdict says how an attempt stands. Its Outcome is Won for a pass, and Lost for a failure.
type Verdict struct {
	Outcome game.Outcome
	Text    string // the praise, or the reason for the failure
}

// An Attempt is one try at a lesson. Whoever plays its match calls Judge after every move and
// step, and at the times that Due gives.
type Attempt struct {
	Match *match.Match
	// Untimed says that the player may think for as long as they like.
	Untimed bool

	lesson *Lesson
	began  game.Millis
	before int // how many of the match's moves lead up to the lesson
}

// Begin returns a new attempt, on a match of its own.
func (l *Lesson) Begin() *Attempt {
	m, _ := match.Replay(l.start.BareRecord(), l.start.Game) // cannot fail, because a match wrote this record
	attempt := newAttempt(l, m)
	attempt.Untimed = l.untimed
	return attempt
}

func newAttempt(l *Lesson, m *match.Match) *Attempt {
	return &Attempt{Match: m, lesson: l, began: m.Now(), before: len(m.Moves())}
}

// Elapsed returns the play time since the attempt began.
func (a *Attempt) Elapsed() game.Millis { return a.Match.Now() - a.began }

// Due returns the play time of the attempt's next whole second.
func (a *Attempt) Due() game.Millis { return a.began + (a.Elapsed()/1000+1)*1000 }

// Moves returns the record's lines since the attempt began.
func (a *Attempt) Moves() []record.Entry { return a.Match.Moves()[a.before:] }

// countMoves leaves out pauses and hints, which change nothing on the board.
func (a *Attempt) countMoves() (count int) {
	for _, e := range a.Moves() {
		if e.Move != record.Pause && e.Move != "hint" {
			count++
		}
	}
	return count
}

// Measures returns all that a condition can name.
func (a *Attempt) Measures() []game.Measure {
	rules := a.Match.Rules
	measures := []game.Measure{
		game.Amount("seconds", int(a.Elapsed()/1000)),
		game.Amount("moves", a.countMoves()),
		game.Amount("score", rules.Score()),
		game.Fact("won", rules.Outcome() == game.Won),
		game.Fact("lost", rules.Outcome() == game.Lost),
	}
	for _, stat := range rules.Stats() {
		measures = append(measures, game.Amount(stat.Name, stat.Value))
	}
	if measurer, ok := rules.(game.Measurer); ok {
		measures = append(measures, measurer.Measures()...)
	}
	return measures
}

func (a *Attempt) measure(name string) (value int, known bool) {
	for _, m := range a.Measures() {
		if m.Name == name {
			return m.Value(), true
		}
	}
	return 0, false
}

// Judge says how the attempt stands. A fault outweighs the goal, and the goal outweighs a limit.
func (a *Attempt) Judge() Verdict {
	l := a.lesson
	for _, f := range l.faults {
		if f.condition.holds(a) {
			return Verdict{game.Lost, f.reason}
		}
	}
	reached := true
	for _, goal := range l.goals {
		reached = reached && goal.holds(a)
	}
	switch {
	case a.Match.Rules.Outcome() == game.Lost:
		return Verdict{game.Lost, "The game was lost."}
	case reached:
		return Verdict{game.Won, l.Praise}
	case a.Match.Over():
		return Verdict{game.Lost, "The game ended before the goal was reached."}
	case l.moves > 0 && a.countMoves() >= l.moves:
		return Verdict{game.Lost, "No moves are left, and the goal was not reached."}
	case !a.Untimed && a.Elapsed() >= l.Duration():
		return Verdict{game.Lost, "The time ran out before the goal was reached."}
	}
	return Verdict{Outcome: game.Playing}
}

// Play makes moves, whose times are counted from the attempt's start, and then lets time pass
// until there is a verdict. It always keeps to the time limit, since no further move will come.
// The error is for a move that the game does not have.
func (a *Attempt) Play(moves []record.Entry) (Verdict, error) {
	a.Untimed = false
	verdict := a.Judge()
	for verdict.Outcome == game.Playing {
		due := min(a.Due(), a.Match.Rules.Due())
		if len(moves) == 0 || a.began+moves[0].Time >= due {
			a.Match.Advance(due)
		} else {
			a.Match.Advance(a.began + moves[0].Time)
			if _, err := a.Match.Play(moves[0].Move); err != nil {
				return verdict, err
			}
			moves = moves[1:]
		}
		verdict = a.Judge()
	}
	return verdict, nil
}
