package play

import (
	"arcade/internal/game"
	"arcade/internal/screen"
)

// Config is what a front end gives a cabinet.
type Config struct {
	Storage Storage
	Surface game.Surface
	Seed    func() uint32 // random
	Today   func() string // as 2006-01-02
	Day     func() int    // since 1970, in UTC
	Menu    []game.Button // the front end's own, for the end of the menu

	// Name, if set, is the player's, in place of the last one given for a score.
	Name string
	// Witness says that the player can neither choose what Seed returns nor
	// touch the storage, so the cabinet can vouch for a game played wholly here.
	Witness bool
	// Slowly, if set, is given the work of replaying a long record, so that a
	// server can bound how much of that goes on at once.
	Slowly func(work func())
	// Share, if set, returns the front end's own ways to take a game out or bring
	// one in. The match is nil when there is none that may leave.
	Share func(*Match) []game.Button
}

// A Cabinet is one game as one player has it. It is not safe for concurrent use.
//
// A front end calls [Cabinet.Tick] with the time, passes on any input, shows
// what [Cabinet.News] says has changed, and comes back within [Cabinet.Wait].
type Cabinet struct {
	game   *game.Game
	config Config
	locker locker
	habits habits

	phase  game.Phase
	match  *Match // nil on the title
	pilot  pilot  // nil unless the match is only being watched
	view   game.View
	pace   game.Pace // kept here, since a local one would be allocated for each Update
	hold   bool      // the view is holding play time
	stale  bool      // the view has not seen the latest change
	inView bool      // the view is running, and must not be entered again

	clock      game.Millis
	timers     timers
	demos      int    // shown by the attract mode since the last input
	chosen     bool   // what is being watched was asked for, and is not the attract mode's
	behind     *Match // the player's own, while another is being watched
	behindSave string // what saved was when the watching began

	world     World   // nil without a server
	dealt     *uint32 // the last random seed, until a game begins
	witnessed bool    // the finished match on show was played wholly here

	held    []heldKey
	dialogs dialogs
	saved   string      // the save as this cabinet last read or wrote it
	newTop  *scoreEntry // a top score that waits for a name

	news   News
	said   string
	notice string
	grid   screen.Grid
	canvas screen.Canvas
}

// News says what a front end has to show again.
type News uint8

// The kinds of news.
const (
	NewPicture News = 1 << iota
	NewStatus       // the phase, notice, sentence or dialog
	Bell
	PickFile // the view asks for the file picker; see [Cabinet.Offer]
)

// Open returns a cabinet at time 0, paused on the player's saved game if there
// is one and otherwise on the title.
func Open(g *game.Game, config Config) *Cabinet {
	c := &Cabinet{game: g, config: config, timers: stoppedTimers}
	c.locker = locker{storage: config.Storage, tell: c.tell}
	c.habits = readHabits(g, &c.locker)
	c.showTitle()
	if saved := c.loadSave(); saved != nil && c.habits.preferences[game.ResumeAtStart.Name] != game.Off {
		c.mount(saved, game.Paused)
	}
	c.refresh()
	return c
}

// Exhibit returns a cabinet that shows where a match stands, with any opening
// animation run out. It is for drawing, and keeps nothing.
func Exhibit(m *Match, surface game.Surface) *Cabinet {
	c := Open(m.Game, Config{Storage: Memory{}, Surface: surface, Seed: func() uint32 { return m.setup.Seed }})
	phase := game.InPlay
	if m.Over() {
		phase = game.Over
	}
	c.mount(m, phase)
	const longestAnimation = 60_000
	for c.refresh(); c.hold && c.timers.view < longestAnimation; c.refresh() {
		c.clock, c.stale = c.timers.view, true
	}
	return c
}

// Game returns the game's declaration.
func (c *Cabinet) Game() *game.Game { return c.game }

// Match returns the game on show, or nil on the title.
func (c *Cabinet) Match() *Match { return c.match }

// Phase returns what the cabinet is doing. A demo counts as Ready.
func (c *Cabinet) Phase() game.Phase {
	if c.Demo() {
		return game.Ready
	}
	return c.phase
}

// Demo reports whether the game on show is only being watched.
func (c *Cabinet) Demo() bool { return c.pilot != nil }

// Holding reports whether the view is in an animation that a key would only skip.
func (c *Cabinet) Holding() bool { return c.hold }

// Showing returns DEMO, REPLAY or LIVE for a game that is only being watched.
func (c *Cabinet) Showing() string { return c.Mode().Banner() }

// Mode says whose game is on show.
func (c *Cabinet) Mode() game.Mode {
	switch t := c.tape(); {
	case t != nil && t.live:
		return game.ModeLive
	case t != nil:
		return game.ModeReplay
	case c.Demo() && c.chosen:
		return game.ModeDemo
	case c.Demo():
		return game.ModeAttract
	case c.match != nil:
		return game.ModeOwn
	}
	return game.ModeTitle
}

// News returns what has changed since it was last called.
func (c *Cabinet) News() News {
	news := c.news
	c.news = 0
	return news
}

// Said returns the sentences for a screen reader since it was last called.
func (c *Cabinet) Said() string {
	said := c.said
	c.said = ""
	return said
}

// Notice returns the latest warning for the player, or "".
func (c *Cabinet) Notice() string { return c.notice }

// Preferences returns the player's preferences, which the caller must not change.
func (c *Cabinet) Preferences() game.Values { return c.habits.preferences }

// Controls returns the view's switches and sliders, or a replay's.
func (c *Cabinet) Controls() []game.Control {
	if t := c.tape(); t != nil {
		return t.controls()
	}
	if view, ok := c.view.(game.Controller); ok && !c.Demo() {
		return view.Controls()
	}
	return nil
}

func (c *Cabinet) tell(notice string) {
	c.notice = notice
	c.news |= NewStatus
}

func (c *Cabinet) say(sentence string) {
	const most = 400 // a front end that never listens must not make it grow for ever
	if c.said != "" && len(c.said) < most {
		sentence = c.said + " " + sentence
	}
	c.said = sentence
	c.news |= NewStatus
}

// Resize tells the cabinet of a new surface.
func (c *Cabinet) Resize(surface game.Surface) {
	c.config.Surface = surface
	c.stale = true
	c.refresh()
}

// Grid draws the game in characters. The grid is reused by the next call.
func (c *Cabinet) Grid() *screen.Grid {
	c.Draw(&c.grid)
	return &c.grid
}

// Draw is [Cabinet.Grid] on a grid of the caller's.
func (c *Cabinet) Draw(g *screen.Grid) {
	c.view.Draw(g, c.config.Surface)
	if c.config.Surface.ASCII {
		g.ToASCII()
	}
}

// Canvas draws the game in pixels. The canvas is reused by the next call.
func (c *Cabinet) Canvas() *screen.Canvas {
	if view, ok := c.view.(game.Painter); ok {
		view.Paint(&c.canvas, c.config.Surface)
	} else {
		c.canvas.Print(c.Grid())
	}
	return &c.canvas
}

// refresh brings the view up to date. Every exported method that changes
// anything ends with it.
func (c *Cabinet) refresh() {
	if c.inView {
		return // the view called its host, and is refreshed when it returns
	}
	c.inView = true
	for c.stale {
		c.stale = false
		c.pace = game.NewPace(c.clock)
		c.view.Update(&c.pace)
		c.hold, c.timers.view = c.pace.Held(), c.pace.Next()
		c.news |= NewPicture
	}
	c.inView = false
	if c.newTop != nil && !c.hold && c.dialogs.top() == nil {
		c.askForName()
	}
}
