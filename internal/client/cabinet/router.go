package cabinet

import (
	"slices"

	"arcade/internal/client/session"
	"arcade/internal/game"
	"arcade/internal/screen"
)

// A router takes the player's input to the dialog on top, the arcade's own
// commands or the view, as the mode allows.
type router struct {
	d      *display
	own    *ownGame
	viewer *viewer
	menu   *menu
	room   *room

	// unusedKey is the last key, if it was left to the front end, which may press
	// a dialog's button with it. Otherwise that takes a click.
	unusedKey game.Key
}

// wake precedes any input. It puts the attract mode off, and catches up with
// what another window has played while this one was idle.
func (r *router) wake() {
	if r.d.watched == nil {
		r.own.catchUp()
	}
	r.viewer.wake()
}

// guarded carries out a key or tap, unless it was meant for another screen, and
// reports whether it was used.
func (r *router) guarded(id game.Key, do func() (used bool)) bool {
	d := r.d
	defer d.refresh()
	r.wake()
	if d.guard.refuses(id, d.clock, d.Phase() == game.InPlay && d.dialogs.Empty()) {
		return true
	}
	d.intro.heard(d.clock)
	before := d.screen()
	used := do()
	d.refresh()
	if d.screen() != before {
		d.guard.changedScreen(id, d.clock)
	}
	return used
}

// Poke takes a tap that an inactive screen has ignored, and keeps it inactive.
func (r *router) Poke() {
	if r.d.guard.inactive() {
		r.d.guard.deactivate(r.d.clock)
	}
}

// CloseIntro takes a tap on the introduction, which does nothing else.
func (r *router) CloseIntro() {
	r.d.intro, r.d.news = intro{}, r.d.news|NewStatus
	r.d.guard.changedScreen(clickID, r.d.clock)
}

// Begin is the Play button.
func (r *router) Begin() {
	defer r.d.refresh()
	r.d.dialogs.CloseAll()
	switch s := r.d.current(); {
	case !s.Mode.Watched() && r.room.waiting(), s.Mode == game.ModeRace && !s.UnderWay():
		r.room.show()
	case r.d.afterHold != nil && !s.Mode.Watched(): // a top score's name comes before the next game
		open := r.d.afterHold
		r.d.afterHold = nil
		open()
	case s.Allows().Play == session.Runs:
		s.Replay().Run(!s.Replay().Running())
		r.d.news |= NewStatus
	case s.Allows().Play == session.Resumes && s.UnderWay():
		r.own.resume()
	case s.Covered(): // a view's own screen, such as a list of layouts, says what is to be played
		s.Input(game.Input{Event: game.Type, Key: "Enter"})
	default:
		r.viewer.stop()
		r.menu.newGame()
	}
}

// Show opens one of the arcade's own dialogs, pausing a game in play. If that
// dialog is open already, those above it are closed.
func (r *router) Show(page game.Page) {
	r.wake()
	r.menu.show(page)
	r.d.refresh()
}

// Choose presses a button of the dialog on top, with its fields' values in order.
func (r *router) Choose(index int, fields []string) {
	d := r.d
	before := d.screen()
	r.wake()
	if d.screen() != before || d.guard.inactive() {
		r.Poke()
	} else if d.dialogs.Choose(index, fields); d.screen() != before {
		d.guard.pressedButton(r.unusedKey, d.clock)
	}
	r.unusedKey = clickID
	d.redraw()
}

// Dismiss closes the dialog on top, as Esc does.
func (r *router) Dismiss() {
	r.d.dialogs.Dismiss()
	r.d.redraw()
}

// KeyDown takes a key as what it typed and, if known, its place on the
// keyboard. It reports whether the key was used; if not, it is the front end's.
// The system's repeats of a held key should not be passed on.
func (r *router) KeyDown(typed, place game.Key) bool {
	used := r.guarded(typed, func() bool { return r.key(typed, place) })
	r.unusedKey = clickID
	if !used && pressesButton(typed) {
		r.unusedKey = typed
	}
	return used
}

func (r *router) key(typed, place game.Key) bool {
	s := r.d.current()
	if !r.d.dialogs.Empty() {
		s.Invalidate()
		return r.d.dialogs.Key(typed, place)
	}
	action := r.d.player.Settings.Keys.Find(typed, place, r.d.config.Surface.Terminal)
	typed = typed.Latin(place)
	switch phase := r.d.Phase(); {
	case s.Mode.Watched() && typed == "Esc", s.Replay() != nil && (typed == "q" || typed == "PadB"):
		r.viewer.stop()
	case s.Replay() != nil:
		r.d.news |= NewStatus
		return s.Replay().Key(typed)
	case typed == "Esc" && !s.Covered():
		r.menu.show(game.MenuPage)
	case s.Covered() && action == nil:
		s.Input(game.Input{Event: game.Type, Key: typed})
	case s.Covered():
		s.Keys.Press(keyID(typed, place), action)
	case phase == game.Paused && (begins(typed) || typed == "Space"):
		r.Begin()
	case phase != game.InPlay && begins(typed) && (!s.Holding() || s.Mode.Watched()):
		r.Begin()
	case action != nil:
		r.press(keyID(typed, place), action)
	default:
		r.d.news |= NewStatus // the mark may change
		r.deliver(game.Input{Event: game.Type, Key: typed})
		return phase == game.InPlay && (typed.IsCharacter() || typed == "Space" || typed == "Enter" || typed == "Backspace" || typed.IsArrow())
	}
	return true
}

