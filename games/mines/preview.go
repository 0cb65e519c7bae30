package mines

import (
	"arcade/internal/game"
	"arcade/internal/screen"
)

// Preview shows as many layers as there is room for, and no words.
func (v *view) Preview(g *screen.Grid, surface game.Surface) {
	f, l := &v.flat, &v.flat.layers
	l.open(f.viewport.shown(), f.viewport.camera.bearings())
	l.arrange(point{surface.Width, surface.Height}, surface.Height)
	g.Reset(l.across*l.panel().x, l.down()*l.panel().y, plain)
	l.cover(g, point{})
	f.drawLayers(g, surface, point{})
}
