package tui

import (
	"context"
	"os"
	"time"

	"github.com/charmbracelet/x/term"
	"golang.org/x/sys/windows"
)

// stopProcess is nil, because Windows has no job control.
var stopProcess func()

// prepareConsole makes the console act as a terminal, and has resized called
// whenever the window changes size. There is no signal for that, so it looks.
func prepareConsole(ctx context.Context, config *Config, resized func()) (restore func()) {
	config.Env = append([]string{"TERM=xterm-256color", "COLORTERM=truecolor"}, config.Env...)
	console := windows.Handle(os.Stdout.Fd())
	var mode uint32
	windows.GetConsoleMode(console, &mode)
	windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING)
	go func(last Size) {
		for ticks := time.Tick(250 * time.Millisecond); ctx.Err() == nil; <-ticks {
			if width, height, _ := term.GetSize(os.Stdout.Fd()); last != (Size{width, height}) {
				last = Size{width, height}
				resized()
			}
		}
	}(config.Size)
	return func() { windows.SetConsoleMode(console, mode) }
}
