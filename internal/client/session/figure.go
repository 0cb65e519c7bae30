package session

import (
	"arcade/internal/game"
	"arcade/internal/match"
)

// A Director drives a figure's session, and hears when the player steps in.
type Director interface {
	Driver
	// Steer precedes a press, a click or a move of the player's, and reports whether it may go on.
	Steer() bool
}

// Figure returns a session on a manual's figure. It is frozen at first.
func Figure(owner Owner, m *match.Match, director Director) *Session {
	return start(&Session{Mode: game.ModeFigure, Match: m, owner: owner, game: m.Game, phase: game.InPlay, driver: director})
}

// Freeze stops a figure's play time, or lets it run. Unlike a pause, it leaves the board in view and in use.
func (s *Session) Freeze(frozen bool) {
	s.speed = 1
	if frozen {
		s.speed = 0
	}
}

func (s *Session) maySteer() bool {
	director, ok := s.driver.(Director)
	return !ok || director.Steer()
}
