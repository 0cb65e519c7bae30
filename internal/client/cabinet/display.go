package cabinet

import (
	"arcade/internal/client/dialog"
	"arcade/internal/client/session"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/record"
	"arcade/internal/screen"
)

// A Display is what is on show: the player's own session, and any session that
// they are watching over it.
type Display struct {
	owner    session.Owner
	calendar *Calendar
	dialogs  *dialog.Stack
	messages *Messages
	events   *eventQueue

	surface game.Surface
	clock   game.Millis
	own     *session.Session // the title, or a game that the player plays
	watched *session.Session // or nil

	// These two are as of the last refresh.
	phase     game.Phase
	uncovered bool

	grid   screen.Grid
	canvas screen.Canvas
}

// Current returns the session that is on show.
func (d *Display) Current() *session.Session {
	if d.watched != nil {
		return d.watched
	}
	return d.own
}

// Own returns the player's own session, which waits beneath any that is watched.
func (d *Display) Own() *session.Session { return d.own }

// Owner returns what a new session needs in order to be shown here.
func (d *Display) Owner() session.Owner { return d.owner }

// Mount replaces the player's own session, and clears away all that was over it.
func (d *Display) Mount(s *session.Session) {
	d.dialogs.CloseAll()
	d.own, d.watched = s, nil
	d.messages.Report(NewStatus)
	d.events.add(Replaced)
}

// refresh brings the view up to date. It reports false when it is called from inside the view.
func (d *Display) refresh() bool {
	for s := (*session.Session)(nil); s != d.Current(); { // a view may start another game
		s = d.Current()
		if !s.Refresh() {
			return false
		}
		if s.Updated() {
			d.messages.Report(NewPicture)
		}
	}
	if d.Phase() != d.phase {
		d.messages.Report(NewStatus)
	}
	if d.Uncovered() && !d.uncovered {
		d.events.add(Uncovered)
	}
	d.phase, d.uncovered = d.Phase(), d.Uncovered()
	return true
}

// Clock returns the time since the cabinet was opened.
func (d *Display) Clock() game.Millis { return d.clock }

// Until returns how long it is until a clock time, or Never for a time that is about Never.
func (d *Display) Until(due game.Millis) game.Millis {
	if due > 2*record.MaxTime+d.clock {
		return game.Never
	}
	return max(due-d.clock, 0)
}

// Surface returns what the game is drawn on, and played with.
func (d *Display) Surface() game.Surface { return d.surface }

// Match returns the game on show, or nil on the title.
func (d *Display) Match() *match.Match { return d.Current().Match }

// Mode says whose game is on show, and why.
func (d *Display) Mode() game.Mode { return d.Current().Mode }

// Watching reports whether a watched game is over the player's own.
func (d *Display) Watching() bool { return d.watched != nil }

// Phase returns where the player's own game stands. While another is watched, that is Ready.
func (d *Display) Phase() game.Phase {
	if d.watched != nil {
		return game.Ready
	}
	return d.own.Phase()
}

// Holding reports whether the view is in an animation that a key would only skip.
func (d *Display) Holding() bool { return d.Current().Holding() }

// Uncovered reports whether the player's own session is on show, with no dialog
// over it and no animation left to play. A player in words does not wait for animations.
func (d *Display) Uncovered() bool {
	return d.watched == nil && (d.surface.Words || !d.own.Holding()) && d.dialogs.Empty()
}

// Dimmed reports whether the picture should be marked as paused.
func (d *Display) Dimmed() bool { return d.Phase() == game.Paused && !d.own.Covered() }

// Controls returns the view's switches and sliders, or a replay's.
func (d *Display) Controls() []game.Control {
	s := d.Current()
	if replay := s.Replay(); replay != nil {
		return replay.Controls()
	}
	if view, ok := s.View.(game.Controller); ok && s.Allows().Input == session.Steers {
		return view.Controls()
	}
	return nil
}

// Feed returns the player's own game on show, if there is one that others may watch.
// Today's board is not, since a spectator would see it before their own attempt.
func (d *Display) Feed() (match.Feed, bool) {
	if s := d.Current(); s.Allows().Shares && !d.calendar.IsToday(s.Match) {
		return s.Match.Feed(), true
	}
	return match.Feed{}, false
}

// Grid draws the game in characters. The grid is reused by the next call.
func (d *Display) Grid() *screen.Grid {
	d.Draw(&d.grid)
	return &d.grid
}

// Draw is Grid on a grid of the caller's.
func (d *Display) Draw(g *screen.Grid) {
	d.Current().View.Draw(g, d.surface)
	if d.surface.ASCII {
		g.ToASCII()
	}
}

// Canvas draws the game in pixels. The canvas is reused by the next call.
func (d *Display) Canvas() *screen.Canvas {
	d.Current().View.Paint(&d.canvas, d.surface)
	return &d.canvas
}
