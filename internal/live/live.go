// Package live holds the games in progress that may be watched, and referees the
// races, whatever they are played or watched through. It is safe for concurrent use.
//
// A player only leaves their latest record here. Spectators fetch it and play it
// on their own engines, at their own pace, so a slow one slows nobody else.
package live

import (
	"slices"
	"sync"

	"arcade/internal/game"
	"arcade/internal/match"
)

// Games is a server's list of live games. The zero value is empty.
type Games struct {
	mu    sync.Mutex
	games []*Game
}

// Add lists a game, as it now stands.
func (l *Games) Add(kind *game.Game, player string, now State) *Game {
	g := &Game{Kind: kind, Player: player, waiting: map[*Spectator]func(){}}
	g.Publish(now)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.games = append(l.games, g)
	return g
}

// Remove takes a game off the list, and tells its spectators that it has ended.
func (l *Games) Remove(g *Game) {
	l.mu.Lock()
	l.games = slices.DeleteFunc(l.games, func(other *Game) bool { return other == g })
	l.mu.Unlock()
	last := g.State()
	last.Ended = true
	g.Publish(last)
}

// List returns the games, the longest running first.
func (l *Games) List() []*Game {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.games)
}

// A Game is one player at one game.
type Game struct {
	Kind   *game.Game
	Player string // their name

	mu      sync.Mutex
	state   State
	version int // counts the states
	waiting map[*Spectator]func()
}

// A State is how a game stands.
type State struct {
	Feed   match.Feed
	Score  int
	Time   game.Millis
	Paused bool
	Ended  bool // the player has left it, finished or not
}

// Publish replaces the game's state. It waits for no spectator.
func (g *Game) Publish(now State) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.state = now
	g.version++
	for _, wake := range g.waiting {
		wake()
	}
	clear(g.waiting)
}

// State returns what was last published.
func (g *Game) State() State {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.state
}

// Watch returns a spectator who has seen nothing yet.
func (g *Game) Watch() *Spectator { return &Spectator{Game: g} }

// A Spectator knows how much of a game one viewer has seen.
type Spectator struct {
	Game *Game
	seen int // a version, guarded by the game's lock
}

// CatchUp returns the latest state, and whether it is new to the spectator.
func (s *Spectator) CatchUp() (now State, changed bool) {
	g := s.Game
	g.mu.Lock()
	defer g.mu.Unlock()
	changed, s.seen = s.seen != g.version, g.version
	return g.state, changed
}

// Notify has wake called once, as soon as there is something to catch up with.
// It replaces any earlier request. Wake must not block or call this package.
func (s *Spectator) Notify(wake func()) {
	g := s.Game
	g.mu.Lock()
	defer g.mu.Unlock()
	if s.seen != g.version {
		wake()
	} else {
		g.waiting[s] = wake
	}
}

// Leave withdraws the request to be notified.
func (s *Spectator) Leave() {
	g := s.Game
	g.mu.Lock()
	defer g.mu.Unlock()
	delete(g.waiting, s)
}
