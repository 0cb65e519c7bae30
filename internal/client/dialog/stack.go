// Package dialog keeps a stack of open [game.Dialog]s, and carries out the
// player's answers to them. A front end shows the [Prompt] on top, and knows
// nothing of what it is about.
//
// This package is linked into wasm, and so leaves out fmt, os and time.
package dialog

import (
	"slices"

	"arcade/internal/game"
)

// A Stack is the dialogs that are open. The zero value has none.
type Stack struct {
	// Opening, if set, is called before any dialog opens.
	Opening func()

	open    []*entry
	serial  int
	clock   game.Millis
	changed bool
	onEmpty func()
}

type entry struct {
	*game.Dialog
	build   func() *game.Dialog // called again whenever the dialog is uncovered
	serial  int
	focus   int
	problem string
	expires game.Millis
}

// A Prompt is the dialog that a front end should be showing.
type Prompt struct {
	*game.Dialog
	// Serial changes when the dialog does. Until then, what the player has
	// typed in its fields should stay.
	Serial int
	// Focus is the button to start on.
	Focus int
	// Problem is why the last Submit was refused.
	Problem string
	// Captures says that the dialog wants the very next key, whichever it is.
	Captures bool
	// Live says that the front end must call [Stack.Change] whenever a field has changed.
	Live bool
}

// Prompt returns the dialog on top, if there is one.
func (s *Stack) Prompt() (Prompt, bool) {
	top := s.top()
	if top == nil {
		return Prompt{}, false
	}
	return Prompt{top.Dialog, top.serial, top.focus, top.problem, top.Capture != nil, top.Change != nil}, true
}

// Empty reports whether no dialog is open.
func (s *Stack) Empty() bool { return len(s.open) == 0 }

// Changed reports whether the prompt has changed since it was last called.
func (s *Stack) Changed() bool {
	changed := s.changed
	s.changed = false
	return changed
}

// Open puts a dialog on top, which is built again whenever it is uncovered. If
// one with its ID is open already, that one and those above it are closed.
func (s *Stack) Open(build func() *game.Dialog) {
	if s.Opening != nil {
		s.Opening()
	}
	e := &entry{build: build}
	s.rebuild(e)
	if i := slices.IndexFunc(s.open, func(other *entry) bool { return other.ID == e.ID }); i >= 0 && e.ID != "" {
		s.open = s.open[:i]
	}
	s.open = append(s.open, e)
}

// Show opens a dialog that never changes.
func (s *Stack) Show(d *game.Dialog) { s.Open(func() *game.Dialog { return d }) }

// Inform opens a dialog that only says something.
func (s *Stack) Inform(title, text string) {
	s.Show(&game.Dialog{Title: title, Text: text, Buttons: []game.Button{game.Close}})
}

// Report shows an error, unless it is nil.
func (s *Stack) Report(title string, err error) {
	if err != nil {
		s.Inform(title, game.Sentence(err))
	}
}

// Refuse shows in the dialog on top why it cannot be accepted.
func (s *Stack) Refuse(err error) { s.top().problem, s.changed = game.Sentence(err), true }

// Rebuild brings the dialog on top up to date, unless the player may be typing in it.
func (s *Stack) Rebuild() {
	if top := s.top(); top != nil && (len(top.Fields) == 0 || top.Change != nil) {
		s.rebuild(top)
	}
}

// Showing reports whether the dialog on top has an ID.
func (s *Stack) Showing(id string) bool { return !s.Empty() && s.top().ID == id }

// OnEmpty has do called once, when the player has answered the last open dialog.
func (s *Stack) OnEmpty(do func()) { s.onEmpty = do }

// Close closes the dialog with an ID, if it is open, and calls nothing.
func (s *Stack) Close(id string) {
	s.open = slices.DeleteFunc(s.open, func(e *entry) bool { return e.ID == id })
	s.changed = true
}

// CloseAll closes every dialog, and calls nothing.
func (s *Stack) CloseAll() {
	s.changed = s.changed || !s.Empty()
	s.open, s.onEmpty = nil, nil
}

// Tick tells the stack the time, and closes a dialog whose own is up.
func (s *Stack) Tick(clock game.Millis) {
	s.clock = clock
	if clock >= s.Due() {
		s.Dismiss()
	}
}

// Due returns the time at which the stack next needs a Tick, or Never.
func (s *Stack) Due() game.Millis {
	if top := s.top(); top != nil {
		return top.expires
	}
	return game.Never
}

func (s *Stack) top() *entry {
	if s.Empty() {
		return nil
	}
	return s.open[len(s.open)-1]
}

func (s *Stack) rebuild(e *entry) {
	s.serial++
	e.Dialog, e.serial, e.problem, e.expires = e.build(), s.serial, "", game.Never
	e.focus = min(e.focus, max(len(e.Buttons)-1, 0))
	if e.Timeout > 0 {
		e.expires = s.clock + e.Timeout
	}
	s.changed = true
}
