package cabinet

import (
	"arcade/internal/client/dialog"
	"arcade/internal/client/player"
	"arcade/internal/client/session"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/screen"
)

// A display is what is on show: the player's own session, any that is being
// watched over it, and the dialogs over both.
type display struct {
	messages
	game   *game.Game
	config Config
	player *player.Player
	owner  session.Owner
	clock  game.Millis

	own     *session.Session // the title, or a game that the player plays
	watched *session.Session // or nil
	dialogs dialog.Stack
	// afterHold, if set, opens a dialog once the view and the other dialogs are done.
	afterHold func()
	// refreshed is called at the end of every refresh.
	refreshed func()
	finishing bool // it is running

	finished player.Finished // the own session's game, once it is over
	endMark  game.Mark       // of that game
	unsent   bool            // it could go to the world table, and has not
	guard    guard
	intro    intro
	daily    dailyCheck
	reported game.Phase // as of the last refresh
	grid     screen.Grid
	canvas   screen.Canvas
}

func newDisplay(g *game.Game, config Config, owner session.Owner) *display {
	d := &display{game: g, config: config, owner: owner, guard: guard{quiet: config.QuietTime}}
	d.player = player.Open(g, player.Config{
		Storage: config.Storage, Tell: d.tell, Today: config.Today,
		Name: config.Name, Witness: config.Witness, Throttle: config.Throttle,
	})
	d.dialogs.Opening = func() {
		if s := d.current(); s != nil { // a view may open one as it is made
			s.Keys.ReleaseAll()
		}
	}
	return d
}

func (d *display) current() *session.Session {
	if d.watched != nil {
		return d.watched
	}
	return d.own
}

// mount replaces the player's own session, and clears away all that was over it.
func (d *display) mount(s *session.Session) {
	d.dialogs.CloseAll()
	d.own, d.watched, d.afterHold = s, nil, nil
	d.news |= NewStatus
}

// refresh brings the view up to date. Every exported method that changes
// anything ends with it.
func (d *display) refresh() {
	for s := (*session.Session)(nil); s != d.current(); { // a view may start another game
		s = d.current()
		if !s.Refresh() {
			return
		}
		if s.Updated() {
			d.news |= NewPicture
		}
	}
	if open := d.afterHold; open != nil && d.watched == nil && !d.own.Holding() && d.dialogs.Empty() {
		d.afterHold = nil
		open()
		d.deactivate()
	}
	if !d.finishing {
		d.finishing = true
		d.refreshed()
		d.finishing = false
	}
	if phase := d.Phase(); phase != d.reported {
		d.reported = phase
		d.news |= NewStatus
	}
}

// redraw follows a change that the view may show.
func (d *display) redraw() {
	d.current().Invalidate()
	d.refresh()
}

func (d *display) changeSettings(change func(*player.Settings)) {
	d.player.ChangeSettings(change)
	d.current().Invalidate()
	d.news |= NewStatus
}

// Game returns the game's declaration.
func (d *display) Game() *game.Game { return d.game }

// Match returns the game on show, or nil on the title.
func (d *display) Match() *match.Match { return d.current().Match }

// Mode says whose game is on show, and why.
func (d *display) Mode() game.Mode { return d.current().Mode }

// Phase returns where the player's own game stands. While another is watched, that is Ready.
func (d *display) Phase() game.Phase {
	if d.watched != nil {
		return game.Ready
	}
	return d.own.Phase()
}

// Holding reports whether the view is in an animation that a key would only skip.
func (d *display) Holding() bool { return d.current().Holding() }

// Veiled reports whether the picture should be marked as paused.
func (d *display) Veiled() bool { return d.Phase() == game.Paused && !d.own.Covered() }

// Mark says whether the game on show counts.
func (d *display) Mark() game.Mark { return markOf(d, d.current()) }

// Intro returns the lines to show over the board, at a player's first start.
func (d *display) Intro() []string {
	if d.Phase() != game.InPlay {
		return nil
	}
	return d.intro.lines
}

// Inactive reports whether what is on show has opened by itself, and ignores
// input for now. A front end makes it look so, and goes on passing input.
func (d *display) Inactive() bool { return d.guard.inactive() }

// deactivate follows anything that opens by itself.
func (d *display) deactivate() {
	d.guard.deactivate(d.clock)
	d.news |= NewStatus
}

func (d *display) screen() screenID {
	prompt, _ := d.Prompt()
	return screenID{d.current(), d.Phase(), d.current().Covered(), prompt.Serial}
}

// Prompt returns the dialog on top, if there is one.
func (d *display) Prompt() (dialog.Prompt, bool) { return d.dialogs.Prompt() }

// News returns what has changed since it was last called.
func (d *display) News() News {
	news := d.news
	d.news = 0
	if d.dialogs.Changed() {
		news |= NewStatus
	}
	return news
}

// Preferences returns the player's preferences, which the caller must not change.
func (d *display) Preferences() game.Values { return d.player.Settings.Preferences }

// Controls returns the view's switches and sliders, or a replay's.
func (d *display) Controls() []game.Control {
	s := d.current()
	if replay := s.Replay(); replay != nil {
		return replay.Controls()
	}
	if view, ok := s.View.(game.Controller); ok && s.Allows().Input == session.Steers {
		return view.Controls()
	}
	return nil
}

// Feed returns the player's own game on show, if there is one that others may watch.
func (d *display) Feed() (match.Feed, bool) {
	if s := d.current(); s.Allows().Shares {
		return s.Match.Feed(), true
	}
	return match.Feed{}, false
}

// Resize tells the cabinet of a new surface.
func (d *display) Resize(surface game.Surface) {
	d.config.Surface = surface
	d.redraw()
}

// Grid draws the game in characters. The grid is reused by the next call.
func (d *display) Grid() *screen.Grid {
	d.Draw(&d.grid)
	return &d.grid
}

// Draw is Grid on a grid of the caller's.
func (d *display) Draw(g *screen.Grid) {
	d.current().View.Draw(g, d.config.Surface)
	if d.config.Surface.ASCII {
		g.ToASCII()
	}
}

// Canvas draws the game in pixels. The canvas is reused by the next call.
func (d *display) Canvas() *screen.Canvas {
	if view, ok := d.current().View.(game.Painter); ok {
		view.Paint(&d.canvas, d.config.Surface)
	} else {
		d.canvas.Print(d.Grid())
	}
	return &d.canvas
}
