package mines

import "arcade/internal/game"

var _ game.Measurer = (*rules)(nil)

// Measures implements [game.Measurer]. docs/manuals.md says what each one means.
func (r *rules) Measures() []game.Measure {
	return []game.Measure{
		game.Amount("right_flags", r.rightFlags),
		game.Amount("wrong_flags", r.mines-r.flagsLeft-r.rightFlags),
	}
}
