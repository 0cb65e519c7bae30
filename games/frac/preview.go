package frac

import (
	"arcade/internal/game"
	"arcade/internal/screen"
)

// Preview shows the well alone, from its floor up as far as there is room. Without half blocks
// it shows the well from above.
func (v *view) Preview(g *screen.Grid, surface game.Surface) {
	d := drawer{view: v, Grid: g, wide: 2, tall: 1}
	if !surface.HasHalfBlocks() {
		g.Reset(2*wellSide*d.wide+2, wellHeight+2, plain)
		d.plan(0)
		return
	}
	cube := solidSize(surface.Width, surface.Height)
	width, pixels := cube.extent()
	rows := (pixels + 1) / 2
	g.Reset(width, min(rows, surface.Height), plain)
	d.solidWell(0, g.Height-rows, cube)
}
