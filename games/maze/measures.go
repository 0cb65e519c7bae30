package maze

import "arcade/internal/game"

var _ game.Measurer = (*rules)(nil)

// Measures implements [game.Measurer]. docs/manuals.md says what each one means.
func (r *rules) Measures() []game.Measure {
	next := rex{at: r.rex.at, stride: strideLength}
	next.stalk(r.maze, r.player.at, false)
	left, ahead, right := player{r.rex.at, west}.ways(r.maze)
	behind := r.open.at(r.rex.at.minus(west))
	ways := 0
	for _, open := range [...]bool{left, ahead, right, behind} {
		if open {
			ways++
		}
	}
	return []game.Measure{
		game.Amount("column", r.player.at.column),
		game.Amount("row", r.player.at.row),
		game.Amount("rex_column", r.rex.at.column),
		game.Amount("rex_row", r.rex.at.row),
		game.Amount("rex_distance", r.rex.at.minus(r.player.at).length()),
		game.Amount("rex_ways", ways),
		game.Fact("rex_stuck", !next.moving),
	}
}
