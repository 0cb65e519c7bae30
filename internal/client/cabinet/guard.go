package cabinet

import (
	"arcade/internal/client/session"
	"arcade/internal/game"
)

// QuietTime is the [Config.QuietTime] for people.
const QuietTime = game.QuietTime

// autoRepeat is longer than the gap between the repeats of a held key.
const autoRepeat game.Millis = 100

// mashing is longer than the gap between the presses of somebody who is not looking.
const mashing game.Millis = 300

// clickID stands for a click or tap, wherever it lands.
const clickID game.Key = "click"

// A Guard keeps input to the screen that the player saw. What opens by itself is
// inactive until input has stopped for a while, and the key or tap that opens,
// closes or resumes something is not repeated into what follows.
type Guard struct {
	display  *Display
	messages *Messages
	quiet    game.Millis

	inactiveUntil game.Millis // or 0
	last          game.Key    // the input that changed the screen
	lastUntil     game.Millis
	answering     bool // it was a key that pressed a dialog's button
}

// A screenID changes whenever something opens, closes or resumes.
type screenID struct {
	session *session.Session
	phase   game.Phase
	covered bool
	dialog  int
}

// Deactivate follows anything that opens by itself.
func (g *Guard) Deactivate() {
	if g.quiet > 0 {
		g.inactiveUntil = g.display.clock + g.quiet
		g.messages.Report(NewStatus)
	}
}

// Inactive reports whether what is on show has opened by itself, and ignores
// input for now. A front end makes it look so, and goes on passing input.
func (g *Guard) Inactive() bool { return g.inactiveUntil != 0 }

// Prolong takes input that an inactive screen has ignored, and keeps the screen inactive.
func (g *Guard) Prolong() {
	if g.Inactive() {
		g.inactiveUntil = g.display.clock + g.quiet
	}
}

func (g *Guard) tick() {
	if g.display.clock >= g.due() {
		g.inactiveUntil = 0
		g.messages.Report(NewStatus)
	}
}

func (g *Guard) due() game.Millis {
	if g.Inactive() {
		return g.inactiveUntil
	}
	return game.Never
}

// refuses reports whether an input must be ignored.
func (g *Guard) refuses(id game.Key, clock game.Millis, inPlay bool) bool {
	switch {
	case g.Inactive():
		g.Prolong()
	case !g.repeats(id) || clock >= g.lastUntil:
		g.last, g.answering = "", false
		return false
	case inPlay && g.answering:
		g.lastUntil = max(g.lastUntil, clock+mashing)
	case inPlay || id == "Esc": // a player who taps on must not be locked out
		g.lastUntil = max(g.lastUntil, clock+autoRepeat)
	default:
		g.lastUntil = clock + g.quiet
	}
	return true
}

func (g *Guard) repeats(id game.Key) bool { return id == g.last || g.answering && pressesButton(id) }

// pressesButton reports whether a front end presses a dialog's button with that key.
func pressesButton(key game.Key) bool { return begins(key) || key == "Space" }

// changedScreen notes the input that has just done so.
func (g *Guard) changedScreen(id game.Key, clock game.Millis) {
	g.last, g.lastUntil, g.answering = id, clock+g.quiet, false
	if id == "Esc" { // which people tap quickly to back out of menus, and which destroys nothing
		g.lastUntil = clock + min(g.quiet, autoRepeat)
	}
}

// pressedButton is changedScreen for a dialog's button. Somebody who goes on
// pressing such keys is still answering the dialog, and not yet playing.
func (g *Guard) pressedButton(id game.Key, clock game.Millis) {
	g.changedScreen(id, clock)
	g.answering = pressesButton(id)
}
