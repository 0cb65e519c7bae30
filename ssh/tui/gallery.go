package tui

import (
	"slices"
	"sync"

	"arcade/internal/game"
	"arcade/internal/play"
)

// A Gallery is the games in progress that may be watched. The zero value is empty.
//
// A player only leaves their latest record here. Spectators fetch it and play it
// on their own engines, at their own pace, so a slow one slows nobody else.
type Gallery struct {
	mu    sync.Mutex
	shows []*show
}

// A show is one player at one game.
type show struct {
	game *game.Game
	name string

	mu      sync.Mutex
	latest  frame
	waiting map[*model]func() // each is called once, at the next frame, and must not block
}

type frame struct {
	number int
	feed   play.Feed
	score  int
	time   game.Millis
	paused bool
	ended  bool
}

func (g *Gallery) open(s *show) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.shows = append(g.shows, s)
}

func (g *Gallery) close(s *show) {
	g.mu.Lock()
	g.shows = slices.DeleteFunc(g.shows, func(other *show) bool { return other == s })
	g.mu.Unlock()
	last := s.current()
	last.ended = true
	s.publish(last)
}

// list returns the shows, the longest running first.
func (g *Gallery) list() []*show {
	g.mu.Lock()
	defer g.mu.Unlock()
	return slices.Clone(g.shows)
}

func (s *show) publish(f frame) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f.number = s.latest.number + 1
	s.latest = f
	for _, wake := range s.waiting {
		wake()
	}
	clear(s.waiting)
}

func (s *show) current() frame {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.latest
}

// await has wake called as soon as there is a frame after the one seen.
func (s *show) await(spectator *model, seen int, wake func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.latest.number != seen {
		wake()
	} else {
		s.waiting[spectator] = wake
	}
}

// leave forgets a spectator.
func (s *show) leave(spectator *model) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.waiting, spectator)
}
