package cabinet

import "arcade/internal/game"

// Demo shows the autoplayer, to the end of its game.
func (v *viewer) Demo() {
	v.demo(game.ModeDemo)
	v.d.refresh()
}

// Accepts reports whether a click on the dialog on top counts: not while it is
// inactive, nor as the second of a double click that opened it.
func (r *router) Accepts() bool {
	return !r.guarded(clickID, func() bool { return false })
}
