package guard

import "arcade/internal/game"

// Silence is longer than any gap between the keys of somebody who has not noticed that their game has ended.
const Silence game.Millis = 1500

// A Run is the stray keys that follow an ending. It lasts for as long as all input is the game's
// own keys, Enter and Space, with no [Silence] between them.
//
// Within a run, a key may press only a dialog's first button, and only if that button is
// harmless. No field takes any key, and no key begins a game. The zero value is a run that has ended.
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

// A TapRun is the taps of a game, for as long as they go on with no [Silence] between them.
// It remembers several spots, because a player may alternate between the buttons of a pad.
type TapRun struct {
	spots []Input // of the latest taps in play
	until game.Millis
}

// Play takes a tap that was made in play.
func (r *TapRun) Play(tap Input, now game.Millis) {
	const remembered = 32
	r.spots = append(r.spots[max(len(r.spots)-remembered+1, 0):], tap)
	r.until = now + Silence
}

// Continues takes any other tap, and reports whether it belongs to the run. One that does not ends the run.
func (r *TapRun) Continues(tap Input, now game.Millis) bool {
	for _, spot := range r.spots {
		if now < r.until && spot.includes(tap) {
			r.until = now + Silence
			return true
		}
	}
	*r = TapRun{}
	return false
}
