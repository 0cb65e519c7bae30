package session

import (
	"cmp"

	"arcade/internal/game"
)

// Tick lets time pass. The view sees every step, so that it can hold the clock
// at exactly the one that it wants to animate.
func (s *Session) Tick(elapsed game.Millis) {
	if s.running() {
		until := s.Match.Now() + elapsed*s.speed
		if s.nonStop {
			until = s.owner.Clock() - s.began
		}
		s.runTo(min(until, s.end()))
		if s.Match.Now() == s.end() {
			s.Resign()
		}
	}
	s.Keys.repeat(s.owner.Clock())
	s.stale = s.stale || s.owner.Clock() >= s.pace.Next()
}

func (s *Session) runTo(until game.Millis) {
	for s.running() {
		due := s.nextStep()
		s.Match.Advance(min(due, until))
		if due > until && (s.driver != nil || !s.Match.Full()) {
			return
		}
		if s.driver != nil {
			s.driver.Step()
		}
		if replay := s.Replay(); replay != nil && replay.Ended() {
			s.speed = 0
		}
		s.changed()
		s.Refresh()
	}
}

// Due returns the clock time at which the session next needs a Tick, or about Never.
func (s *Session) Due() game.Millis {
	due := min(s.pace.Next(), s.Keys.Due())
	if s.running() {
		due = min(due, s.owner.Clock()+(min(s.nextStep(), s.end())-s.Match.Now())/s.speed)
	}
	return due
}

// running reports whether play time is passing. A fast replay does not wait for animations.
func (s *Session) running() bool {
	return s.phase == game.InPlay && !s.Stepping() && (s.nonStop || s.speed > 2 || s.speed > 0 && !s.pace.Held())
}

// end returns the play time at which the game is resigned, or Never.
func (s *Session) end() game.Millis { return cmp.Or(s.limit, game.Never) }

// nextStep returns the play time of the rules' next step, or of the driver's next turn.
func (s *Session) nextStep() game.Millis {
	if s.driver != nil {
		return min(s.Match.Rules.Due(), s.driver.Due())
	}
	return s.Match.Rules.Due()
}
