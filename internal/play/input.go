package play

import (
	"slices"

	"arcade/internal/game"
	"arcade/internal/screen"
)

// How a held action repeats, unless the view is a [game.Repeater].
const (
	repeatDelay    game.Millis = 220
	repeatInterval game.Millis = 70
)

// A heldKey is a key or touch button that is down. The cabinet times repeats
// itself, since the system's own delay makes movement lag.
type heldKey struct {
	id     game.Key
	action *game.Action
	repeat game.Millis // when next, or Never
}

// KeyDown takes a key as what it typed and, if known, its place on the
// keyboard. It reports whether the key was used; if not, it is the front end's.
// The system's repeats of a held key should not be passed on.
func (c *Cabinet) KeyDown(typed, place game.Key) bool {
	defer c.refresh()
	c.wake()
	if c.dialogs.top() != nil {
		return c.dialogKey(typed, place)
	}
	action := c.habits.keys.find(typed, place, c.config.Surface.Terminal)
	switch phase := c.Phase(); {
	case typed == "Esc" && c.Demo():
		c.stopWatching()
	case c.tape() != nil:
		return c.tapeKey(typed)
	case typed == "Esc":
		c.Show(game.MenuPage)
	case phase == game.Paused && (begins(typed) || typed == "Space"):
		c.Begin()
	case phase != game.InPlay && begins(typed) && (!c.hold || c.Demo()):
		c.Begin()
	case action != nil:
		c.press(keyID(typed, place), action)
	default:
		c.deliver(game.Input{Event: game.Type, Key: typed})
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
func (c *Cabinet) KeyUp(typed, place game.Key) {
	c.release(keyID(typed, place))
	c.refresh()
}

// Tap takes a key from a terminal, which reports no releases.
func (c *Cabinet) Tap(typed game.Key) bool {
	defer c.KeyUp(typed, "")
	return c.KeyDown(typed, "")
}

// Touch takes an action's own button going down or up.
func (c *Cabinet) Touch(name string, down bool) {
	defer c.refresh()
	c.wake()
	id := game.Key("touch " + name)
	i := slices.IndexFunc(c.game.Actions, func(a game.Action) bool { return a.Name == name })
	switch {
	case !down:
		c.release(id)
	case i >= 0 && c.dialogs.top() == nil:
		if c.Phase() == game.Paused && !isArcades(name) {
			c.resume()
		}
		c.press(id, &c.game.Actions[i])
	}
}

// Point takes a Click, Hover, Drag, Zoom or Adjust. Positions are in the
// picture's pixels, or in a terminal in the grid's cells.
func (c *Cabinet) Point(in game.Input) {
	defer c.refresh()
	if c.dialogs.top() != nil {
		return
	}
	if _, paints := c.view.(game.Painter); !paints && !c.config.Surface.Terminal {
		in.X, in.Y = in.X/screen.GlyphSize, in.Y/screen.GlyphSize
	}
	if in.Event == game.Click {
		c.wake()
		if c.Phase() == game.Paused || c.Demo() && !c.chosen {
			c.Begin()
			return
		}
	}
	c.deliver(in)
	if in.Event != game.Hover {
		c.news |= NewStatus // the controls may have moved
	}
}

func isArcades(action string) bool {
	return action == game.PauseAction || action == game.HelpAction || action == game.KeysAction || action == game.QuitAction
}

func (c *Cabinet) press(id game.Key, action *game.Action) {
	c.news |= NewStatus // the controls may move
	switch {
	case action.Name == game.QuitAction && c.Demo():
		c.stopWatching()
	case c.tape() != nil:
	case c.Demo() && c.chosen && !action.InDemo:
	case action.Name == game.PauseAction && c.Phase() == game.Paused:
		c.resume()
	case action.Name == game.PauseAction:
		c.Show(game.MenuPage)
	case action.Name == game.HelpAction:
		c.Show(game.HelpPage)
	case action.Name == game.KeysAction:
		c.Show(game.KeysPage)
	case action.Name == game.QuitAction:
		c.askToQuit()
	case c.phase != game.Paused:
		c.release(id)
		key := heldKey{id, action, game.Never}
		if action.Repeats {
			delay, _ := c.repeatRate()
			key.repeat = c.clock + delay
		}
		c.held = append(c.held, key)
		c.deliver(game.Input{Event: game.Press, Action: action.Name})
	}
}

func (c *Cabinet) release(id game.Key) {
	i := slices.IndexFunc(c.held, func(key heldKey) bool { return key.id == id })
	if i < 0 {
		return
	}
	action := c.held[i].action
	c.held = slices.Delete(c.held, i, i+1)
	if !c.isHeld(action.Name) {
		c.deliver(game.Input{Event: game.Release, Action: action.Name})
	}
}

func (c *Cabinet) releaseAll() {
	for len(c.held) > 0 {
		c.release(c.held[0].id)
	}
}

func (c *Cabinet) isHeld(action string) bool {
	return slices.ContainsFunc(c.held, func(key heldKey) bool { return key.action.Name == action })
}

func (c *Cabinet) repeatRate() (delay, interval game.Millis) {
	if view, ok := c.view.(game.Repeater); ok {
		return view.RepeatRate()
	}
	return repeatDelay, repeatInterval
}

// repeatHeld repeats each held action at most once, so repeats never pile up.
func (c *Cabinet) repeatHeld() {
	for i := 0; i < len(c.held); i++ { // the view may release keys on the way
		if key := &c.held[i]; c.clock >= key.repeat {
			_, interval := c.repeatRate()
			key.repeat = max(key.repeat+interval, c.clock+interval/2)
			c.deliver(game.Input{Event: game.Repeat, Action: key.action.Name})
			c.news |= NewStatus
		}
	}
}

func (c *Cabinet) deliver(in game.Input) {
	switch {
	case c.phase == game.Paused:
	case c.Demo() && !c.chosen:
		if in.Skips() {
			c.stopWatching()
		}
	case c.tape() != nil && in.Event == game.Adjust:
		c.adjustTape(in.Action, in.Value)
	case c.Demo() && in.Action == "" && in.Event != game.Drag && in.Event != game.Zoom:
	default:
		nested := c.inView
		c.inView = true
		c.view.Input(in)
		c.inView, c.stale = nested, true
	}
}