func begins(key game.Key) bool { return key == "Enter" || key == "PadA" }

// keyID tells one key from another. What it types can change while it is down.
func keyID(typed, place game.Key) game.Key {
	if place != "" {
		return place
	}
	return typed
}

// KeyUp takes the release of a key.
func (r *router) KeyUp(typed, place game.Key) {
	r.d.current().Keys.Release(keyID(typed, place))
	r.d.refresh()
}

// Tap takes a key from a terminal, which reports no releases.
func (r *router) Tap(typed game.Key) bool {
	defer r.KeyUp(typed, "")
	return r.KeyDown(typed, "")
}

// Touch takes an action's own button going down or up.
func (r *router) Touch(name string, down bool) {
	id := game.Key("touch " + name)
	i := slices.IndexFunc(r.d.game.Actions, func(a game.Action) bool { return a.Name == name })
	if !down || i < 0 {
		r.KeyUp(id, "")
		return
	}
	r.guarded(id, func() bool {
		switch action := &r.d.game.Actions[i]; {
		case !r.d.dialogs.Empty():
		case r.d.Veiled() && !isArcades(name) && !action.InPause:
			r.own.resume()
		default:
			r.press(id, action)
		}
		return true
	})
}

// Point takes a Click, Hover, Drag, Zoom or Adjust. Positions are in the
// picture's pixels, or in a terminal in the grid's cells.
func (r *router) Point(in game.Input) {
	if _, paints := r.d.current().View.(game.Painter); !paints && !r.d.config.Surface.Terminal {
		in.X, in.Y = in.X/screen.GlyphSize, in.Y/screen.GlyphSize
	}
	if in.Event != game.Hover {
		r.d.news |= NewStatus // the controls may move
	}
	switch {
	case in.Event == game.Click || in.Event == game.Dwell:
		r.guarded(clickID, func() bool { r.click(in); return true })
	case r.d.dialogs.Empty():
		if in.Event != game.Hover {
			r.d.intro.heard(r.d.clock)
		}
		r.deliver(in)
		r.d.refresh()
	}
}

func (r *router) click(in game.Input) {
	switch s := r.d.current(); {
	case !r.d.dialogs.Empty():
	case r.d.Veiled() || s.Allows().Input == session.Leaves:
		r.Begin()
	case s.Mode == game.ModeDemo:
		r.viewer.stop()
	default:
		r.deliver(in)
	}
}

// Offer gives the view a file that the player picked or dropped. It gets through
// a pause and any dialog, since reaching for a file takes the focus from the game.
func (r *router) Offer(name string, data []byte) {
	if r.d.game.Files() == (game.FileKind{}) {
		return
	}
	r.viewer.stop()
	r.wake()
	r.d.own.Input(game.Input{Event: game.File, Name: name, Data: data})
	r.d.refresh()
}

func isArcades(action string) bool {
	return action == game.PauseAction || action == game.HelpAction || action == game.KeysAction || action == game.QuitAction
}

func (r *router) press(id game.Key, action *game.Action) {
	r.d.news |= NewStatus // the controls may move
	switch s := r.d.current(); {
	case action.Name == game.QuitAction && s.Mode.Watched():
		r.viewer.stop()
	case s.Allows().Input == session.Looks && (s.Replay() != nil || !action.InDemo):
	case action.Name == game.PauseAction && r.d.Phase() == game.Paused:
		r.own.resume()
	case action.Name == game.PauseAction:
		r.menu.show(game.MenuPage)
	case action.Name == game.HelpAction:
		r.menu.show(game.HelpPage)
	case action.Name == game.KeysAction:
		r.menu.show(game.KeysPage)
	case action.Name == game.QuitAction:
		r.menu.askToQuit()
	case s.Allows().Input == session.Leaves:
		r.viewer.stop()
	case s.Phase() != game.Paused || action.InPause || s.Covered():
		s.Keys.Press(id, action)
	}
}

// deliver takes input that is not an action.
func (r *router) deliver(in game.Input) {
	switch s := r.d.current(); {
	case r.d.Veiled() && in.Event != game.Adjust:
	case s.Allows().Input == session.Leaves:
		if in.Skips() {
			r.viewer.stop()
		}
	case s.Replay() != nil && in.Event == game.Adjust:
		s.Replay().Adjust(in.Action, in.Value)
	case s.Allows().Input == session.Steers, in.Event == game.Drag, in.Event == game.Zoom:
		s.Input(in)
	}
}
