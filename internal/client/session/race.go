package session

import (
	"arcade/internal/game"
	"arcade/internal/match"
)

// Race returns a session in which a person races. The game is resigned when its
// play time reaches the limit.
func Race(owner Owner, m *match.Match, phase game.Phase, limit game.Millis) *Session {
	s := Play(owner, game.ModeRace, m, phase)
	s.limit = limit
	return s
}

// FollowClock ties play time to the clock, as having begun at that time of it.
// From then on nothing stops it: no pause, animation or late tick.
func (s *Session) FollowClock(began game.Millis) {
	s.nonStop, s.began = true, began
	s.Resume()
}
