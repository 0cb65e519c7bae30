package session_test

import (
	"strings"
	"testing"

	"arcade/internal/client/session"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/gametest/pump"
	"arcade/internal/match"
)

// An owner has a clock that moves only when it is told to.
type owner struct{ clock game.Millis }

func (o *owner) Clock() game.Millis                { return o.clock }
func (o *owner) InWords() bool                     { return false }
func (o *owner) Host(s *session.Session) game.Host { return host{session: s} }
func (o *owner) Changed(*session.Session)          {}

// pass lets time go by in ticks of 10 ms.
func (o *owner) pass(s *session.Session, duration game.Millis) {
	for range duration / 10 {
		o.clock += 10
		s.Tick(10)
	}
}

// A host has only what Pump's view uses.
type host struct {
	game.Host
	session *session.Session
}

func (h host) Play(move game.Move) bool { return h.session.Move(move) }
func (h host) Preferences() game.Values { return nil }
func (h host) Ring()                    {}

func newMatch(t *testing.T) *match.Match { return gametest.NewMatch(t, pump.Game, 1, nil) }

func play(t *testing.T, mode game.Mode) (*owner, *session.Session) {
	o := &owner{}
	return o, session.Play(o, mode, newMatch(t), game.InPlay)
}

func pauses(s *session.Session) int { return strings.Count(s.Match.Record(), " pause\n") }

// recorded returns a game with strokes at 1 s, 2 s and 3 s, which is then resigned.
func recorded(t *testing.T) *match.Match {
	m := newMatch(t)
	for second := range game.Millis(3) {
		m.Advance((second + 1) * 1000)
		m.MustPlay("pump")
	}
	m.MustPlay(game.Resign)
	return m
}

func TestNothingMovesInAPause(t *testing.T) {
	o, s := play(t, game.ModeOwn)
	o.pass(s, 300)
	s.Pause()
	o.pass(s, 5000)
	gametest.Expect(t, "a move has an effect", s.Move("pump"), false)
	s.Resume()
	o.pass(s, 200)
	gametest.Expect(t, "play time", s.Match.Now(), 500)
	gametest.Expect(t, "recorded pauses", pauses(s), 1)
}

func TestTheQuestionWhetherToResignIsAPauseOnlyIfThePlayerGoesOn(t *testing.T) {
	for want, answer := range []func(*session.Session){(*session.Session).Resign, (*session.Session).Resume} {
		o, s := play(t, game.ModeOwn)
		o.pass(s, 100)
		s.Suspend()
		answer(s)
		gametest.Expect(t, "recorded pauses", pauses(s), want)
	}
}

func TestAHeldKeyRepeatsAfter220MillisecondsAndThenEvery70(t *testing.T) {
	o, s := play(t, game.ModeOwn)
	s.Keys.Press("Up", &pump.Game.Actions[0])
	o.pass(s, 210)
	gametest.Expect(t, "strokes before the delay", s.Match.Rules.Score(), 1)
	o.pass(s, 150)
	gametest.Expect(t, "strokes at 360 ms", s.Match.Rules.Score(), 4)
	s.Keys.Release("Up")
	o.pass(s, 500)
	gametest.Expect(t, "strokes after the release", s.Match.Rules.Score(), 4)
}

func TestARaceOnTheClockCannotBePausedAndEndsAtItsLimit(t *testing.T) {
	o := &owner{}
	s := session.Race(o, newMatch(t), game.Paused, 2000)
	s.FollowClock(0)
	gametest.Expect(t, "paused", s.Pause(), false)
	o.pass(s, 3000)
	gametest.Expect(t, "phase", s.Phase(), game.Over)
	gametest.Expect(t, "play time", s.Match.Now(), 2000)
}

func TestAReplayTakesNoMovesAndCanBeWoundBack(t *testing.T) {
	o := &owner{}
	s := session.Watch(o, recorded(t).Playback(), nil)
	gametest.Expect(t, "a move has an effect", s.Move("pump"), false)
	o.pass(s, 2500)
	gametest.Expect(t, "strokes at 2.5 s", s.Match.Rules.Score(), 2)
	s.Replay().Key("Home")
	gametest.Expect(t, "strokes at the start", s.Match.Rules.Score(), 0)
}

func TestAGhostHasItsPlayersNameAndKeepsTheirTime(t *testing.T) {
	whole, err := match.Replay(session.GhostOf(recorded(t), "Ann"), pump.Game)
	if err != nil {
		t.Fatal(err)
	}
	ghost, err := session.NewGhost(whole)
	if err != nil {
		t.Fatal(err)
	}
	gametest.Expect(t, "name", ghost.Name, "Ann")
	gametest.Expect(t, "score at 1.5 s", ghost.At(1500).Score, 1)
	gametest.Expect(t, "final score", ghost.Final().Score, 3)
}

func TestAGameWithNoMovesMakesNoGhost(t *testing.T) {
	_, err := session.NewGhost(newMatch(t))
	gametest.Expect(t, "refused", err != nil, true)
}
