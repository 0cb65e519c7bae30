package static

import (
	"fmt"
	"net/http"
	"sync"
	"time"
)

// ReloadPath is where the pages of a live build listen to a [Reloader].
const ReloadPath = "/-/builds"

// A Reloader tells open pages of each new build, as server-sent events.
type Reloader struct {
	mu      sync.Mutex
	build   int64 // when the last one finished, so that it differs after a restart too
	changed chan struct{}
}

// Announce makes the pages reload.
func (l *Reloader) Announce() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.changed != nil {
		close(l.changed)
	}
	l.build, l.changed = time.Now().UnixNano(), nil
}

func (l *Reloader) current() (build int64, changed <-chan struct{}) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.changed == nil {
		l.changed = make(chan struct{})
	}
	return l.build, l.changed
}

func (l *Reloader) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-store")
	stream := http.NewResponseController(w)
	stream.SetWriteDeadline(time.Time{})
	for {
		build, changed := l.current()
		fmt.Fprintf(w, "data: %d\n\n", build)
		if stream.Flush() != nil {
			return
		}
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		}
	}
}
