package tui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"arcade/internal/client/dialog"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/ssh/tui/paint"
)

// An app joins the parts that all of a terminal's pages share.
type app struct {
	config Config
	ctx    context.Context
	stop   func(error)

	tasks    *tasks
	pages    *pageStack
	dialogs  dialog.Stack // over whichever page is on top
	prefs    *preferences
	window   *window
	saves    *saves
	identity *identity
	launcher *launcher
	output   output

	note    string // the lobby's line on what is kept
	lastKey time.Time
}

// output is what the pages send to the terminal besides their frames.
type output struct {
	lines     []string // to print at once, in words
	bell      bool     // to ring with the next frame
	clipboard string   // to set with the next frame
	result    string   // of the last game that ended, to print at the end
	challenge string   // the last link made for a friend, to print at the end
	wayBack   string   // to the race that a keyless guest has left, to print at the end
}

func newApp(ctx context.Context, config Config, stop func(error)) *app {
	a := &app{config: config, ctx: ctx, stop: stop, note: config.Note, lastKey: time.Now()}
	a.tasks = newTasks()
	a.pages = &pageStack{tasks: a.tasks}
	a.prefs = &preferences{guess: paint.Guess(config.Env), storage: config.Preferences, tasks: a.tasks, changed: a.pages.refresh, report: a.noteFailure}
	a.prefs.load()
	a.window = &window{size: config.Size.usable(), prefs: a.prefs}
	a.saves = openSaves(config.Games, config.Storage)
	a.identity = &identity{player: config.Player, tasks: a.tasks, renamed: a.showNewName, report: a.noteFailure}
	a.launcher = &launcher{app: a}
	return a
}

// showNewName gives the player's new name to any game that they have open.
func (a *app) showNewName(name string) {
	a.pages.refresh()
	for _, open := range a.pages.list {
		if p, ok := open.(*gamePage); ok {
			p.cabinet.SetClaimedName(name)
			p.broadcast(false) // so that it is listed again under the new name
		}
	}
}

// close closes every page, and returns why the visit ended. After a panic, nothing more is saved.
func (a *app) close(fault error) error {
	a.saves.broken = fault != nil
	for len(a.pages.list) > 0 {
		fault = cmp.Or(fault, Catch(func() error { a.pages.close(); return nil }))
	}
	fault = cmp.Or(fault, Catch(func() error { a.tasks.writes.flush(); return nil }))

	err := cmp.Or(fault, context.Cause(a.ctx))
	switch left := errors.Is(err, errLeft) || err == io.EOF; { // the second is of a write to a closed channel
	case left && len(a.saves.unsaved) > 0:
		return ErrNotSaved
	case left:
		return nil
	case len(a.saves.unsaved) > 0:
		return fmt.Errorf("%w, and %w", err, ErrNotSaved)
	}
	return err
}

func (a *app) leave() { a.stop(errLeft) }

// quit is leave by way of the lobby, with a question if a guest would lose a game.
func (a *app) quit() {
	a.pages.closeToLobby()
	if a.saves.guestsGame() == nil {
		a.leave()
		return
	}
	a.dialogs.Show(game.Confirm("Quit", "You came without a key, so your game of "+a.saves.guestsGame().Title+" will not be kept. Quit all the same?", a.leave))
}

func (a *app) noteFailure(err error) {
	if err != nil {
		a.note = fmt.Sprintf("Not saved: %v. You can play on.", err)
	}
}

func (a *app) throttle(work match.Work) error {
	if a.config.Arcade == nil {
		return match.Throttle(nil).Do(work)
	}
	return a.config.Visitor.Checker.Throttle(a.ctx)(work)
}
