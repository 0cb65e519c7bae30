//go:build unix

package tui

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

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
