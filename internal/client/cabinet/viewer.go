package cabinet

import (
	"arcade/internal/client/session"
	"arcade/internal/game"
	"arcade/internal/match"
)

// The attract mode shows the title and a demo by turns, then rests on the title
// so that a forgotten cabinet costs nothing.
const (
	titleTime     game.Millis = 12_000
	demoTime      game.Millis = 45_000
	afterDemoTime game.Millis = 5000
	attractDemos              = 3
)

// A viewer shows games that are only watched. The player's own waits beneath, paused.
type viewer struct {
	d   *display
	own *ownGame

	due   game.Millis // when the title or a demo has been shown for long enough
	demos int         // shown by the attract mode since the last input
}

func (v *viewer) watch(s *session.Session) {
	v.own.Pause()
	v.d.dialogs.CloseAll()
	v.d.watched, v.due = s, game.Never
	v.d.news |= NewStatus
}

// stop goes back to the player's own session.
func (v *viewer) stop() {
	if v.d.watched == nil {
		return
	}
	v.d.watched, v.due = nil, v.d.clock+titleTime
	v.d.news |= NewStatus
	v.d.own.Invalidate()
	if v.d.own.Mode == game.ModeTitle {
		v.d.own.Remount()
	}
}

// Watch shows a record as a replay.
func (v *viewer) Watch(text string) error {
	m, err := v.d.config.Throttle.Replay(text, v.d.game)
	if err == nil {
		v.replay(m)
	}
	return err
}

func (v *viewer) replay(m *match.Match) {
	v.watch(session.Watch(v.d.owner, m.Playback(), v.d.config.Throttle))
	v.d.say("A replay. Space pauses, left and right seek, up and down change the speed, and Esc leaves.")
	v.d.refresh()
}

// Follow shows somebody else's game, up to where a feed of it has got.
func (v *viewer) Follow(feed match.Feed) error {
	defer v.d.refresh()
	if live := v.d.current().Replay(); live != nil && live.Feed().SameGame(feed) && v.d.Mode() == game.ModeLive {
		live.CatchUp(feed)
		return live.Err()
	}
	playback, err := match.NewPlayback(v.d.game, feed)
	if err != nil {
		return err
	}
	v.watch(session.Follow(v.d.owner, playback, v.d.config.Throttle))
	return playback.Err()
}

// demo shows the autoplayer: in the attract mode with the default options and
// for a while, and otherwise with the player's and to the end.
func (v *viewer) demo(mode game.Mode) {
	options, due := v.d.player.Settings.Options, game.Never
	if mode == game.ModeAttract {
		options, due = nil, v.d.clock+demoTime
	}
	m, err := match.New(v.d.game, v.own.FreshSeed(), options)
	v.own.dealt = nil // that seed has been seen
	if err != nil {
		v.d.tell(err.Error())
		return
	}
	v.watch(session.Demo(v.d.owner, mode, m))
	v.due = due
}

// changed follows every move and step of what is watched.
func (v *viewer) changed() {
	s := v.d.watched
	if replay := s.Replay(); replay == nil && s.Match.Over() {
		v.due = v.d.clock + afterDemoTime
	} else if replay != nil && (s.Match.Now()%1000 == 0 || replay.Ended()) {
		v.d.news |= NewStatus // its controls have moved
	}
}

// next returns the clock time at which attract is due, or Never.
func (v *viewer) next() game.Millis {
	if v.d.watched == nil && v.d.own.Mode != game.ModeTitle {
		return game.Never
	}
	return v.due
}

// resting reports whether the attract mode has given up, and the title stands still.
func (v *viewer) resting() bool { return v.d.Mode() == game.ModeTitle && v.due == game.Never }

// attract turns from the title to a demo, or back.
func (v *viewer) attract() {
	switch {
	case v.d.Holding() && v.demos < attractDemos:
		v.due = v.d.clock + afterDemoTime
	case v.d.watched != nil:
		v.stop()
	case v.demos >= attractDemos || v.d.config.Surface.Calm || !v.d.dialogs.Empty():
		v.due = game.Never
	default:
		v.due = game.Never
		v.demos++
		v.demo(game.ModeAttract)
	}
}

// wake puts the attract mode off.
func (v *viewer) wake() {
	v.demos = 0
	if v.d.Mode() == game.ModeTitle {
		v.due = v.d.clock + titleTime
	}
}

// interrupt opens a dialog that stops what is on show for as long as it is open.
func (v *viewer) interrupt(build func() *game.Dialog) {
	switch s := v.d.current(); {
	case s.Replay() != nil:
		if s.Replay().Running() {
			s.Replay().Run(false)
			v.d.dialogs.OnEmpty(func() { s.Replay().Run(true) })
		}
	case s.Mode.Watched():
		v.stop()
	case s.Phase() == game.InPlay:
		v.own.Pause()
		if s == v.d.own {
			v.d.dialogs.OnEmpty(v.own.resume)
		}
	}
	v.d.dialogs.Open(build)
}

// Inform opens a dialog that only says something.
func (v *viewer) Inform(title, text string) {
	v.interrupt(func() *game.Dialog { return &game.Dialog{Title: title, Text: text, Buttons: []game.Button{game.Close}} })
	v.d.refresh()
}
