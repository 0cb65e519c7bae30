//go:build unix

package tui

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// stopProcess stops the job, as Ctrl+Z does in a terminal that is not raw, and returns once it continues.
var stopProcess = func() {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	syscall.Kill(0, syscall.SIGTSTP)
	select {
	case <-continued:
	case <-time.After(time.Second): // the system drops the signal where no shell could continue the job
	}
}

// prepareConsole has resized called whenever the window changes size.
func prepareConsole(ctx context.Context, _ *Config, resized func()) (restore func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGWINCH)
	go func() {
		for {
			select {
			case <-signals:
				resized()
			case <-ctx.Done():
				return
			}
		}
	}()
	return func() { signal.Stop(signals) }
}
