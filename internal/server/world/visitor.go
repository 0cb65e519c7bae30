package world

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"maps"
	"net/netip"
	"slices"
	"sync"

	"arcade/internal/server/store"
)

// A Visitor is one request or SSH channel: an address, and perhaps a device of a
// player's. It is safe for concurrent use, and must be closed.
type Visitor struct {
	// From is the address, for the log. [Network] gives what limits count by.
	From string
	// Login is an SSH guest's user name, which helps to tell guests behind one address apart. It may be set before use.
	Login string

	w       *World
	network netip.Prefix
	db      *store.Client
	device  bool // it has proved a key or a token

	mu     sync.Mutex
	held   int // bytes of memory
	closed bool
}

func (w *World) visitor(from, credential, label string) *Visitor {
	network := Network(from)
	return &Visitor{From: from, w: w, network: network, db: w.DB.Client(credential, label, network), device: credential != ""}
}

// Guest returns a visitor for whom nothing is kept.
func (w *World) Guest(from string) *Visitor { return w.visitor(from, "", "") }

// WithKey returns the visitor who has proved an SSH key. They are also given
// whatever was kept under a former fingerprint of it, if that is not empty.
func (w *World) WithKey(from, fingerprint, former string) (*Visitor, error) {
	v := w.visitor(from, fingerprint, "SSH key "+fingerprint)
	if former != "" {
		w.Stored(v.db.Inherit(former, w.Games)) // which logs a failure; it is tried again at the next visit
	}
	if _, err := v.db.Player(); errors.Is(err, store.ErrBanned) {
		return nil, w.Stored(err)
	}
	v.db.NoteVisit()
	return v, nil
}

// WithToken returns the visitor whose browser was given a token.
func (w *World) WithToken(from, token string) (*Visitor, error) {
	v := w.visitor(from, hashed(token), "")
	if p, err := v.Player(); err != nil {
		return nil, err
	} else if p.ID == 0 {
		return nil, w.Stored(store.ErrDropped)
	}
	v.db.NoteVisit()
	return v, nil
}

// NewBrowser returns a visitor and its token, which is good once it has claimed a name or used a code.
func (w *World) NewBrowser(from, label string) (v *Visitor, token string) {
	token = rand.Text()
	return w.visitor(from, hashed(token), label), token
}

// hashed is all that is stored of a secret. Those are random, and so need no salt.
func hashed(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

// HasDevice reports whether anything can be kept for the visitor.
func (v *Visitor) HasDevice() bool { return v.device }

// Player returns who the visitor is now. A guest or newcomer has no ID and no name.
func (v *Visitor) Player() (store.Player, error) {
	p, err := v.db.Player()
	return p, v.w.Stored(err)
}

// Close gives back the memory that the visitor holds, and ends any Watch.
func (v *Visitor) Close() {
	v.w.watchers.set(v, nil)
	v.mu.Lock()
	defer v.mu.Unlock()
	v.w.memory.add(v.network, -v.held)
	v.held, v.closed = 0, true
}

// Watch has changed called now, and while [World.Run] runs whenever the player may have
// changed. It is given a refusal once they are banned or the device is dropped,
// and must not block.
func (v *Visitor) Watch(changed func(store.Player, error)) {
	var oneAtATime sync.Mutex
	look := func() {
		oneAtATime.Lock()
		defer oneAtATime.Unlock()
		switch p, err := v.db.Player(); {
		case err == nil:
			changed(p, nil)
		case errors.Is(err, store.ErrBanned), errors.Is(err, store.ErrDropped):
			changed(p, v.w.Stored(err))
		}
	}
	v.w.watchers.set(v, look)
	look()
}

type watchers struct {
	mu        sync.Mutex
	byVisitor map[*Visitor]func()
}

func (ws *watchers) set(v *Visitor, look func()) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if ws.byVisitor == nil {
		ws.byVisitor = map[*Visitor]func(){}
	}
	ws.byVisitor[v] = look
	if look == nil {
		delete(ws.byVisitor, v)
	}
}

func (ws *watchers) notify() {
	ws.mu.Lock()
	looks := slices.Collect(maps.Values(ws.byVisitor))
	ws.mu.Unlock()
	for _, look := range looks {
		look()
	}
}
