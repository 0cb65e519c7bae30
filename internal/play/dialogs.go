package play

import (
	"slices"

	"arcade/internal/game"
)

// dialogs is the stack of open dialogs.
type dialogs struct {
	stack  []*openDialog
	serial int
	resume bool // the first one paused the game, so closing the last resumes it
}

type openDialog struct {
	*game.Dialog
	build   func() *game.Dialog // called again whenever the dialog is uncovered
	serial  int
	focus   int
	problem string
	expires game.Millis
	capture func(game.Key) // takes the next key, if set
}

func (d *dialogs) top() *openDialog {
	if len(d.stack) == 0 {
		return nil
	}
	return d.stack[len(d.stack)-1]
}

func (d *dialogs) closeAll() { d.stack, d.resume = nil, false }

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
}

// Prompt returns the dialog on top, if there is one.
func (c *Cabinet) Prompt() (Prompt, bool) {
	top := c.dialogs.top()
	if top == nil {
		return Prompt{}, false
	}
	return Prompt{top.Dialog, top.serial, top.focus, top.problem, top.capture != nil}, true
}

func (c *Cabinet) open(build func() *game.Dialog) *openDialog {
	c.releaseAll()
	d := &openDialog{build: build}
	c.dialogs.stack = append(c.dialogs.stack, d)
	c.rebuild(d)
	return d
}

// interrupt opens a dialog that pauses the game for as long as it is open.
func (c *Cabinet) interrupt(build func() *game.Dialog) {
	if c.Demo() {
		c.stopWatching()
	}
	if c.phase == game.InPlay {
		c.Pause()
		c.dialogs.resume = true
	}
	c.open(build)
}

func (c *Cabinet) rebuild(d *openDialog) {
	c.dialogs.serial++
	d.Dialog, d.serial, d.problem, d.expires = d.build(), c.dialogs.serial, "", game.Never
	d.focus = min(d.focus, max(len(d.Buttons)-1, 0))
	if d.Timeout > 0 {
		d.expires = c.clock + d.Timeout
	}
	c.news |= NewStatus
}

// Choose presses a button of the dialog on top, with its fields' values in order.
func (c *Cabinet) Choose(index int, fields []string) {
	top := c.dialogs.top()
	if top == nil || index < 0 || index >= len(top.Buttons) {
		return
	}
	c.wake()
	button := top.Buttons[index]
	top.focus = index
	if button.Submit == nil {
		c.after(top, !button.Stay, button.Do)
		return
	}
	values, err := top.Fields.Read(fields)
	if err == nil {
		err = button.Submit(values)
	}
	if err != nil {
		top.problem = game.Sentence(err)
		c.news |= NewStatus
		return
	}
	c.after(top, !button.Stay, nil)
}

// Dismiss closes the dialog on top, as Esc does.
func (c *Cabinet) Dismiss() {
	if top := c.dialogs.top(); top != nil {
		c.after(top, true, top.Dialog.Dismiss)
	}
}

// after does what a dialog was answered with, and shows what is then on top.
func (c *Cabinet) after(d *openDialog, closes bool, do func()) {
	if closes {
		c.dialogs.stack = slices.DeleteFunc(c.dialogs.stack, func(open *openDialog) bool { return open == d })
	}
	serial := c.dialogs.serial
	if do != nil {
		do()
	}
	if top := c.dialogs.top(); top != nil && top.serial <= serial {
		c.rebuild(top)
	} else if top == nil && c.dialogs.resume {
		c.dialogs.resume = false
		c.resume()
	}
	c.stale = true
	c.news |= NewStatus
	c.refresh()
}

// dialogKey handles the keys that mean the same in every front end's dialogs.
func (c *Cabinet) dialogKey(typed, place game.Key) bool {
	top := c.dialogs.top()
	switch {
	case typed == "Esc" || typed == "PadB" && top.capture == nil:
		c.Dismiss()
		return true
	case top.capture != nil:
		if len(place) == len("Numpad0") && place.Typed() != place {
			typed = place // the keypad's 8 is not the top row's
		}
		c.after(top, true, func() { top.capture(typed) })
		return true
	case len(top.Fields) > 0:
		return false
	}
	for i, button := range top.Buttons {
		if button.Key != "" && game.Lower(string(button.Key.Typed())) == game.Lower(string(typed)) {
			c.Choose(i, nil)
			return true
		}
	}
	if top.Timeout > 0 && !typed.IsArrow() {
		c.Dismiss()
		return true
	}
	return false
}

// present opens a dialog that never changes.
func (c *Cabinet) present(d *game.Dialog) *openDialog {
	return c.open(func() *game.Dialog { return d })
}

// Inform opens a dialog that only says something.
func (c *Cabinet) Inform(title, text string) {
	c.interrupt(func() *game.Dialog {
		return &game.Dialog{Title: title, Text: text, Buttons: []game.Button{closeButton}}
	})
	c.refresh()
}
