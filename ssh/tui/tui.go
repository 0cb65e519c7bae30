// Package tui is the arcade in a terminal: a lobby, the games and a reader for
// their manuals. The SSH server and `arcade play` both run it.
//
// Bubbletea reads the input and runs the loop, but does not render. Everything
// is drawn on one grid, and a painter sends the cells that changed: the stock
// renderer would parse and compare the whole screen for every step of a game.
package tui

import (
	"context"
	"errors"
	"io"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"arcade/internal/game"
	"arcade/internal/manual"
	"arcade/internal/play"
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
	Storage func(*game.Game) play.Storage
	// Note is a line for the lobby, on what is kept.
	Note string
	// IdleLimit, unless it is zero, ends a visit without input. Watching a live game counts as input.
	IdleLimit time.Duration

	// These are set on a server only.
	World   *world.World
	Gallery *Gallery
	Player  Player
	From    string // the visitor's address

	// Watch opens on the list of live games.
	Watch bool
	// Game, if set, is opened at once, and Start then begins its play.
	Game  *game.Game
	Start func(*play.Cabinet)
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

// Run shows the arcade until the visitor leaves or the context ends. It saves
// any game in progress and restores the terminal, also after a panic.
func Run(ctx context.Context, visit Visit) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)

	m := newModel(visit, stop)
	in := guardInput(visit.In, stop)
	program := tea.NewProgram(m,
		tea.WithContext(ctx),
		tea.WithInput(in),
		tea.WithOutput(io.Discard),
		tea.WithEnvironment(append([]string{}, visit.Env...)), // nil would mean the server's
		tea.WithColorProfile(colorprofile.NoTTY),
		tea.WithoutRenderer(),
		tea.WithFPS(1),
		tea.WithoutSignalHandler(),
		tea.WithFilter(func(_ tea.Model, msg tea.Msg) tea.Msg { return in.filter(msg) }),
	)
	m.alarm = time.AfterFunc(0, func() { program.Send(tickMsg{}) })
	defer m.alarm.Stop()
	m.server = server{World: visit.World, ctx: ctx, from: visit.From, later: func(reply replyMsg) { program.Send(reply) }}
	defer m.leaveGallery()
	go func() {
		for {
			select {
			case size, ok := <-visit.Resizes:
				if !ok {
					return
				}
				program.Send(size)
			case <-ctx.Done():
				return
			}
		}
	}()

	m.painter.enter()
	defer m.painter.leave()
	_, err := program.Run()
	if errors.Is(err, tea.ErrProgramPanic) {
		return err // the game's state is not to be trusted, so its last save stands
	}
	m.closeGame()
	if cause := context.Cause(ctx); cause != nil && cause != io.EOF {
		return cause
	} else if cause == nil {
		return err
	}
	return nil
}
