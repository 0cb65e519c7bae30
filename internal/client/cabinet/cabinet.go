// Package cabinet is one game on one screen: the player's own game, any game
// that they watch over it, and their input. It knows no server and no menu.
// Those learn what happens by listening to its [Events].
//
// This package is linked into wasm, and so leaves out fmt, os and time.
package cabinet

import (
	"maps"

	"arcade/internal/client/dialog"
	"arcade/internal/client/guard"
	"arcade/internal/client/player"
	"arcade/internal/client/session"
	"arcade/internal/game"
	"arcade/internal/match"
)

// Config is what a front end gives a cabinet.
type Config struct {
	Storage player.Storage
	Surface game.Surface
	Seed    func() uint32 // random
	Today   func() string // the local date, as 2006-01-02
	Day     func() int    // since 1970, in UTC

	// Games and StorageOf, if set, are the whole arcade's. StorageOf also takes the ID of [player.Arcade].
	Games     []*game.Game
	StorageOf func(gameID string) player.Storage

	// QuietTime is how long input must stop before a screen that opened by itself
	// takes any, and how long a key that changed the screen is not taken again.
	QuietTime game.Millis
	// Introduce says that the front end shows the lines of the [Intro].
	Introduce bool

	// These are as in [player.Config].
	Name     string
	Witness  bool
	Throttle match.Throttle
}

// A Cabinet is one game on one screen. It is not safe for concurrent use.
type Cabinet struct {
	Game     *game.Game
	Games    []*game.Game  // all of the arcade's, if the front end named them
	Seed     func() uint32 // random
	Throttle match.Throttle

	// Each part knows only parts that stand above it here.
	Calendar *Calendar
	Messages *Messages
	Player   *player.Player
	Dialogs  *dialog.Stack
	Display  *Display
	Guard    *Guard
	Intro    *Intro
	Own      *OwnGame
	Dailies  *Dailies // this one and Own know each other
	Viewer   *Viewer
	Ghosts   *Ghosts
	Input    *Input

	storageOf func(gameID string) player.Storage
	events    eventQueue
}

// Open returns a cabinet at time 0. It is paused on the player's saved game if
// there is one, and otherwise it shows the title.
func Open(g *game.Game, config Config) *Cabinet {
	c := &Cabinet{Game: g, Games: config.Games, Seed: config.Seed, Throttle: config.Throttle, storageOf: config.StorageOf}
	c.Calendar = &Calendar{game: g, today: config.Today, day: config.Day}
	c.Messages = new(Messages)
	var shared player.Storage
	if config.StorageOf != nil {
		shared = config.StorageOf(player.Arcade.ID)
	}
	c.Player = player.Open(g, player.Config{
		Storage: config.Storage, Tell: c.Messages.Tell, Today: config.Today, Day: c.Calendar.Day,
		Shared: shared, Name: config.Name, Witness: config.Witness, Throttle: config.Throttle,
	})
	c.Dialogs = &dialog.Stack{Opening: c.releaseKeys}
	c.Display = &Display{owner: sessionOwner{c}, calendar: c.Calendar, surface: config.Surface, dialogs: c.Dialogs, messages: c.Messages, events: &c.events}
	c.Guard = &Guard{quiet: config.QuietTime, display: c.Display, messages: c.Messages, player: c.Player}
	c.Intro = &Intro{wanted: config.Introduce, game: g, player: c.Player, display: c.Display, messages: c.Messages}
	c.Own = &OwnGame{
		game: g, player: c.Player, saves: c.Player.Saves, calendar: c.Calendar, display: c.Display, dialogs: c.Dialogs,
		messages: c.Messages, guard: c.Guard, intro: c.Intro, events: &c.events, update: c.Update,
		seed: config.Seed, throttle: config.Throttle, saveDue: game.Never,
	}
	c.Dailies = &Dailies{game: g, player: c.Player, calendar: c.Calendar, own: c.Own}
	c.Own.dailies = c.Dailies
	c.Viewer = &Viewer{
		game: g, player: c.Player, display: c.Display, dialogs: c.Dialogs, messages: c.Messages, own: c.Own,
		update: c.Update, throttle: config.Throttle, due: titleTime,
	}
	c.Ghosts = &Ghosts{game: g, player: c.Player, display: c.Display, own: c.Own, seed: config.Seed, throttle: config.Throttle}
	c.Input = &Input{
		Menu: noMenu{}, game: g, player: c.Player, display: c.Display, dialogs: c.Dialogs, messages: c.Messages,
		guard: c.Guard, intro: c.Intro, own: c.Own, viewer: c.Viewer, update: c.Update, answer: guard.Tap,
	}

	c.Listen(c.Ghosts.hear)
	c.settleName(config.Storage)
	c.Own.Open()
	c.Player.Activity.NoteBests()
	c.Update()
	return c
}

// Still returns a cabinet that shows a match as it stands, with any opening animation
// run out. It is for drawing, and it stores nothing.
func Still(m *match.Match, surface game.Surface) *Cabinet {
	c := Open(m.Game, Config{Storage: player.Memory{}, Surface: surface, Seed: func() uint32 { return m.Setup().Seed }})
	d := c.Display
	s := session.Play(d.owner, game.ModeOwn, m, game.InPlay)
	d.Mount(s)
	d.refresh()
	const longestAnimation = 60_000
	for s.Holding() && s.Due() < longestAnimation {
		d.clock = s.Due()
		s.Invalidate()
		d.refresh()
	}
	return c
}

