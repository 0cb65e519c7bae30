package game

import "arcade/internal/screen"

// A View shows a game to one viewer. It owns the state that is not in the record: the
// cursor, the camera, animations and advice. It may read the rules freely, but changes
// them only through [Host.Play].
//
// A view may also be a [Previewer], a [MenuMaker], a [Controller], a [Repeater] or [Narrated].
type View interface {
	// During a pause, Input receives only [File], [Adjust] and the actions that are InPause.
	// Before and after play, Enter and the gamepad's A begin a game instead of reaching Input,
	// unless the view is calling [Pace.Hold].
	Input(Input)
	// Update is called after every input, move, step and change of phase, and
	// at the time that it last asked for. A redraw follows.
	Update(*Pace)
	// Draw resets the grid to a size of its choice and draws on it, without allocating. In a
	// terminal, that size must fit the surface, which is at least 80x24. The arcade may cover
	// the last row, except during play. Draw must not keep the grid, because it may be used
	// for another player next.
	Draw(*screen.Grid, Surface)
	// Paint resets the canvas to a size of its choice and draws on it, without allocating.
	// The picture is then scaled to fit the surface. A view that has only characters
	// prints its grid with [screen.Canvas.Print].
	//
	// A browser calls only Paint, and so the linker leaves the terminal's drawing out of the
	// wasm module. Code that ships there must not call Draw through this interface.
	Paint(*screen.Canvas, Surface)
}

// A Previewer is a [View] with a picture for the lobby of a small terminal, where the demo has
// less room than Draw needs. The lobby shows the middle of any other view's grid.
type Previewer interface {
	// Preview resets the grid to a size of its choice and draws on it. The surface is at least
	// 38x9. Of a larger grid, only the middle is shown.
	Preview(*screen.Grid, Surface)
}

// A MenuMaker is a [View] with tables or buttons of its own for the menu.
type MenuMaker interface {
	Menu() ([]Table, []Button)
}

// A PauseCharger is the [View] of a game in which a pause can cost points.
type PauseCharger interface {
	// PauseCost returns the points that the next pause will cost.
	PauseCost() int
}

// A Controller is a [View] with switches or sliders, which a browser shows
// below the game. Each needs an action too, for terminals and gamepads.
type Controller interface {
	Controls() []Control
}

// A Control is a switch, if it has Choices, and otherwise a slider.
type Control struct {
	Name, Label string
	Choices     []string
	Min, Max    int
	Value       int // of a switch, the index of its choice
	// Steps shows a number as minus and plus around its Text, and not as a slider.
	Steps bool
	Text  string
	// Folded hides the control until the player presses a button to show it.
	Folded bool
}

// A Repeater is a [View] that sets how soon and how fast a held action repeats.
type Repeater interface {
	RepeatRate() (delay, interval Millis)
}

// A Surface describes what a view is drawn on, and played with.
type Surface struct {
	// Width and Height are the available space, in cells for a terminal and in CSS pixels for
	// a browser.
	Width, Height int
	// Density is the number of device pixels to a CSS pixel.
	Density float64
	// Terminal says that the view is in a terminal. Cells there are twice as tall as they are
	// wide, and the view cannot tell whether a key is being held down.
	Terminal   bool
	ASCII      bool // other characters are replaced with what looks most like them
	Mono       bool // colours are not shown
	Touch      bool // the player has the touch pad, and perhaps no keyboard
	KeyPressed bool // a key has been pressed, which shows that a touch screen has a keyboard too
	Calm       bool // the player asked for less motion and flashing
	Plain      bool // the picture is for a manual, and leaves out decoration that makes its file large
	Words      bool // the player types commands and reads sentences; see [Narrator]
}

// HasHalfBlocks reports whether a view can draw pictures in coloured half blocks.
func (s Surface) HasHalfBlocks() bool { return s.Terminal && !s.ASCII && !s.Mono }

// HasKeys reports whether the player should be shown key bindings.
func (s Surface) HasKeys() bool { return !s.Words && (!s.Touch || s.KeyPressed) }
