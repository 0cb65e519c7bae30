package game

import "arcade/internal/screen"

// A View is one viewer's window on a game. It owns what is not history: the
// cursor, the camera, animations and advice. It reads the rules freely and
// changes them only through [Host.Play].
//
// A view may also be a [Painter], a [MenuMaker], a [Controller] or a [Repeater].
type View interface {
	// Input is not called during a pause, but for a [File], an [Adjust] and the
	// actions that are InPause. Before and after play, unless the view holds,
	// Enter and the gamepad's A begin a game instead.
	Input(Input)
	// Update is called after every input, move, step and change of phase, and
	// at the time that it last asked for. A redraw follows.
	Update(*Pace)
	// Draw resets the grid to a size of its choice and draws on it, without
	// allocating. In a terminal that size is at most the surface's, which is
	// at least 80x24, and the arcade may cover the last row except during play.
	// The grid is lent for the call: another player may have it next.
	Draw(*screen.Grid, Surface)
}

// A Painter is a [View] that draws its own pixels where it can. The browser
// shows any other view's grid in the bitmap font.
type Painter interface {
	// Paint resets the canvas to a size of its choice and draws on it, without
	// allocating. The picture is then scaled to fit the surface.
	Paint(*screen.Canvas, Surface)
}

// A MenuMaker is a [View] with tables or buttons of its own for the menu.
type MenuMaker interface {
	Menu() ([]Table, []Button)
}

// A PauseCharger is a [View] of rules in which a pause can cost points.
type PauseCharger interface {
	// PauseCost returns those that the next one takes.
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
	// Folded keeps the control behind a button until it is asked for.
	Folded bool
}

// A Repeater is a [View] that sets how soon and how fast a held action repeats.
type Repeater interface {
	RepeatRate() (delay, interval Millis)
}

// A Surface describes what a view is drawn on, and played with.
type Surface struct {
	// Width and Height are the room there is: in cells for a terminal,
	// otherwise in CSS pixels.
	Width, Height int
	// Density is the number of device pixels to a CSS pixel.
	Density float64
	// Terminal says that cells are twice as tall as wide, not square, and that
	// no key can be seen to be held.
	Terminal bool
	ASCII    bool // other characters are replaced with what looks most like them
	Mono     bool // colours are not shown
	Touch    bool // the player has the touch pad, and perhaps no keyboard
	Calm     bool // the player asked for less motion and flashing
}