// maxLag is how much of a late tick is made up. After a longer stall the game
// runs on from where it was, and does not jump.
const maxLag game.Millis = 200

// Tick brings the cabinet up to a time, counted from when it was opened.
func (c *Cabinet) Tick(clock game.Millis) {
	d := c.Display
	elapsed := min(max(clock-d.clock, 0), c.Wait()+maxLag)
	d.clock = max(d.clock, clock)
	if d.clock >= d.Current().Keys.Due() {
		c.Messages.Report(NewStatus) // a repeat may move the controls
	}
	if c.Intro.holds {
		elapsed = 0
	}
	c.Intro.tick()
	c.Guard.tick()
	d.Current().Tick(elapsed)
	c.Dialogs.Tick(d.clock)
	if d.clock >= c.Own.saveDue {
		c.Own.save()
	}
	if d.clock >= c.Viewer.next() {
		c.Viewer.attract()
	}
	c.Update()
}

// Wait returns how soon the cabinet needs its next Tick, or Never.
func (c *Cabinet) Wait() game.Millis {
	next := min(c.Dialogs.Due(), c.Own.saveDue, c.Viewer.next(), c.Guard.due(), c.Intro.due(), c.Ghosts.due())
	if !c.Viewer.resting() {
		next = min(next, c.Display.Current().Due())
	}
	return c.Display.Until(next)
}

// Listen has a function told of all later events, in the order that listeners were added.
func (c *Cabinet) Listen(listener func(Events)) {
	c.events.listeners = append(c.events.listeners, listener)
}

// Update brings the view up to date, and then tells the listeners what has
// happened. Whatever changes the cabinet from outside ends by calling it. Inside
// a view's own code it does nothing, since it is called again when that returns.
func (c *Cabinet) Update() {
	for c.Display.refresh() && c.events.deliver() {
	}
}

// Redraw is Update after a change that the view may show, such as a new preference.
func (c *Cabinet) Redraw() {
	c.Display.Current().Invalidate()
	c.Update()
}

// News returns what has changed since it was last called.
func (c *Cabinet) News() News {
	if c.Dialogs.Changed() {
		c.Messages.Report(NewStatus)
	}
	return c.Messages.takeNews()
}

// Resize tells the cabinet of a new surface.
func (c *Cabinet) Resize(surface game.Surface) {
	surface.KeyPressed = surface.KeyPressed || c.Display.surface.KeyPressed
	c.Display.surface = surface
	c.Redraw()
}

// Mark says whether the game on show counts.
func (c *Cabinet) Mark() game.Mark { return c.Own.markOf(c.Display.Current()) }

// ChangeSettings changes the player's settings, and stores them.
func (c *Cabinet) ChangeSettings(change func(*player.Settings)) {
	c.Player.ChangeSettings(change)
	c.Display.Current().Invalidate()
	c.Messages.Report(NewStatus)
}

// Assume gives options and preferences, which must be in range, other values for
// as long as the cabinet is open. Nothing is stored.
func (c *Cabinet) Assume(options, preferences game.Values) {
	maps.Copy(c.Player.Settings.Options, options)
	maps.Copy(c.Player.Settings.Preferences, preferences)
	c.Redraw()
}

// RedirectItem keeps one of the game's own items in another storage, for as
// long as the cabinet is open.
func (c *Cabinet) RedirectItem(item string, to player.Storage) {
	c.Player.Items.Redirect(item, to)
	if own := c.Display.own; own.Match != nil {
		own.Remount() // its view may have read the item
	}
	c.Update()
}

// PlayerOf returns what the player has stored for any game. Another game's needs [Config.StorageOf].
func (c *Cabinet) PlayerOf(g *game.Game) *player.Player {
	if g.ID == c.Game.ID {
		return c.Player
	}
	return player.Open(g, player.Config{Storage: c.storageOf(g.ID), Tell: c.Messages.Tell, Today: c.Calendar.today, Day: c.Calendar.Day, Throttle: c.Throttle})
}

func (c *Cabinet) releaseKeys() {
	if s := c.Display.Current(); s != nil { // a view may open a dialog as it is made
		s.Keys.ReleaseAll()
	}
}

// sessionOwner is the cabinet as its sessions see it.
type sessionOwner struct{ c *Cabinet }

func (o sessionOwner) Clock() game.Millis                { return o.c.Display.clock }
func (o sessionOwner) InWords() bool                     { return o.c.Display.surface.Words }
func (o sessionOwner) Host(s *session.Session) game.Host { return host{o.c, s} }

func (o sessionOwner) Changed(s *session.Session) {
	switch c := o.c; {
	case s.Match.Full() && !s.Match.Over() && s.Replay() == nil:
		c.Messages.Tell("The game has ended: a record holds at most 24 hours or 8 MB of play.")
		s.Resign()
	case s == c.Display.watched:
		c.Viewer.changed()
	case s == c.Display.own:
		c.Own.changed()
	}
}
