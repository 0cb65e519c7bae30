// Package tui is the arcade in a terminal: a lobby, the games and a reader for
// their manuals. The SSH server and `arcade play` both run it.
//
// Bubbletea reads the keys and the mouse, but does not render. Everything is
// drawn on one grid, and a painter sends the cells that changed: the stock
// renderer would parse and compare the whole screen for every step of a game.
// Steps do not pass through bubbletea either, which wakes three goroutines for
// each message.
package tui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"time"

	"arcade/internal/cabinet"
	"arcade/internal/game"
	"arcade/internal/live"
	"arcade/internal/manual"
	"arcade/internal/player"
	"arcade/internal/world"
)

// A Visit is one person at one terminal, which must be in raw mode.
type Visit struct {
	In      io.Reader
	Out     io.Writer
	Env     []string // the terminal's own, never the server's
	Size    Size
	Resizes <-chan Size

	Games   []*game.Game
	Manuals func() []manual.Text
	Storage func(*game.Game) player.Storage
	// Note is a line for the lobby, on what is kept.
	Note string
	// IdleLimit, unless it is zero, ends a visit without input. Watching a live game counts as input.
	IdleLimit time.Duration

	// These are set on a server only.
	World     *world.World
	LiveGames *live.Games
	Player    Player
	Visitor   *world.Visitor

	// Watch opens on the list of live games.
	Watch bool
	// Game, if set, is opened at once, and Start then begins its play.
	Game  *game.Game
	Start func(*cabinet.Cabinet)
}

// A Size is a window's columns and rows.
type Size struct{ Width, Height int }

var (
	leastSize = Size{80, 24}
	mostSize  = Size{300, 100}
)

// usable returns the size to draw at. Zero means that the terminal does not know.
func (s Size) usable() Size {
	if s.Width <= 0 || s.Height <= 0 {
		return leastSize
	}
	return Size{min(s.Width, mostSize.Width), min(s.Height, mostSize.Height)}
}

// ErrIdle is how a visit ends at its IdleLimit.
var ErrIdle = errors.New("no key was pressed for too long")

// errLeft ends a visit at the visitor's wish.
var errLeft = errors.New("the visitor left")

// A Panic is the error of code that panicked.
type Panic struct {
	Value any
	Stack string
}

func (p *Panic) Error() string { return fmt.Sprintf("panic: %v\n\n%s", p.Value, p.Stack) }

// Catch returns a function's error, or its panic as a [*Panic].
func Catch(f func() error) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = &Panic{value, string(debug.Stack())}
		}
	}()
	return f()
}

// Run shows the arcade until the visitor leaves or the context ends. It saves
// any game in progress and restores the terminal. After a [*Panic] the game is
// not to be trusted, and its last save stands.
//
// One read of the input may still be waiting when Run returns. Nothing is left
// running once that is over.
func Run(ctx context.Context, visit Visit) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)

	m := newModel(ctx, visit, stop)
	defer m.alarm.Stop()
	m.painter.enter()
	m.take(replyMsg(m.open))
	go m.readInput()
	for resizes := visit.Resizes; ctx.Err() == nil; {
		select {
		case <-m.alarm.C:
			m.take(tickMsg{})
		case size, ok := <-resizes:
			if ok {
				m.take(size)
			} else {
				resizes = nil
			}
		case <-ctx.Done():
		}
	}

	m.mu.Lock()
	defer m.mu.Unlock()
	defer m.painter.leave()
	defer m.dropGame()
	if m.fault == nil {
		m.fault = Catch(func() error { m.closeGame(); return nil })
	}
	if err := cmp.Or(m.fault, context.Cause(ctx)); err != errLeft && err != io.EOF { // the second is of a write to a closed channel
		return err
	}
	return nil
}
