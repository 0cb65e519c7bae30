package tui

import (
	"context"
	"errors"
	"os"

	"github.com/charmbracelet/x/term"
)

// RunHere is [Run] in the process's own terminal.
func RunHere(ctx context.Context, config Config) error {
	in, out := os.Stdin.Fd(), os.Stdout.Fd()
	if config.Words || os.Getenv("TERM") == "dumb" { // a terminal then edits and echoes each line itself
		config.In, config.Out, config.Env, config.Words, config.Cooked = os.Stdin, os.Stdout, os.Environ(), true, true
		return Run(ctx, config)
	}
	if !term.IsTerminal(in) || !term.IsTerminal(out) {
		return errors.New("playing in pictures needs a terminal as standard input and output: add --text to play in words")
	}
	before, err := term.MakeRaw(in)
	if err != nil {
		return err
	}
	defer term.Restore(in, before)

	measure := func() Size {
		width, height, _ := term.GetSize(out) // 0x0 means unknown
		return Size{width, height}
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	resizes := make(chan Size)
	config.In, config.Out, config.Env, config.Size, config.Resizes = os.Stdin, os.Stdout, os.Environ(), measure(), resizes
	resized := func() {
		select {
		case resizes <- measure():
		case <-ctx.Done():
		}
	}
	if stopProcess != nil {
		config.Suspend = func() {
			term.Restore(in, before)
			stopProcess()
			if _, err := term.MakeRaw(in); err != nil {
				stop() // the terminal has gone
			}
			go resized() // a stopped process is not told
		}
	}
	restore := prepareConsole(ctx, &config, resized)
	defer restore()
	return Run(ctx, config)
}
