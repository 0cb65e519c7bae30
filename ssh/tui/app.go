package tui

import (
	"context"
	"fmt"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/client/dialog"
	"arcade/internal/client/player"
	"arcade/internal/game"
)

// An app is what all of a visit's pages share. Pages open and close at once and
// not by message, so that the next key finds the page that it was typed for.
type app struct {
	Visit
	ctx  context.Context
	stop func(error)

	pages   []page
	dialogs dialog.Stack // over whichever page is on top
	prefs   preferences
	stores  map[*game.Game]player.Storage
	unsaved map[*game.Game]bool // left with moves that could not be saved
	writes  writeQueue

	commands []tea.Cmd // to start once the message in hand is done with
	stale    bool      // the page on top is to be told the window's size again
	opening  bool      // a page is being made, and input waits for it
	rivals   bool      // the game on top has a strip, which takes a row
	broken   bool      // something panicked, so nothing more is saved
	lastKey  time.Time
	woken    chan struct{}

	bell      bool   // to ring with the next frame
	clipboard string // to set with it
	challenge string // the last link made for a friend
}

func (a *app) top() page { return a.pages[len(a.pages)-1] }

// open puts a page on top.
func (a *app) open(p page) {
	a.pages, a.stale = append(a.pages, p), true
	a.start(p.Init())
}

// close takes the top page away.
func (a *app) close() {
	top := a.top()
	a.pages, a.stale = a.pages[:len(a.pages)-1], true
	if p, ok := top.(closingPage); ok {
		p.Close()
	}
}

// closeToLobby takes every other page away.
func (a *app) closeToLobby() {
	for len(a.pages) > 1 {
		a.close()
	}
}

func (a *app) leave() { a.stop(errLeft) }

// quit is leave by way of the lobby, with a question if a guest would lose a game.
func (a *app) quit() {
	a.closeToLobby()
	if a.guestsGame() == nil {
		a.leave()
		return
	}
	a.dialogs.Show(game.Confirm("Quit", "You came without a key, so your game of "+a.guestsGame().Title+" will not be kept. Quit all the same?", a.leave))
}

// guestsGame returns a game in progress that lasts only as long as the visit, or nil.
func (a *app) guestsGame() *game.Game {
	for _, g := range a.Games {
		if storage, guest := a.stores[g].(*sharedMemory); guest && player.HasSave(storage) {
			return g
		}
	}
	return nil
}

// wake asks for a Tick of the page on top. It never blocks, and may be called from any goroutine.
func (a *app) wake() {
	select {
	case a.woken <- struct{}{}:
	default:
	}
}

// start runs a command, for code that cannot return one, such as a dialog's button.
func (a *app) start(cmd tea.Cmd) {
	if cmd != nil {
		a.commands = append(a.commands, cmd)
	}
}

// A replyMsg brings a command's answer back to the code that asked.
type replyMsg func()

// fetch does slow work in a command, which must leave the pages alone, and then replies in the loop.
func fetch[T any](a *app, work func() (T, error), reply func(T, error)) {
	a.start(func() tea.Msg {
		answer, err := work()
		return replyMsg(func() { reply(answer, err) })
	})
}

// store makes a write in a command.
func (a *app) store(write func() error, done func(error)) {
	var err error
	a.writes.add(func() { err = write() })
	a.start(func() tea.Msg {
		a.writes.flush()
		return replyMsg(func() { done(err) })
	})
}

func (a *app) noteFailure(err error) {
	if err != nil {
		a.Note = fmt.Sprintf("Not saved: %v. You can play on.", err)
	}
}

// A writeQueue keeps writes in order, as commands are not, and lets a visit end with all of them made.
type writeQueue struct {
	mu      sync.Mutex
	waiting []func()
	writing sync.Mutex
}

func (q *writeQueue) add(write func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting = append(q.waiting, write)
}

func (q *writeQueue) flush() {
	q.writing.Lock()
	defer q.writing.Unlock()
	q.mu.Lock()
	writes := q.waiting
	q.waiting = nil
	q.mu.Unlock()
	for _, write := range writes {
		write()
	}
}

// openStores asks for each game's storage once. A guest's is a map, which commands must share with the loop.
func openStores(visit Visit) map[*game.Game]player.Storage {
	stores := map[*game.Game]player.Storage{}
	for _, g := range visit.Games {
		stores[g] = visit.Storage(g)
		if memory, ok := stores[g].(player.Memory); ok {
			stores[g] = &sharedMemory{items: memory}
		}
	}
	return stores
}

type sharedMemory struct {
	mu    sync.Mutex
	items player.Memory
}

func (m *sharedMemory) Load(item string) (string, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.items.Load(item)
}

func (m *sharedMemory) Swap(item, old, text string) (bool, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.items.Swap(item, old, text)
}
