package tui

import (
	"sync"

	tea "charm.land/bubbletea/v2"
)

// tasks is the work that is done in the background, in Bubble Tea's commands.
type tasks struct {
	waiting []tea.Cmd // to start once the message in hand is done with
	writes  writeQueue
	woken   chan struct{}
}

func newTasks() *tasks { return &tasks{woken: make(chan struct{}, 1)} }

// wake asks for a Tick of the page on top. It never blocks, and may be called from any goroutine.
func (t *tasks) wake() {
	select {
	case t.woken <- struct{}{}:
	default:
	}
}

// start runs a command, for code that cannot return one, such as a dialog's button.
func (t *tasks) start(cmd tea.Cmd) {
	if cmd != nil {
		t.waiting = append(t.waiting, cmd)
	}
}

// take returns the commands that have been started since it was last called.
func (t *tasks) take() tea.Cmd {
	commands := t.waiting
	t.waiting = nil
	return tea.Batch(commands...)
}

// A replyMsg brings a command's answer back to the code that asked.
type replyMsg func()

// fetch does slow work in a command, which must leave the pages alone, and then replies in the loop.
func fetch[T any](t *tasks, work func() (T, error), reply func(T, error)) {
	t.start(func() tea.Msg {
		answer, err := work()
		return replyMsg(func() { reply(answer, err) })
	})
}

// store makes a write in a command.
func (t *tasks) store(write func() error, done func(error)) {
	var err error
	t.writes.add(func() { err = write() })
	t.start(func() tea.Msg {
		t.writes.flush()
		return replyMsg(func() { done(err) })
	})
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
