package world

import (
	"context"
	"net/netip"
	"slices"
	"sync"
)

// The most jobs that are running or waiting.
const (
	jobsPerAddress = 16
	jobsPerChecker = 128
)

// A queue shares a few checkers among jobs of replaying, a short turn at a time.
// Addresses take turns, and so do the jobs of each, so that a job is slowed by
// the number of other addresses and not by how much they ask for.
type queue struct {
	mostJobs int

	mu      sync.Mutex
	idle    int // checkers
	jobs    int
	lines   map[netip.Prefix]*line
	inOrder []*line // those with a job waiting, whose turn is next first
}

// A line is the jobs of one address.
type line struct {
	jobs    int
	waiting []chan struct{} // each is closed when its turn comes
}

func newQueue(checkers int) *queue {
	return &queue{mostJobs: jobsPerChecker * checkers, idle: checkers, lines: map[netip.Prefix]*line{}}
}

// enter counts a job in, and returns nil if it is bounded and there is no room.
func (q *queue) enter(from netip.Prefix, bounded bool) *line {
	q.mu.Lock()
	defer q.mu.Unlock()
	l := q.lines[from]
	if l == nil {
		l = new(line)
	}
	if bounded && (l.jobs >= jobsPerAddress || q.jobs >= q.mostJobs) {
		return nil
	}
	q.lines[from] = l
	l.jobs++
	q.jobs++
	return l
}

func (q *queue) leave(from netip.Prefix) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.jobs--
	q.lines[from].jobs--
	if q.lines[from].jobs == 0 {
		delete(q.lines, from)
	}
}

func (q *queue) length() int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.jobs
}

// await waits for a turn, and reports whether it came before the context ended.
func (q *queue) await(ctx context.Context, l *line) bool {
	turn := make(chan struct{})
	q.mu.Lock()
	l.waiting = append(l.waiting, turn)
	if len(l.waiting) == 1 {
		q.inOrder = append(q.inOrder, l)
	}
	q.dispatch()
	q.mu.Unlock()

	select {
	case <-turn:
	case <-ctx.Done():
	}
	if ctx.Err() == nil {
		return true
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	if i := slices.Index(l.waiting, turn); i < 0 { // it has come after all
		q.idle++
		q.dispatch()
	} else if l.waiting = slices.Delete(l.waiting, i, i+1); len(l.waiting) == 0 {
		q.inOrder = slices.DeleteFunc(q.inOrder, func(other *line) bool { return other == l })
	}
	return false
}

// endTurn gives a checker back.
func (q *queue) endTurn() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.idle++
	q.dispatch()
}

func (q *queue) dispatch() {
	for ; q.idle > 0 && len(q.inOrder) > 0; q.idle-- {
		l := q.inOrder[0]
		close(l.waiting[0])
		q.inOrder, l.waiting = q.inOrder[1:], l.waiting[1:]
		if len(l.waiting) > 0 {
			q.inOrder = append(q.inOrder, l)
		}
	}
}
