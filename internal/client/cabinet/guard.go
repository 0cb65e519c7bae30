package cabinet

import (
	"arcade/internal/client/dialog"
	"arcade/internal/client/guard"
	"arcade/internal/client/player"
	"arcade/internal/client/session"
	"arcade/internal/game"
)

// QuietTime is the [Config.QuietTime] for people.
const QuietTime = game.QuietTime

// autoRepeat is longer than the gap between the repeats of a held key.
const autoRepeat game.Millis = 100

// mashing is longer than the gap between the presses of somebody who is not looking.
const mashing game.Millis = 300

// A Guard applies the rule of package [guard] to the cabinet: it decides which
// input belonged to the old screen, and for how long that input must stop.
type Guard struct {
	display  *Display
	messages *Messages
	player   *player.Player
	quiet    game.Millis

	strays    guard.Run
	strayTaps guard.TapRun

	input    guard.Guard
	inactive bool // input is ignoring everything

	// A page reports each tap before any element gets it, and so before it is known what the tap does.
	taps      guard.Guard
	lastTap   guard.Input
	tapScreen screenID // on which lastTap landed
}

// A screenID changes whenever something opens, closes or resumes.
type screenID struct {
	session *session.Session
	phase   game.Phase
	covered bool
	dialog  int
}

func (d *Display) screenID() screenID {
	prompt, _ := d.dialogs.Prompt()
	s := d.Current()
	return screenID{s, d.Phase(), s.Covered(), prompt.Serial}
}

// Deactivate follows anything that opens by itself. All input is ignored until it has stopped.
// A player in words types whole lines, and so has no stray keys.
func (g *Guard) Deactivate() {
	if g.quiet > 0 && !g.display.surface.Words {
		g.input.Ignore(guard.Everything, g.display.clock+g.quiet, g.quiet)
		g.inactive = true
		g.messages.Report(NewStatus)
	}
}

// gameEnded is Deactivate, and begins a run of stray keys.
func (g *Guard) gameEnded() {
	g.Deactivate()
	if g.quiet > 0 {
		g.strays.Begin(g.display.clock)
	}
}

// hearKey tells the run of stray keys of a key, whatever becomes of that key.
func (g *Guard) hearKey(typed, place game.Key) {
	action := g.player.Settings.Keys.Find(typed, place, g.display.surface.Terminal)
	if action == nil && !guard.PressesButton(typed) {
		g.endStrays()
	}
	g.strays.Hear(g.display.clock)
}

// endStrays follows input that shows that the player is looking. They then wait only the usual time.
func (g *Guard) endStrays() {
	if g.inactive && g.strays.Active(g.display.clock) {
		g.Deactivate()
	}
	g.strays.End()
}

// stopsKey reports whether a key is a stray one that the dialog on top must not get.
func (g *Guard) stopsKey(typed, place game.Key) bool {
	prompt, open := g.display.dialogs.Prompt()
	if !open || !g.strays.Active(g.display.clock) {
		return false
	}
	if len(prompt.Fields) > 0 || prompt.Captures {
		g.outwaitStrays()
		return true
	}
	return g.stopsButton(dialog.Shortcut(prompt.Dialog, typed, place))
}

// stopsButton reports whether a stray key is about to press a button that it must not.
func (g *Guard) stopsButton(index int) bool {
	prompt, open := g.display.dialogs.Prompt()
	if !open || index < 0 || index >= len(prompt.Buttons) || !g.strays.Active(g.display.clock) || index == 0 && prompt.Buttons[0].Harmless() {
		return false
	}
	g.outwaitStrays()
	return true
}

// stopsNewGame reports whether a stray key is about to begin a game, which more of them could finish.
func (g *Guard) stopsNewGame() bool {
	if !g.strays.Active(g.display.clock) {
		return false
	}
	g.outwaitStrays()
	return true
}

// outwaitStrays shows the dialog as inactive until the run has ended, so that a
// player who did mean the key can see why it did nothing.
func (g *Guard) outwaitStrays() {
	g.input.Ignore(guard.Everything, g.display.clock+guard.Silence, guard.Silence)
	g.inactive = true
	g.messages.Report(NewStatus)
}

// Inactive reports whether what is on show has opened by itself, and ignores
// input for now. A front end makes it look so, and goes on passing input.
func (g *Guard) Inactive() bool { return g.inactive }

// Prolong takes input that an inactive screen has ignored, and keeps the screen inactive.
func (g *Guard) Prolong() {
	if g.inactive {
		g.refuses(guard.Everything)
	}
}

// PointerDown takes a finger or a mouse button that went down anywhere on a page's
// player, at a clock time. It reports whether the page must ignore the tap: the screen
// is inactive, or the tap repeats one that was made on another screen.
func (g *Guard) PointerDown(x, y int, at game.Millis) (refused bool) {
	g.endStrays()
	screen := g.display.screenID()
	screen.covered = false // a view's own screen moves none of the page's buttons
	repeats := g.RepeatsTap(x, y, at)
	stray := repeats && screen != g.tapScreen
	// A dialog waits for the tapping to stop. A game must not, because its player may mean every tap.
	if !stray || g.display.dialogs.Empty() {
		g.tapScreen = screen
	}
	g.lastTap = guard.TapAt(x, y)
	g.taps.Ignore(g.lastTap, at+g.quiet, g.quiet)
	g.hearTap(g.lastTap, at)
	g.Prolong()
	return stray || g.inactive
}

// hearTap keeps the result card inactive for as long as the player goes on tapping where they tapped in play.
func (g *Guard) hearTap(tap guard.Input, at game.Millis) {
	switch dialogs := g.display.dialogs; {
	case g.quiet == 0:
	case dialogs.Empty() && g.display.Phase() == game.InPlay:
		g.strayTaps.Play(tap, at)
	case !g.strayTaps.Continues(tap, at):
		if g.inactive { // the player is looking, and so waits only the usual time
			g.Deactivate()
		}
	case dialogs.Showing(string(game.ResultPage)):
		g.outwaitStrays()
	}
}

// PointerUp takes the end of a tap, from which the time to the next tap is counted.
func (g *Guard) PointerUp(at game.Millis) { g.taps.Ignore(g.lastTap, at+g.quiet, g.quiet) }

// RepeatsTap takes a tap, and reports whether it repeats the last tap on the player.
func (g *Guard) RepeatsTap(x, y int, at game.Millis) bool {
	return g.taps.Refuses(guard.TapAt(x, y), at)
}

func (g *Guard) tick() {
	if g.display.clock >= g.due() {
		g.inactive = false
		g.messages.Report(NewStatus)
	}
}

func (g *Guard) due() game.Millis {
	if g.inactive {
		return g.input.Until()
	}
	return game.Never
}

func (g *Guard) refuses(in guard.Input) bool { return g.input.Refuses(in, g.display.clock) }

// changedScreen ignores the repeats of the input that has just changed the screen.
func (g *Guard) changedScreen(in guard.Input) {
	inPlay := g.display.Phase() == game.InPlay && g.display.dialogs.Empty()
	least, rest := g.quiet, g.quiet
	switch {
	case g.inactive: // which ignores this input too
		return
	case in.Key == "Esc": // which people tap quickly to back out of menus, and which destroys nothing
		least, rest = min(g.quiet, autoRepeat), autoRepeat
	case inPlay && in == guard.ButtonKeys: // somebody who goes on pressing these is still answering the dialog
		rest = mashing
	case inPlay: // a player who taps on must not be locked out
		rest = autoRepeat
	}
	g.input.Ignore(in, g.display.clock+least, rest)
}
