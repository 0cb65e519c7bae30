package quix

import "arcade/internal/game"

var _ game.Measurer = (*rules)(nil)

// Measures implements [game.Measurer]. docs/manuals.md says what each one means.
func (r *rules) Measures() []game.Measure {
	return []game.Measure{
		game.Amount("line", len(r.player.trail)),
		game.Amount("deaths", r.lastDeath.number),
		game.Fact("by_qix", r.lastDeath.killer == theQix),
		game.Fact("by_sparx", r.lastDeath.killer == theSparx),
		game.Fact("by_fuse", r.lastDeath.killer == theFuse),
	}
}
