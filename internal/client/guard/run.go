package guard

import "arcade/internal/game"

// Silence is longer than any gap between the keys of somebody who has not noticed that their game has ended.
const Silence game.Millis = 1500

// A Run is the stray keys that follow an ending. It lasts for as long as all input is the game's
// own keys, Enter and Space, with no [Silence] between them. It goes on into the next game.
//
// Within a run, a key may press only a dialog's first button, and only if that button is
// harmless. No field takes any key. The zero value is a run that has ended.
type Run struct {
	until game.Millis
	keyed bool // it has had a key
}

// Begin follows an ending.
func (r *Run) Begin(now game.Millis) { *r = Run{until: now + Silence} }

// End follows input that shows that the player is looking, such as a tap.
func (r *Run) End() { *r = Run{} }

// Hear takes one of the keys that a run is made of.
func (r *Run) Hear(now game.Millis) {
	if now < r.until {
		*r = Run{until: now + Silence, keyed: true}
	}
}

// Active reports whether the last input was a key of the run.
func (r *Run) Active(now game.Millis) bool { return r.keyed && now < r.until }
