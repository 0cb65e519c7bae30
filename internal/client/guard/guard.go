// Package guard keeps input from landing on a screen that it was not meant for.
//
// There are two rules. A [Run] or a [TapRun] limits what the input after a game's ending can do,
// and a [Guard] applies the other. When the screen changes, the input that belonged to the old
// screen is ignored until it has stopped for a moment. After a game ends by itself,
// for example, that is all input. After Enter opens a dialog, it is only Enter.
//
// This package is linked into wasm, and so leaves out fmt, os and time.
package guard

import "arcade/internal/game"

// An Input is a key or a tap.
type Input struct {
	Key  game.Key
	X, Y int // where a tap landed, in CSS pixels, if that is known
}

var (
	// Tap is a click or a tap whose place is not known.
	Tap = Input{Key: "tap"}
	// Everything stands for all input.
	Everything = Input{Key: "everything"}
	// ButtonKeys stands for all keys for which [PressesButton] is true.
	ButtonKeys = Input{Key: "button keys"}
)

// TapAt returns a click or a tap at a place.
func TapAt(x, y int) Input { return Input{Tap.Key, x, y} }

// PressesButton reports whether a key presses a dialog's button.
func PressesButton(key game.Key) bool { return key == "Enter" || key == "Space" || key == "PadA" }

// sameSpot is how far apart two taps can be, in CSS pixels, and still count as the same input.
const sameSpot = 32

func (in Input) includes(other Input) bool {
	switch in {
	case Everything:
		return true
	case ButtonKeys:
		return PressesButton(other.Key)
	}
	dx, dy := in.X-other.X, in.Y-other.Y
	return in.Key == other.Key && dx*dx+dy*dy < sameSpot*sameSpot
}

// A Guard applies the rule. Its zero value refuses nothing.
type Guard struct {
	ignored Input
	until   game.Millis
	rest    game.Millis
}

// Ignore refuses an input until a clock time, and after that until the input has
// stopped for the length of rest. It replaces what the guard ignored before.
func (g *Guard) Ignore(in Input, until, rest game.Millis) { *g = Guard{in, until, rest} }

// Refuses takes an input, and reports whether it must be ignored. Any other input
// shows that the player has seen the new screen, and so ends the wait.
func (g *Guard) Refuses(in Input, now game.Millis) bool {
	if now >= g.until || !g.ignored.includes(in) {
		*g = Guard{}
		return false
	}
	g.until = max(g.until, now+g.rest)
	return true
}

// Until returns the clock time at which the wait ends, if no more input comes.
func (g *Guard) Until() game.Millis { return g.until }
