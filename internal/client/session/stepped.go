package session

import "arcade/internal/game"

// Stepping reports whether play time passes only by [Session.Step]. That is so in words, for a
// stepped game and for anything that is watched. A live race never waits for one player.
func (s *Session) Stepping() bool {
	return s.owner.InWords() && s.Mode != game.ModeRace && (s.driver != nil || s.game.Stepped())
}

// Step lets play time pass up to the rules' next step or the driver's next turn, and reports
// whether there was one.
func (s *Session) Step() bool {
	if !s.Stepping() || s.phase != game.InPlay {
		return false
	}
	due, replay := s.nextStep(), s.Replay()
	if due >= game.Never || replay != nil && replay.Ended() || replay == nil && s.Match.Full() {
		return false
	}
	s.markIfStepping()
	s.Match.Advance(due)
	if s.driver != nil {
		s.driver.Step()
	}
	s.changed()
	s.Refresh()
	return true
}

// markIfStepping takes the rank from a game that a person plays with the clock stopped.
func (s *Session) markIfStepping() {
	if s.driver == nil && s.Stepping() {
		s.Match.MarkStepped()
	}
}
