package main

import (
	"fmt"
	"io"
	"sync/atomic"
	"time"
)

// progressInterval is how long a build runs before it first says what it is doing, and between its lines.
const progressInterval = 2 * time.Second

// A progress prints what a build is doing at each tick, unless it has printed that already.
type progress struct {
	doing   atomic.Value // a string
	stopped chan struct{}
}

func showProgress(out io.Writer, ticks <-chan time.Time) *progress {
	p := &progress{stopped: make(chan struct{})}
	go func() {
		for shown := ""; ; {
			select {
			case <-p.stopped:
				return
			case <-ticks:
				if doing, _ := p.doing.Load().(string); doing != shown {
					fmt.Fprintf(out, "Building the site: %s.\n", doing)
					shown = doing
				}
			}
		}
	}()
	return p
}

func (p *progress) set(doing string) { p.doing.Store(doing) }

// stop returns once nothing more will be printed.
func (p *progress) stop() { p.stopped <- struct{}{} }
