package replay

import (
	"context"
	"net/netip"
	"slices"
	"sync"
	"time"

	"arcade/internal/server/subnet"
)

// The most jobs that are running or waiting. A classroom may finish its games at the
// same moment, and one /48 cannot fill the queue.
const (
	jobsPerAddress = 48
	jobsPerWorker  = 512
)

// A Queue shares a few workers among jobs of replaying, a short turn at a time.
// Addresses take turns, and so do the jobs of each, so that a job is slowed by
// the number of other addresses and not by how much they ask for.
type Queue struct {
	// TimeLimit is the most processor time that one record may take to replay. It may be replaced before use.
	TimeLimit time.Duration
	mostJobs  int

	mu        sync.Mutex
	idle      int // workers
	jobs      int
	byAddress subnet.Tally // of jobs
	lines     map[lineKey]*line
	inOrder   []*line // those with a job waiting, whose turn is next first
}

// A line is the jobs of one address.
type line struct {
	jobs    int
	waiting []chan struct{} // each is closed when its turn comes
}

type lineKey struct {
	network netip.Prefix
	number  byte
}

// lineOf spreads the networks of an IPv6 /48 over eight lines, so that it gets eight addresses' turns.
func lineOf(from netip.Prefix) lineKey {
	site, ok := subnet.Site(from)
	if !ok {
		return lineKey{network: from}
	}
	bytes := from.Addr().As16()
	return lineKey{site, (bytes[6] + bytes[7]) % subnet.PerSite} // the two bytes that follow the /48
}

// NewQueue returns a queue that runs so many jobs at once.
func NewQueue(workers int) *Queue {
	return &Queue{TimeLimit: 5 * time.Second, mostJobs: jobsPerWorker * workers, idle: workers, lines: map[lineKey]*line{}}
}

// enter adds a job, and returns the line of its address. It returns nil if the job is bounded and there is no room.
func (q *Queue) enter(from netip.Prefix, bounded bool) *line {
	q.mu.Lock()
	defer q.mu.Unlock()
	l := q.lines[lineOf(from)]
	if l == nil {
		l = new(line)
	}
	if bounded && (!q.byAddress.Fits(from, 1, jobsPerAddress) || q.jobs >= q.mostJobs) {
		return nil
	}
	q.lines[lineOf(from)] = l
	q.byAddress.Add(from, 1)
	l.jobs++
	q.jobs++
	return l
}

func (q *Queue) leave(from netip.Prefix) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.jobs--
	q.byAddress.Add(from, -1)
	l := q.lines[lineOf(from)]
	l.jobs--
	if l.jobs == 0 {
		delete(q.lines, lineOf(from))
	}
}

// Length returns how many jobs are running or waiting.
func (q *Queue) Length() int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.jobs
}

// await waits for a turn, and reports whether it came before the context ended.
func (q *Queue) await(ctx context.Context, l *line) bool {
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
	i := slices.Index(l.waiting, turn)
	if i < 0 { // it has come after all
		q.idle++
		q.dispatch()
		return false
	}
	l.waiting = slices.Delete(l.waiting, i, i+1)
	if len(l.waiting) == 0 {
		q.inOrder = slices.DeleteFunc(q.inOrder, func(other *line) bool { return other == l })
	}
	return false
}

// endTurn gives a worker back.
func (q *Queue) endTurn() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.idle++
	q.dispatch()
}

func (q *Queue) dispatch() {
	for ; q.idle > 0 && len(q.inOrder) > 0; q.idle-- {
		l := q.inOrder[0]
		close(l.waiting[0])
		q.inOrder, l.waiting = q.inOrder[1:], l.waiting[1:]
		if len(l.waiting) > 0 {
			q.inOrder = append(q.inOrder, l)
		}
	}
}
