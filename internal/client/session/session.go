// Package session is one game on a screen: its mode, its view, its clock, and
// who drives it, which is a person, the autoplayer, a record or a feed.
//
// This package is linked into wasm, and so leaves out fmt, os and time.
package session

import (
	"arcade/internal/client/guard"
	"arcade/internal/game"
	"arcade/internal/match"
)

// An Owner is what a session is shown in.
type Owner interface {
	// Clock returns a time that never stands still.
	Clock() game.Millis
	// Host returns the arcade as the session's view is to see it.
	Host(*Session) game.Host
	// InWords reports whether the player plays in words.
	InWords() bool
	// Changed follows every move and step.
	Changed(*Session)
}

// A Driver makes the moves of a match that is only being watched.
type Driver interface {
	// Due returns the play time of its next turn.
	Due() game.Millis
	// Step takes that turn, if its time has come.
	Step()
}

// A Session is a title or a match on show. It is not safe for concurrent use.
type Session struct {
	Mode  game.Mode
	Match *match.Match // nil on the title
	View  game.View
	Keys  HeldKeys

	owner   Owner
	game    *game.Game
	phase   game.Phase
	driver  Driver      // nil when a person plays
	speed   game.Millis // how many times faster than the clock play time runs
	limit   game.Millis // of play time, or 0 for none
	nonStop bool        // play time follows the clock
	began   game.Millis // the clock time of play time 0, if it does

	pauseOwed bool // play is suspended, and the record has no pause for that yet

	guard    guard.Guard // keeps input from a view that has asked for quiet
	pace     game.Pace   // what the view last asked for
	stale    bool        // the view has not seen the latest change
	inView   bool        // the view is running, and must not be entered again
	updating bool        // and it is in Update
	updated  bool        // since Updated was last called
}

// Title returns a session on a game's title.
func Title(owner Owner, g *game.Game) *Session {
	return start(&Session{Mode: game.ModeTitle, owner: owner, game: g, phase: game.Ready})
}

// Play returns a session in which a person plays a match.
func Play(owner Owner, mode game.Mode, m *match.Match, phase game.Phase) *Session {
	return start(&Session{Mode: mode, Match: m, owner: owner, game: m.Game, phase: phase, speed: 1})
}

// Demo returns a session in which the autoplayer plays a match.
func Demo(owner Owner, mode game.Mode, m *match.Match) *Session {
	return start(&Session{Mode: mode, Match: m, owner: owner, game: m.Game, phase: game.InPlay, speed: 1, driver: match.NewAutoplay(m)})
}

func start(s *Session) *Session {
	s.Keys.session = s
	s.Remount()
	return s
}

// Remount gives the session a new view, which has nothing to catch up on.
func (s *Session) Remount() {
	s.stale, s.pace = true, game.NewPace(s.owner.Clock())
	s.guard = guard.Guard{}
	if s.Match == nil {
		s.View = s.game.NewTitle(s.owner.Host(s))
		return
	}
	if s.Match.Over() {
		s.phase = game.Over
	}
	s.View = s.game.NewView(s.Match.Rules, s.owner.Host(s))
}

// Phase returns where the session's own match stands, whoever drives it.
func (s *Session) Phase() game.Phase { return s.phase }

// UnderWay reports whether the session has a match that has not ended.
func (s *Session) UnderWay() bool { return s.phase == game.InPlay || s.phase == game.Paused }

// Holding reports whether the view is in an animation that a key would only skip.
func (s *Session) Holding() bool { return s.pace.Held() }

// Covered reports whether the view shows something else in place of the game.
func (s *Session) Covered() bool { return s.pace.Covered() }

// Pause stops play, records that unless the pause is free, and reports whether there was any to stop.
func (s *Session) Pause() bool {
	stopped := s.Suspend()
	if stopped {
		s.recordOwedPause()
	}
	return stopped
}

// Suspend is Pause for the question whether to resign. It is recorded only if the player goes on.
func (s *Session) Suspend() bool {
	s.Keys.ReleaseAll()
	if s.phase != game.InPlay || !s.Allows().Pauses {
		return false
	}
	s.phase, s.stale = game.Paused, true
	s.pauseOwed = !s.Allows().Excuses && !s.Match.PauseIsFree(s.owner.Host(s).Preferences())
	return true
}

func (s *Session) recordOwedPause() {
	if s.pauseOwed {
		s.Match.Pause()
		s.pauseOwed = false
	}
}

// Resume ends a pause.
func (s *Session) Resume() {
	s.recordOwedPause()
	if s.phase == game.Paused {
		s.phase, s.stale = game.InPlay, true
	}
}

// Move makes a move now, and reports whether it had an effect.
func (s *Session) Move(move game.Move) bool {
	changed, err := s.Try(move)
	if err != nil {
		panic(s.game.ID + ": " + err.Error())
	}
	return changed
}

// Try is Move for a move that a person has typed, which may be malformed.
func (s *Session) Try(move game.Move) (changed bool, err error) {
	if s.phase != game.InPlay || s.Replay() != nil || !s.maySteer() {
		return false, nil
	}
	changed, err = s.Match.Play(move)
	if changed {
		s.markIfStepping()
		s.changed()
	}
	return changed, err
}

// Resign ends a match that is in play or paused, with the score that it shows.
func (s *Session) Resign() {
	if !s.UnderWay() {
		return
	}
	s.pauseOwed = false
	s.Match.MustPlay(game.Resign)
	s.changed()
}

// Input hands the view an input, unless the view is waiting for quiet.
func (s *Session) Input(in game.Input) {
	if s.refuses(in) {
		s.stale = true // the view must hold for longer
		return
	}
	if (in.Event == game.Press || in.Event == game.Click) && !s.maySteer() {
		return
	}
	nested := s.inView
	s.inView = true
	s.View.Input(in)
	s.inView, s.stale = nested, true
}

// Invalidate says that something which the view shows has changed.
func (s *Session) Invalidate() { s.stale = true }

// Refresh brings the view up to date. It reports false, and does nothing, when
// called from within the view, which is refreshed when it returns.
func (s *Session) Refresh() bool {
	if s.inView {
		return false
	}
	s.inView, s.updating = true, true
	for s.stale {
		s.stale, s.updated = false, true
		s.pace = game.NewPace(s.owner.Clock())
		s.View.Update(&s.pace)
		if !s.Holding() {
			s.guard = guard.Guard{} // play must never go on without its input
		}
	}
	s.inView, s.updating = false, false
	return true
}

// Updating reports whether the view is in its Update, where it acts by itself.
func (s *Session) Updating() bool { return s.updating }

// Updated reports whether the picture may have changed since it was last called.
func (s *Session) Updated() bool {
	updated := s.updated
	s.updated = false
	return updated
}

func (s *Session) changed() {
	s.stale = true
	if s.Match.Over() {
		s.phase = game.Over
	}
	s.owner.Changed(s)
}
