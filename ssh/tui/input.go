package tui

import (
	"context"
	"errors"
	"io"
	"sync/atomic"

	tea "charm.land/bubbletea/v2"

	"arcade/ssh/tui/keys"
)

// mostPending is how much input may be read without any of it making a key.
// The parser holds on to an unfinished paste or escape sequence without limit.
const mostPending = 64 << 10

var errFlood = errors.New("the terminal sent an escape sequence without an end")

// guardedInput fails once the visit is over, or the input ends or floods.
type guardedInput struct {
	ctx     context.Context
	in      io.Reader
	pending atomic.Int64
	err     error
	decoder keys.Decoder
}

func (g *guardedInput) Read(p []byte) (n int, _ error) {
	g.err = g.ctx.Err()
	if g.err == nil {
		n, g.err = g.in.Read(p)
	}
	if g.pending.Add(int64(n)) > mostPending {
		g.err = errFlood
	} else if g.err == io.EOF { // which Bubble Tea would sit out
		g.err = errLeft
	}
	return n, g.err
}

// A keysMsg is the keys in one event.
type keysMsg []tea.KeyPressMsg

// filter lets through only what the model acts on. Bubble Tea would obey the
// rest itself: a size report typed as input, or a suspend that stops the server.
func (g *guardedInput) filter(_ tea.Model, msg tea.Msg) tea.Msg {
	switch msg.(type) {
	case resultMsg, tea.BatchMsg:
		return msg
	case tea.MouseMsg:
		g.pending.Store(0)
		return msg
	case tea.KeyPressMsg:
		g.pending.Store(0)
	}
	if pressed := g.decoder.Decode(msg); pressed != nil {
		return keysMsg(pressed)
	}
	return nil
}
