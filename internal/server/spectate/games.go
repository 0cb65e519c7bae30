// Package spectate lists the games in progress that may be watched, and shows them
// to spectators in terminals and browsers. It is safe for concurrent use.
//
// A player only leaves their latest record here. Spectators fetch it and play it
// on their own engines, at their own pace, so a slow one slows nobody else. A record
// gives its seed away, so those who are not on the server get only pictures: see [Stream].
package spectate

import (
	"crypto/rand"
	"slices"
	"strconv"
	"sync"
	"time"

	"arcade/internal/api"
	"arcade/internal/game"
	"arcade/internal/match"
)

// idLength is enough that a link to one game never leads to another, even after a restart.
const idLength = 10

// idleAfter is how long a game stays listed without a move.
const idleAfter = 2 * time.Minute

// Games is a server's list of live games. The zero value is empty.
type Games struct {
	mu    sync.Mutex
	games []*Game
}

// Add lists a game, as it now stands.
func (l *Games) Add(kind *game.Game, player string, now State) *Game {
	g := &Game{ID: rand.Text()[:idLength], Kind: kind, Player: player, waiting: map[*Spectator]func(){}}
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

// List returns the games that are being played, the longest running first. A game that
// is finished or idle is left out, but those who are watching it can go on.
func (l *Games) List() []*Game {
	l.mu.Lock()
	games := slices.Clone(l.games)
	l.mu.Unlock()
	return slices.DeleteFunc(games, (*Game).finishedOrIdle)
}

// Find returns the game with an ID, or nil.
func (l *Games) Find(id string) *Game {
	l.mu.Lock()
	defer l.mu.Unlock()
	if at := slices.IndexFunc(l.games, func(g *Game) bool { return g.ID == id }); at >= 0 {
		return l.games[at]
	}
	return nil
}

// A Game is one player at one game.
type Game struct {
	ID     string
	Kind   *game.Game
	Player string // their name

	mu      sync.Mutex
	state   State
	version int       // counts the states
	movedAt time.Time // when the player last moved, paused or resumed
	waiting map[*Spectator]func()

	watching   int // spectators and viewers
	onAudience func()
	camera     *camera // while it has viewers
}

// A State is how a game stands.
type State struct {
	Feed   match.Feed
	Score  int
	Done   int // thousandths of the board, in a game that is ranked by time
	Time   game.Millis
	Paused bool
	Over   bool
	Ended  bool // the player has left it, finished or not
}

// Status returns what the player is doing.
func (s State) Status() api.GameState {
	switch {
	case s.Over:
		return api.Finished
	case s.Ended:
		return api.Stopped
	case s.Paused:
		return api.Paused
	}
	return api.Playing
}

// Result returns how the player stands, as they would say it. A game that is
// ranked by time has a score, but one that means little.
func (s State) Result(g *game.Game) string {
	if g.ByTime() {
		return strconv.Itoa(s.Done/10) + "%"
	}
	return strconv.Itoa(s.Score)
}

// Hidden reports whether the board must not be shown. A player could otherwise
// study a timed board off the clock, as their own spectator.
func Hidden(s api.GameState) bool { return s == api.Paused || s == api.Stopped }

// Publish replaces the game's state. It waits for no spectator.
func (g *Game) Publish(now State) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.movedAt.IsZero() || now.Feed.Len() != g.state.Feed.Len() || now.Paused != g.state.Paused {
		g.movedAt = time.Now()
	}
	g.state = now
	g.changed()
}

func (g *Game) finishedOrIdle() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.state.Over || time.Since(g.movedAt) >= idleAfter
}

// changed wakes the spectators. The caller holds the lock.
func (g *Game) changed() {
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

// Watching returns how many are watching, in terminals and browsers together.
func (g *Game) Watching() int {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.watching
}

// OnAudience has wake called whenever somebody begins or stops watching. Wake
// must not block or call this package.
func (g *Game) OnAudience(wake func()) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.onAudience = wake
}

// countWatchers changes the size of the audience. The caller holds the lock.
func (g *Game) countWatchers(more int) {
	g.watching += more
	g.changed()
	if g.onAudience != nil {
		g.onAudience()
	}
}

// Watch returns a spectator who has seen nothing yet. They are counted until they leave.
func (g *Game) Watch() *Spectator {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.countWatchers(1)
	return &Spectator{Game: g, counted: true}
}

// A Spectator knows how much of a game one viewer has seen.
type Spectator struct {
	Game *Game

	// These are guarded by the game's lock.
	seen    int // a version
	counted bool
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

// Leave ends the watching, and withdraws the request to be notified.
func (s *Spectator) Leave() {
	g := s.Game
	g.mu.Lock()
	defer g.mu.Unlock()
	delete(g.waiting, s)
	if s.counted {
		s.counted = false
		g.countWatchers(-1)
	}
}
