package lesson

import (
	"errors"
	"strconv"

	"arcade/internal/game"
)

// Check reports, as an [*Error], a lesson that is incomplete, that its solution does not pass,
// or that is passed by doing nothing.
func (l *Lesson) Check() error {
	if l.Advice == "" || len(l.Solution) == 0 {
		return &Error{"goal", errors.New(`a lesson needs the headers "advice" and "solution"`)}
	}
	for i := 1; i < len(l.Solution); i++ {
		if l.Solution[i].Time < l.Solution[i-1].Time {
			return &Error{"solution", errors.New("the solution's time goes back, at " + game.Quote(string(l.Solution[i].Move)))}
		}
	}
	solved := l.Begin()
	verdict, err := solved.Play(l.Solution)
	if err != nil {
		return &Error{"solution", err}
	}
	if verdict.Outcome != game.Won {
		return &Error{"solution", errors.New("the solution fails this lesson after " + strconv.Itoa(int(solved.Elapsed())) + " ms: " + verdict.Text)}
	}
	verdict, _ = l.Begin().Play(nil) // cannot fail, because there are no moves
	if verdict.Outcome == game.Won {
		return &Error{"goal", errors.New("this lesson is passed by doing nothing")}
	}
	return nil
}
