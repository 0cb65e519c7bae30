package cabinet

import (
	"slices"

	"arcade/internal/client/dialog"
	"arcade/internal/client/guard"
	"arcade/internal/client/player"
	"arcade/internal/client/session"
	"arcade/internal/game"
)

// A Menu is what the player's keys and the game's views can ask for.
type Menu interface {
	// Show opens one of the arcade's own dialogs.
	Show(game.Page)
	// ComesFirst opens whatever must be seen before more play, and reports whether there was anything.
	ComesFirst() bool
	// NewGame offers a game like the one that has just ended, or else with the player's own options.
	NewGame()
	// AskToEnd asks whether to end the game in progress.
	AskToEnd()
}

// noMenu is the menu of a cabinet that is only looked at.
type noMenu struct{}

func (noMenu) Show(game.Page)   {}
func (noMenu) ComesFirst() bool { return false }
func (noMenu) NewGame()         {}
func (noMenu) AskToEnd()        {}

// Input takes the player's input to the dialog on top, the arcade's own
// commands or the view, as the mode allows.
type Input struct {
	Menu Menu

	game     *game.Game
	player   *player.Player
	display  *Display
	dialogs  *dialog.Stack
	messages *Messages
	guard    *Guard
	intro    *Intro
	own      *OwnGame
	viewer   *Viewer
	update   func()

	// answer is the input with which the front end may be about to press a dialog's button.
	answer guard.Input
	// The last key that was left to the front end, and the screen on which it went down.
	pageKey       game.Key
	pageKeyScreen screenID
}

// wake precedes any input. It puts the attract mode off, and catches up with
// what another window has played while this one was idle.
func (i *Input) wake() {
	if i.display.watched == nil {
		i.own.CatchUp()
	}
	i.viewer.wake()
}

// guarded carries out a key or tap, unless it was meant for another screen, and
// reports whether it was used. Input that changes the screen counts as used.
func (i *Input) guarded(in guard.Input, do func() (used bool)) bool {
	defer i.update()
	i.wake()
	if in == guard.Tap {
		i.guard.endStrays()
	}
	if i.guard.refuses(in) {
		return true
	}
	i.intro.heard()
	before := i.display.screenID()
	used := do()
	i.update()
	if i.display.screenID() != before {
		i.guard.changedScreen(in)
		return true
	}
	return used
}

func (i *Input) redraw() {
	i.display.Current().Invalidate()
	i.update()
}

// Accepts reports whether a click on the dialog on top counts: not while it is
// inactive, nor as the second of a double click that opened it.
func (i *Input) Accepts() bool {
	return !i.guarded(guard.Tap, func() bool { return false })
}

// CloseIntro takes a tap on the introduction, which does nothing else.
func (i *Input) CloseIntro() {
	i.intro.Close()
	i.guard.changedScreen(guard.Tap)
}

// Begin is the Play button.
func (i *Input) Begin() {
	defer i.update()
	i.dialogs.CloseAll()
	s := i.display.Current()
	if !s.Mode.Watched() && i.Menu.ComesFirst() {
		return
	}
	switch {
	case s.Allows().Play == session.Runs:
		s.Replay().Run(!s.Replay().Running())
		i.messages.Report(NewStatus)
	case s.Allows().Play == session.Resumes && s.UnderWay():
		i.own.Resume()
	case s.Covered(): // a view's own screen, such as a list of layouts, says what is to be played
		s.Input(game.Input{Event: game.Type, Key: "Enter"})
	case i.guard.stopsNewGame():
	default:
		i.viewer.Stop()
		i.Menu.NewGame()
	}
}

// Show opens one of the arcade's own dialogs, pausing a game in play. If that
// dialog is open already, those above it are closed.
func (i *Input) Show(page game.Page) {
	i.wake()
	i.Menu.Show(page)
	i.update()
}

// Choose presses a button of the dialog on top, with its fields' values in order.
func (i *Input) Choose(index int, fields []string) {
	before := i.display.screenID()
	i.wake()
	if i.display.screenID() != before || i.guard.Inactive() {
		i.guard.Prolong()
	} else if !i.guard.stopsButton(index) {
		i.dialogs.Choose(index, fields)
		if i.display.screenID() != before {
			i.guard.changedScreen(i.answer)
		}
	}
	i.answer = guard.Tap
	i.redraw()
}

