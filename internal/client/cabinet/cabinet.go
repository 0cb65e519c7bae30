// Package cabinet is one game as one player has it. It wires a [session.Session],
// a [player.Player] and a [dialog.Stack] to a front end, routes input between
// them, and has the menus. Every front end shows what it is given here, and so
// they all behave alike.
//
// This package is linked into wasm, and so leaves out fmt, os and time.
package cabinet

import (
	"maps"

	"arcade/internal/client/player"
	"arcade/internal/client/session"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/record"
)

// Config is what a front end gives a cabinet.
type Config struct {
	Storage player.Storage
	Surface game.Surface
	Seed    func() uint32 // random
	Today   func() string // as 2006-01-02
	Day     func() int    // since 1970, in UTC
	Menu    []game.Button // the front end's own, for the end of the menu
	// Share, if set, returns the front end's own ways to take a game out or bring
	// one in. The match is nil when there is none that may leave.
	Share func(*match.Match) []game.Button

	// Challenge, if set, hands out a link to race a ghost, and ShareLink any link.
	Challenge func(ghost string)
	ShareLink func(url string)
	// Games and StorageOf, if set, are the whole arcade's, for importing an export
	// and for one list of what has been set aside.
	Games     []*game.Game
	StorageOf func(gameID string) player.Storage
	// OpenGame, if set, goes to another of the Games and imports a record there.
	OpenGame func(gameID, record string)

	// QuietTime is how long input must stop before a screen that opened by itself
	// takes any, and how long a key that changed the screen is not taken again.
	QuietTime game.Millis
	// Introduce says that the front end shows the lines of Intro.
	Introduce bool

	// These are as in [player.Config].
	Name     string
	Witness  bool
	Throttle match.Throttle
}

// A Cabinet is one game as one player has it. It is not safe for concurrent use.
//
// A front end calls [Cabinet.Tick] with the time, passes on any input, shows
// what News says has changed, and comes back within [Cabinet.Wait].
//
// Each part knows only those above it here.
type Cabinet struct {
	*display  // what is on show
	*ownGame  // starts, saves and ends the player's game
	*viewer   // shows demos, replays and other people's games over it
	*transfer // takes a game out, or brings one in
	*storagePages
	*ghosts // races the player's game against a record
	*racer  // is the player's side of a live race
	*rivals
	*menu
	*router // takes input
	sync    saveSync
}

// Open returns a cabinet at time 0, paused on the player's saved game if there
// is one and otherwise on the title.
func Open(g *game.Game, config Config) *Cabinet {
	c := new(Cabinet)
	d := newDisplay(g, config, sessionOwner{c})
	own := &ownGame{d: d, saves: d.player.Saves, saveDue: game.Never}
	c.display, c.ownGame = d, own
	c.viewer = &viewer{d: d, own: own, due: titleTime}
	c.ghosts = &ghosts{d: d, own: own, viewer: c.viewer}
	c.racer = &racer{d: d, own: own, viewer: c.viewer}
	c.storagePages = &storagePages{d, own, c.viewer}

	world := &worldPages{d: d, viewer: c.viewer, ghosts: c.ghosts}
	scores, room := &scorePages{d: d, world: world}, &room{d: d, racer: c.racer}
	c.rivals = &rivals{d: d, ghosts: c.ghosts, racer: c.racer, room: room, world: world}
	c.transfer = &transfer{d: d, own: own, viewer: c.viewer, world: world, storage: c.storagePages}
	c.menu = &menu{
		d: d, own: own, viewer: c.viewer, world: world, scores: scores, transfer: c.transfer, rivals: c.rivals,
		settings: &settingsPages{d}, options: &optionsPage{d: d, own: own},
	}
	c.router = &router{d: d, own: own, viewer: c.viewer, menu: c.menu, room: room, unusedKey: clickID}

	own.ended, d.refreshed = scores.ended, c.rivals.update
	own.open()
	d.player.NoteBests()
	d.refresh()
	return c
}

