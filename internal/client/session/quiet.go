package session

import (
	"arcade/internal/client/guard"
	"arcade/internal/game"
)

// AskForQuiet is [game.Host.AskForQuiet].
func (s *Session) AskForQuiet(until game.Millis) {
	s.guard.Ignore(guard.Everything, max(until, s.guard.Until()), game.QuietTime)
}

// QuietAt is [game.Host.QuietAt].
func (s *Session) QuietAt() game.Millis { return s.guard.Until() }

// refuses reports whether an input must be kept from a view that has asked for quiet.
func (s *Session) refuses(in game.Input) bool {
	plays := in.Skips() || in.Event == game.Repeat || in.Event == game.Drag
	return plays && s.guard.Refuses(guard.Everything, s.owner.Clock())
}
