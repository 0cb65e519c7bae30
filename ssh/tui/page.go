package tui

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/screen"
)

// A page is a model that fills the window. Input goes to the page on top, and
// every other message to all that are open. Each gets a [tea.WindowSizeMsg] as it
// opens and is uncovered, and whenever the window or the preferences change.
type page interface {
	Init() tea.Cmd
	Update(tea.Msg) tea.Cmd
	// View is text with styles and cursor positions: see theme.Place.
	View() string
}

// A timedPage changes by itself, while it is on top.
type timedPage interface {
	// Tick brings it up to the present.
	Tick() change
	// Wait returns how soon it needs its next Tick.
	Wait() time.Duration
}

// never is a wait that no visit outlasts.
const never = 24 * time.Hour

// A change is what a Tick leaves to be shown again.
type change uint8

const (
	unchanged change = iota
	newPicture
	newView // and picture
)

// A picturedPage has a picture beneath its view, drawn for every frame.
type picturedPage interface{ Draw(*screen.Grid) }

// A closingPage has something to do as it closes, however the visit ends.
type closingPage interface{ Close() }

// A demandingPage needs a larger window than the lobby does, or the mouse.
type demandingPage interface {
	Needs() (window Size, mouse bool)
}

// A pageStack is the pages that are open. They open and close at once and not by
// message, so that the next key finds the page that it was typed for.
type pageStack struct {
	list  []page // the last is on top
	stale bool   // the page on top is to be told the window's size again
	tasks *tasks
}

func (s *pageStack) top() page { return s.list[len(s.list)-1] }

// refresh has the page on top lay itself out again.
func (s *pageStack) refresh() { s.stale = true }

// open puts a page on top.
func (s *pageStack) open(p page) {
	s.list = append(s.list, p)
	s.refresh()
	s.tasks.start(p.Init())
}

// close takes the top page away.
func (s *pageStack) close() {
	top := s.top()
	s.list = s.list[:len(s.list)-1]
	s.refresh()
	if p, ok := top.(closingPage); ok {
		p.Close()
	}
}

// closeToLobby takes every other page away.
func (s *pageStack) closeToLobby() {
	for len(s.list) > 1 {
		s.close()
	}
}

// send gives a message to the page on top.
func (s *pageStack) send(msg tea.Msg) { s.tasks.start(s.top().Update(msg)) }