// Exhibit returns a cabinet that shows where a match stands, with any opening
// animation run out. It is for drawing, and keeps nothing.
func Exhibit(m *match.Match, surface game.Surface) *Cabinet {
	c := Open(m.Game, Config{Storage: player.Memory{}, Surface: surface, Seed: func() uint32 { return m.Setup().Seed }})
	d := c.display
	s := session.Play(d.owner, game.ModeOwn, m, game.InPlay)
	d.mount(s)
	const longestAnimation = 60_000
	for d.refresh(); s.Holding() && s.Due() < longestAnimation; d.refresh() {
		d.clock = s.Due()
		s.Invalidate()
	}
	return c
}

// maxLag is how much of a late tick is made up. After a longer stall the game
// runs on from where it was, and does not jump.
const maxLag game.Millis = 200

// Tick brings the cabinet up to a time, counted from when it was opened.
func (c *Cabinet) Tick(clock game.Millis) {
	d := c.display
	elapsed := min(max(clock-d.clock, 0), c.Wait()+maxLag)
	d.clock = max(d.clock, clock)
	if d.clock >= d.current().Keys.Due() {
		d.news |= NewStatus // a repeat may move the controls
	}
	if d.intro.holds {
		elapsed = 0
	}
	if d.clock >= d.intro.due() {
		d.intro, d.news = intro{}, d.news|NewStatus
	}
	if d.clock >= d.guard.due() {
		d.guard.inactiveUntil, d.news = 0, d.news|NewStatus
	}
	d.current().Tick(elapsed)
	d.dialogs.Tick(d.clock)
	if d.clock >= c.ownGame.saveDue {
		c.ownGame.save()
	}
	if d.clock >= c.viewer.next() {
		c.viewer.attract()
	}
	d.refresh()
}

// Wait returns how soon the cabinet needs its next Tick, or Never.
func (c *Cabinet) Wait() game.Millis {
	d := c.display
	next := min(d.dialogs.Due(), c.ownGame.saveDue, c.viewer.next(), d.guard.due(), d.intro.due(), c.rivals.due())
	if !c.viewer.resting() {
		next = min(next, d.current().Due())
	}
	if next > 2*record.MaxTime+d.clock {
		return game.Never
	}
	return max(next-d.clock, 0)
}

// Connect gives the cabinet a server.
func (c *Cabinet) Connect(world World) {
	c.menu.world.server = world
	c.display.dialogs.Rebuild() // it may now have more to offer
}

// ConnectRaces gives the cabinet a server that referees races.
func (c *Cabinet) ConnectRaces(races Races) {
	c.racer.server = races
	c.display.dialogs.Rebuild()
}

// Assume gives options and preferences, which must be in range, other values for
// as long as the cabinet is open. Nothing is stored.
func (c *Cabinet) Assume(options, preferences game.Values) {
	d := c.display
	maps.Copy(d.player.Settings.Options, options)
	maps.Copy(d.player.Settings.Preferences, preferences)
	d.redraw()
}

// RedirectItem keeps one of the game's own items in another storage, for as
// long as the cabinet is open.
func (c *Cabinet) RedirectItem(item string, to player.Storage) {
	d := c.display
	d.player.Items.Redirect(item, to)
	if d.own.Match != nil {
		d.own.Remount() // its view may have read the item
	}
	d.refresh()
}

// sessionOwner is the cabinet as its sessions see it.
type sessionOwner struct{ c *Cabinet }

func (o sessionOwner) Clock() game.Millis                { return o.c.display.clock }
func (o sessionOwner) Host(s *session.Session) game.Host { return host{o.c, o.c.display, s} }

func (o sessionOwner) Changed(s *session.Session) {
	switch d := o.c.display; {
	case s.Match.Full() && !s.Match.Over() && s.Replay() == nil:
		d.tell("The game has ended: a record holds at most 24 hours or 8 MB of play.")
		s.Resign()
	case s == d.watched:
		o.c.viewer.changed()
	case s == d.own:
		o.c.ownGame.changed()
	}
}