// Change takes the values of a live form, after the player has changed one.
func (i *Input) Change(fields []string) {
	i.dialogs.Change(fields)
	i.redraw()
}

// Dismiss closes the dialog on top, as Esc does.
func (i *Input) Dismiss() {
	i.dialogs.Dismiss()
	i.redraw()
}

// KeyDown takes a key as what it typed and, if known, its place on the
// keyboard. It reports whether the key was used; if not, it is the front end's.
// The system's repeats of a held key go to [Input.KeyRepeat].
func (i *Input) KeyDown(typed, place game.Key) bool {
	i.hearKey(typed, place)
	used := i.guarded(guard.Input{Key: typed}, func() bool { return i.key(typed, place) })
	i.answer, i.pageKey = guard.Tap, ""
	if used {
		return true
	}
	i.pageKey, i.pageKeyScreen = keyID(typed, place), i.display.screenID()
	if guard.PressesButton(typed) {
		i.answer = guard.ButtonKeys
	}
	return false
}

// hearKey precedes any key. One that is typed into a form may come from the screen's own keyboard.
func (i *Input) hearKey(typed, place game.Key) {
	i.guard.hearKey(typed, place)
	prompt, open := i.dialogs.Prompt()
	if i.display.surface.HasKeys() || typed.IsPad() || open && len(prompt.Fields) > 0 {
		return
	}
	i.display.surface.KeyPressed = true
	i.display.Current().Invalidate()
	i.messages.Report(NewStatus)
}

// PageKey takes a key that is not for the game, such as an arrow on a slider, and
// reports whether the front end must ignore it. A shortcut, a modifier or Tab types "".
func (i *Input) PageKey(typed, place game.Key) (refused bool) {
	i.guard.Prolong()
	if place == "Tab" { // moving the focus shows that the player is looking
		i.guard.endStrays()
		i.guard.refuses(guard.Input{Key: place})
	}
	if typed == "" {
		return i.guard.Inactive()
	}
	i.hearKey(typed, place)
	i.pageKey, i.pageKeyScreen = keyID(typed, place), i.display.screenID()
	return i.guard.Inactive() || i.guard.stopsKey(typed, place)
}

// KeyRepeat takes the system's repeat of a held key, and reports whether the front
// end must ignore it. The game times its own repeats, so only the front end's keys
// may repeat, and only on the screen where they went down. Enter never repeats.
func (i *Input) KeyRepeat(typed, place game.Key) (refused bool) {
	i.guard.Prolong()
	return i.guard.Inactive() || typed == "Enter" || keyID(typed, place) != i.pageKey || i.display.screenID() != i.pageKeyScreen
}

