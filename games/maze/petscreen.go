package maze

import (
	"arcade/internal/game"
	"arcade/internal/screen"
)

// mostStretch is how much taller than wide the dots may be drawn, to use an upright phone's height.
const mostStretch = 1.5

// A petScreen paints a view's grid as the PET's screen would show it.
type petScreen struct {
	grid screen.Grid
	// center is the x of the middle of the picture as it was last drawn, in the
	// units of a click.
	center int
}

func (t *petScreen) paint(c *screen.Canvas, draw func(*screen.Grid, game.Surface), surface game.Surface) {
	draw(&t.grid, surface)
	c.Print(&t.grid)
	t.overline(c)
	t.center *= screen.GlyphSize
	switch {
	case t.grid.Width > petWidth:
		c.Stretch = 2 // twice the columns on the same glass
	case upright(surface):
		toFill := float64(surface.Height*c.Width) / float64(max(surface.Width, 1)*c.Height)
		c.Stretch = max(1, min(toFill, mostStretch))
	}
}

// overline lights the row of dots above inverse words. The font's capitals
// reach the top of their cells, and would otherwise run into the dark.
func (t *petScreen) overline(c *screen.Canvas) {
	for y := range t.grid.Height {
		for x, cell := range t.grid.Row(y) {
			if cell.Style == inverse {
				c.Fill(x*screen.GlyphSize, y*screen.GlyphSize-1, screen.GlyphSize, 1, c.Ink(cell.Fg))
			}
		}
	}
}

func (t *petScreen) leftOfCenter(x int) bool { return x < t.center }
