package session

import (
	"slices"

	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/record"
)

var replaySpeeds = [...]game.Millis{0, 1, 2, 4, 16}

// The names of a replay's controls.
const (
	positionControl = "position"
	speedControl    = "speed"
)

// A Replay works a session that a record or a feed drives.
type Replay struct {
	*match.Playback
	session  *Session
	throttle match.Throttle
}

// Watch returns a session that plays a record from its start.
func Watch(owner Owner, playback *match.Playback, throttle match.Throttle) *Session {
	return startReplay(&Session{Mode: game.ModeReplay, owner: owner, speed: 1}, playback, throttle)
}

// Follow returns a session that shows somebody's game, as far as it has got. Its
// own clock never runs the game on: only [Replay.CatchUp] does.
func Follow(owner Owner, playback *match.Playback, throttle match.Throttle) *Session {
	throttle.Wind(playback, playback.Feed().Now())
	return startReplay(&Session{Mode: game.ModeLive, owner: owner}, playback, throttle)
}

func startReplay(s *Session, playback *match.Playback, throttle match.Throttle) *Session {
	s.Match, s.game, s.phase = playback.Match, playback.Match.Game, game.InPlay
	s.driver = &Replay{playback, s, throttle}
	return start(s)
}

// Replay returns what works the session's record or feed, or nil if it has none.
func (s *Session) Replay() *Replay {
	replay, _ := s.driver.(*Replay)
	return replay
}

// CatchUp plays a later feed of the same game, and shows the view every step.
func (r *Replay) CatchUp(feed match.Feed) {
	r.Follow(feed)
	r.Wind(feed.Now(), func() {
		r.session.changed()
		r.session.Refresh()
	})
}

// Running reports whether the replay is moving.
func (r *Replay) Running() bool { return r.session.speed > 0 }

// Run starts or stops the replay. One that has ended starts again.
func (r *Replay) Run(run bool) {
	if run {
		r.Adjust(speedControl, 1)
	} else {
		r.Adjust(speedControl, 0)
	}
}

// Controls returns the speed and the position. A live game has neither.
func (r *Replay) Controls() []game.Control {
	if r.session.Mode == game.ModeLive {
		return nil
	}
	now, last := int(r.Match.Now()/1000), int((r.Feed().Now()+999)/1000)
	if r.Ended() {
		now = last
	}
	return []game.Control{
		{Name: speedControl, Label: "Replay", Choices: []string{"Pause", "1x", "2x", "4x", "16x"}, Value: r.gear()},
		{Name: positionControl, Label: "Second", Max: last, Value: now},
	}
}

func (r *Replay) gear() int { return slices.Index(replaySpeeds[:], r.session.speed) }

// Adjust sets one of the controls.
func (r *Replay) Adjust(control string, value int) {
	switch {
	case r.session.Mode == game.ModeLive:
	case control == positionControl:
		r.Seek(game.Millis(value) * 1000)
	case control == speedControl && value >= 0 && value < len(replaySpeeds):
		r.session.speed = replaySpeeds[value]
		if r.Ended() && value > 0 {
			r.Seek(0)
		}
	}
}

// Seek goes to a play time.
func (r *Replay) Seek(to game.Millis) {
	if to < r.Match.Now() || r.Ended() {
		r.Rewind()
	}
	r.throttle.Wind(r.Playback, max(to, 0))
	s := r.session
	s.Match, s.phase = r.Match, game.InPlay
	if r.Ended() {
		s.speed = 0
	}
	s.Remount()
}

// Key works the controls from the keyboard or a gamepad, and reports whether the key is one of theirs.
func (r *Replay) Key(key game.Key) bool {
	now := int(r.Match.Now() / 1000)
	stride := max(int(r.Feed().Now()/20_000), 2) // seconds
	switch key {
	case "Space", "Enter", "PadA":
		r.Run(!r.Running())
	case "Up", "+", "PadUp":
		r.Adjust(speedControl, r.gear()+1)
	case "Down", "-", "PadDown":
		r.Adjust(speedControl, r.gear()-1)
	case "Left", "PadLeft":
		r.Adjust(positionControl, now-stride)
	case "Right", "PadRight":
		r.Adjust(positionControl, now+stride)
	case "Home":
		r.Adjust(positionControl, 0)
	case "End":
		r.Adjust(positionControl, int(record.MaxTime/1000))
	default:
		return false
	}
	return true
}