func (i *Input) key(typed, place game.Key) bool {
	s := i.display.Current()
	if !i.dialogs.Empty() {
		s.Invalidate()
		return i.guard.stopsKey(typed, place) || i.dialogs.Key(typed, place)
	}
	action := i.player.Settings.Keys.Find(typed, place, i.display.surface.Terminal)
	typed = typed.Latin(place)
	switch phase := i.display.Phase(); {
	case s.Mode.Watched() && typed == "Esc", s.Replay() != nil && (typed == "q" || typed == "PadB"):
		i.viewer.Stop()
	case s.Mode == game.ModeReplay && (typed == "r" || typed == "PadY"):
		i.Menu.Show(game.ReviewPage)
	case s.Replay() != nil:
		i.messages.Report(NewStatus)
		return s.Replay().Key(typed)
	case typed == "Esc" && !s.Covered():
		i.Menu.Show(game.MenuPage)
	case s.Covered() && action == nil:
		s.Input(game.Input{Event: game.Type, Key: typed})
	case s.Covered():
		s.Keys.Press(keyID(typed, place), action)
	case phase == game.Paused && (begins(typed) || typed == "Space"):
		i.Begin()
	case phase != game.InPlay && begins(typed) && (!s.Holding() || s.Mode.Watched()):
		i.Begin()
	case action != nil:
		i.press(keyID(typed, place), action)
	default:
		i.messages.Report(NewStatus) // the mark may change
		i.deliver(game.Input{Event: game.Type, Key: typed})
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
func (i *Input) KeyUp(typed, place game.Key) {
	i.display.Current().Keys.Release(keyID(typed, place))
	i.update()
}

// Tap takes a key from a terminal, which reports no releases.
func (i *Input) Tap(typed game.Key) bool {
	defer i.KeyUp(typed, "")
	return i.KeyDown(typed, "")
}

// Touch takes an action's own button going down or up.
func (i *Input) Touch(name string, down bool) {
	id := game.Key("touch " + name)
	index := slices.IndexFunc(i.game.Actions, func(a game.Action) bool { return a.Name == name })
	if !down || index < 0 {
		i.KeyUp(id, "")
		return
	}
	i.guarded(guard.Input{Key: id}, func() bool {
		switch action := &i.game.Actions[index]; {
		case !i.dialogs.Empty():
		case i.display.Dimmed() && !isArcades(name) && !action.InPause:
			i.own.Resume()
		default:
			i.press(id, action)
		}
		return true
	})
}

// Point takes a Click, Hover, Drag, Zoom or Adjust. Positions are in the
// picture's pixels, or in a terminal in the grid's cells.
func (i *Input) Point(in game.Input) {
	if in.Event != game.Hover {
		i.messages.Report(NewStatus) // the controls may move
	}
	switch {
	case in.Event == game.Click || in.Event == game.Dwell:
		i.guarded(guard.Tap, func() bool { i.click(in); return true })
	case i.dialogs.Empty():
		if in.Event != game.Hover {
			i.intro.heard()
		}
		i.deliver(in)
		i.update()
	}
}

func (i *Input) click(in game.Input) {
	switch s := i.display.Current(); {
	case !i.dialogs.Empty():
	case i.display.Dimmed() || s.Allows().Input == session.Leaves:
		i.Begin()
	case s.Mode == game.ModeDemo:
		i.viewer.Stop()
	default:
		i.deliver(in)
	}
}

// Offer gives the view a file that the player picked or dropped. It gets through
// a pause and any dialog, since reaching for a file takes the focus from the game.
func (i *Input) Offer(name string, data []byte) {
	if i.game.Files() == (game.FileKind{}) {
		return
	}
	i.viewer.Stop()
	i.wake()
	i.display.own.Input(game.Input{Event: game.File, Name: name, Data: data})
	i.update()
}

func isArcades(action string) bool {
	return action == game.PauseAction || action == game.HelpAction || action == game.KeysAction || action == game.QuitAction
}

func (i *Input) press(id game.Key, action *game.Action) {
	i.messages.Report(NewStatus) // the controls may move
	switch s := i.display.Current(); {
	case action.Name == game.QuitAction && s.Mode.Watched():
		i.viewer.Stop()
	case s.Allows().Input == session.Looks && (s.Replay() != nil || !action.InDemo):
	case action.Name == game.PauseAction && i.display.Phase() == game.Paused:
		i.own.Resume()
	case action.Name == game.PauseAction:
		i.Menu.Show(game.MenuPage)
	case action.Name == game.HelpAction:
		i.Menu.Show(game.HelpPage)
	case action.Name == game.KeysAction:
		i.Menu.Show(game.KeysPage)
	case action.Name == game.QuitAction:
		i.Menu.AskToEnd()
	case s.Allows().Input == session.Leaves:
		i.viewer.Stop()
	case s.Phase() != game.Paused || action.InPause || s.Covered():
		s.Keys.Press(id, action)
	}
}

// deliver takes input that is not an action.
func (i *Input) deliver(in game.Input) {
	switch s := i.display.Current(); {
	case i.display.Dimmed() && in.Event != game.Adjust:
	case s.Allows().Input == session.Leaves:
		if in.Skips() {
			i.viewer.Stop()
		}
	case s.Replay() != nil && in.Event == game.Adjust:
		s.Replay().Adjust(in.Action, in.Value)
	case s.Allows().Input == session.Steers, in.Event == game.Drag, in.Event == game.Zoom:
		s.Input(in)
	}
}
