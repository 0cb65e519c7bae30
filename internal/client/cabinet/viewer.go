package cabinet

import (
	"cmp"

	"arcade/internal/client/dialog"
	"arcade/internal/client/player"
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

// A Viewer shows games that are only watched. The player's own waits beneath, paused.
type Viewer struct {
	game     *game.Game
	player   *player.Player
	display  *Display
	dialogs  *dialog.Stack
	messages *Messages
	update   func()
	throttle match.Throttle
	own      *OwnGame

	replayed string       // the name of the last replay's player, or ""
	subject  *match.Match // the whole game of that replay

	due   game.Millis // when the title or a demo has been shown for long enough
	demos int         // shown by the attract mode since the last input
}

func (v *Viewer) watch(s *session.Session) {
	v.own.Pause()
	v.dialogs.CloseAll()
	v.display.watched, v.due = s, game.Never
	v.messages.Report(NewStatus)
}

// Stop goes back to the player's own session.
func (v *Viewer) Stop() {
	if v.display.watched == nil {
		return
	}
	v.display.watched, v.due = nil, v.display.clock+titleTime
	v.messages.Report(NewStatus)
	v.display.own.Invalidate()
	if v.display.own.Mode == game.ModeTitle {
		v.display.own.Remount()
	}
}

// Watch shows a record as a replay, under the name that the record gives.
func (v *Viewer) Watch(text string) error { return v.WatchPlayer("", text) }

// WatchPlayer is Watch for a record whose player is known.
func (v *Viewer) WatchPlayer(name, text string) error {
	m, err := v.throttle.Replay(text, v.game)
	if err == nil {
		v.ReplayPlayer(name, m)
	}
	return err
}

// Replay shows a match from its start, under the name that its record gives.
func (v *Viewer) Replay(m *match.Match) { v.ReplayPlayer("", m) }

// ReplayPlayer is Replay for a match whose player is known.
func (v *Viewer) ReplayPlayer(name string, m *match.Match) {
	v.own.dailies.BeforeShowing(m, func() { v.replay(name, m) })
	v.update()
}

func (v *Viewer) replay(name string, m *match.Match) {
	v.watch(session.Watch(v.display.owner, m.Playback(), v.throttle))
	v.replayed, v.subject = cmp.Or(name, session.PlayerOf(m)), m
	v.messages.Say(cmp.Or(v.Caption(), "A replay") + ". Space pauses, left and right seek, up and down change the speed, R reviews, and Esc leaves.")
}

// Caption says whose replay is on show: "Sam's replay". It is empty if that is not known.
func (v *Viewer) Caption() string {
	if v.display.Mode() != game.ModeReplay || v.replayed == "" {
		return ""
	}
	return v.replayed + "'s replay"
}

// Replayed returns the whole game of the replay on show, or nil, and its player's name.
func (v *Viewer) Replayed() (name string, m *match.Match) {
	if v.display.Mode() != game.ModeReplay {
		return "", nil
	}
	return v.replayed, v.subject
}

// Follow shows somebody else's game, up to where a feed of it has got.
func (v *Viewer) Follow(feed match.Feed) error {
	defer v.update()
	if live := v.display.Current().Replay(); live != nil && live.Feed().SameGame(feed) && v.display.Mode() == game.ModeLive {
		live.CatchUp(feed)
		return live.Err()
	}
	playback, err := match.NewPlayback(v.game, feed)
	if err != nil {
		return err
	}
	v.watch(session.Follow(v.display.owner, playback, v.throttle))
	return playback.Err()
}

// Demo shows the autoplayer, to the end of its game.
func (v *Viewer) Demo() {
	v.demo(game.ModeDemo)
	v.update()
}

// demo shows the autoplayer: in the attract mode with the default options and
// for a while, and otherwise with the player's and to the end.
func (v *Viewer) demo(mode game.Mode) {
	options, due := v.player.Settings.Options, game.Never
	if mode == game.ModeAttract {
		options, due = nil, v.display.clock+demoTime
	}
	m, err := match.New(v.game, v.own.FreshSeed(), options)
	v.own.dealt = nil // that seed has been seen
	if err != nil {
		v.messages.Tell(err.Error())
		return
	}
	v.watch(session.Demo(v.display.owner, mode, m))
	v.due = due
}

// changed follows every move and step of what is watched.
func (v *Viewer) changed() {
	s := v.display.watched
	if replay := s.Replay(); replay == nil && s.Match.Over() {
		v.due = v.display.clock + afterDemoTime
	} else if replay != nil && (s.Match.Now()%1000 == 0 || replay.Ended()) {
		v.messages.Report(NewStatus) // its controls have moved
	}
}

// next returns the clock time at which attract is due, or Never.
func (v *Viewer) next() game.Millis {
	if v.display.watched == nil && v.display.own.Mode != game.ModeTitle {
		return game.Never
	}
	return v.due
}

// resting reports whether the attract mode has given up, and the title stands still.
func (v *Viewer) resting() bool { return v.display.Mode() == game.ModeTitle && v.due == game.Never }

// attract turns from the title to a demo, or back.
func (v *Viewer) attract() {
	switch {
	case v.display.Holding() && v.demos < attractDemos:
		v.due = v.display.clock + afterDemoTime
	case v.display.watched != nil:
		v.Stop()
	case v.demos >= attractDemos || v.display.surface.Calm || v.display.surface.Words || !v.dialogs.Empty():
		v.due = game.Never
	default:
		v.due = game.Never
		v.demos++
		v.demo(game.ModeAttract)
	}
}

// wake puts the attract mode off.
func (v *Viewer) wake() {
	v.demos = 0
	if v.display.Mode() == game.ModeTitle {
		v.due = v.display.clock + titleTime
	}
}

// Interrupt opens a dialog that stops what is on show for as long as it is open.
func (v *Viewer) Interrupt(build func() *game.Dialog) {
	switch s := v.display.Current(); {
	case s.Replay() != nil:
		if s.Replay().Running() {
			s.Replay().Run(false)
			v.dialogs.OnEmpty(func() { s.Replay().Run(true) })
		}
	case s.Mode.Watched():
		v.Stop()
	case s.Phase() == game.InPlay:
		v.own.Pause()
		if s == v.display.own {
			v.dialogs.OnEmpty(v.own.Resume)
		}
	}
	v.dialogs.Open(build)
}

// Inform opens a dialog that only says something.
func (v *Viewer) Inform(title, text string) {
	v.Interrupt(func() *game.Dialog { return &game.Dialog{Title: title, Text: text, Buttons: []game.Button{game.Close}} })
	v.update()
}
