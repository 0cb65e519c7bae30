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
