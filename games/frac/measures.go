package frac

import "arcade/internal/game"

var _ game.Measurer = (*rules)(nil)

// Measures implements [game.Measurer]. docs/manuals.md says what each one means.
func (r *rules) Measures() []game.Measure {
	holes := 0
	for _, l := range r.well.holes() {
		holes += l.count()
	}
	return []game.Measure{
		game.Amount("holes", holes),
		game.Amount("height", r.well.height()),
		game.Amount("last_clear", r.lastClear.layers),
	}
}
