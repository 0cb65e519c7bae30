// Package tui is the arcade in a terminal: a lobby, the games and a reader for
// the manuals. The SSH server and `arcade play` both run it.
//
// It is a Bubble Tea program. The root [model] has a stack of pages and the
// dialogs over them, and slow work goes through commands. Two things are not
// stock. Views go to a painter, which lays them over a game's grid and sends the
// cells that changed: the stock renderer would parse the whole screen for every
// step of a game. And those steps come straight from an alarm, as keys do from the
// input, since a message wakes three goroutines.
package tui

import (
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"time"

	"arcade/internal/client"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/manual"
	"arcade/internal/match"
	"arcade/internal/server"
	"arcade/internal/server/presence"
	"arcade/internal/server/spectate"
)

// Config is what the arcade needs to serve one person at one terminal, which is in raw mode unless Cooked is set.
type Config struct {
	In      io.Reader
	Out     io.Writer
	Env     []string // the terminal's own, never the server's
	Size    Size
	Resizes <-chan Size
	// Words begins the visit in words, whatever the visitor's preference.
	Words bool
	// Cooked says that the input is finished lines, as from a pipe. It needs Words.
	Cooked bool

	Games   []*game.Game
	Manuals func() []manual.Text
	Storage func(*game.Game) player.Storage
	// Preferences, unless it is nil, keeps what the visitor chooses for their terminal.
	Preferences player.Storage
	// Note is a line for the lobby, on what is kept.
	Note string
	// IdleLimit, unless it is zero, ends a visit without input. Watching a live game counts as input.
	IdleLimit time.Duration

	// Suspend, if set, is what Ctrl+Z does: it stops the process, and returns once that continues.
	// A server never sets it.
	Suspend func()
	// OnPictures, if it is set, is called when the visit begins to show pictures, and its result when they end.
	OnPictures func() (end func())

	// These are set on a server only.
	Arcade    *server.Server
	LiveGames *spectate.Games
	Player    Player
	Visitor   *server.Visitor
	Message   string                 // of the day
	Notices   <-chan presence.Notice // from the operator
	Addresses server.Addresses
	Contact   string // how to reach the operator

	// Daily opens the lobby at today's boards.
	Daily bool
	// Watch opens on the list of live games, or on that of the player named Watched.
	Watch   bool
	Watched string
	// Record, if set, is offered to be watched or played on from.
	Record *match.Match
	// Game, if set, is opened at once, and Start then begins its play.
	Game  *game.Game
	Start func(*client.Client)
	// Racing says that Start leads to a race, which has no spectators.
	Racing bool
}

// A Size is a window's columns and rows.
type Size struct{ Width, Height int }

var (
	leastPage = Size{40, 12}
	leastGame = Size{80, 23}
	usualSize = Size{80, 24}
	mostSize  = Size{300, 100}
)

// usable returns the size to draw at. Zero means that the terminal does not know.
func (s Size) usable() Size {
	if s.Width <= 0 || s.Height <= 0 {
		return usualSize
	}
	return Size{min(s.Width, mostSize.Width), min(s.Height, mostSize.Height)}
}

func (s Size) holds(other Size) bool { return s.Width >= other.Width && s.Height >= other.Height }

// ErrNotSaved is part of the error of a visit whose last moves could not be saved.
var ErrNotSaved = errors.New("your game could not be saved")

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
