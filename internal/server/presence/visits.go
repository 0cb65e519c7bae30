// Package presence knows who is connected to a server, and what the operator has to tell them.
package presence

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"arcade/internal/server/store"
)

// ErrKicked is why a visit ends when the operator ends it.
var ErrKicked = errors.New("the operator has disconnected you")

// A Visit is a terminal or a WebSocket that is open now.
type Visit struct {
	ID    int
	Via   string // "ssh" or "browser"
	From  string
	Doing string // may hold a visitor's own text
	Since time.Time
	// Device finds the visit's player, who may change during the visit.
	Device *store.Client
	Stop   context.CancelCauseFunc
}

// Visits is the list of open visits. The zero value is empty, and it is safe for concurrent use.
type Visits struct {
	mu     sync.Mutex
	lastID int
	open   []Visit
}

// Add gives a visit its ID, and lists it until remove is called.
func (vs *Visits) Add(v Visit) (remove func()) {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	vs.lastID++
	v.ID, v.Since = vs.lastID, time.Now()
	vs.open = append(vs.open, v)
	return func() {
		vs.mu.Lock()
		defer vs.mu.Unlock()
		vs.open = slices.DeleteFunc(vs.open, func(other Visit) bool { return other.ID == v.ID })
	}
}

// List returns the open visits, oldest first.
func (vs *Visits) List() []Visit {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	return slices.Clone(vs.open)
}
