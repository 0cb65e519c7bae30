package maze

import (
	"arcade/internal/game"
	"arcade/internal/screen"
)

// Preview shows the corridor with a half block for each of the ZX81's cells. Rex's own pixels are
// half as large as those cells, so a picture of him from further away stands in for each.
func (v *view) Preview(g *screen.Grid, surface game.Surface) {
	g.Reset(viewWidth, pictureHeight, bright)
	c := corridor{pictureGrid: pictureGrid{grid: g, surface: surface, width: viewWidth, wide: 1, rows: pictureHeight}}
	now := v.rules.chase
	if !surface.HasHalfBlocks() {
		c.draw(v.rules.maze, now)
		return
	}
	rexRows := 0
	if ahead := now.player.sees(v.rules.maze, now.rex.at); v.scene == lunge || v.scene == jaws {
		rexRows = pictureHeight
	} else if ahead > 0 {
		rexRows = len(rexWalking[2*(sight-ahead)])
	}
	now.rex.at = now.player.at // which leaves him out of the corridor
	c.draw(v.rules.maze, now)

	var walls [viewHeight][viewWidth]screen.Color
	for y := range walls {
		for x := range walls[y] {
			walls[y][x] = wallColor(g.At(x, y).Rune)
		}
	}
	scale := max(min(surface.Width/viewWidth, 2*surface.Height/viewHeight), 1)
	g.Reset(scale*viewWidth, (scale*viewHeight+1)/2, bright)
	pixels := screen.Halves{Grid: g}
	for y := range walls {
		for x, color := range walls[y] {
			pixels.Fill(x*scale, y*scale, scale, scale, color)
		}
	}
	if rexRows > 0 {
		drawSmallRex(pixels, rexRows*scale)
	}
}

func wallColor(r rune) screen.Color {
	switch r {
	case ' ':
		return glass
	case solid:
		return glow
	}
	return glass.Mix(glow, 50)
}

// drawSmallRex draws in the middle the largest picture of Rex that is at most so many pixels tall.
func drawSmallRex(pixels screen.Halves, most int) {
	rex := rexWalking[0]
	for _, picture := range rexWalking {
		if 2*len(picture) <= most {
			rex = picture
		}
	}
	left, top := pixels.Grid.Width/2-rex.width(), pixels.Grid.Height-len(rex)
	for y, blocks := range rex {
		for x, block := range blocks {
			for quarter := 0; quarter < 4 && block != transparent; quarter++ {
				color := glass
				if quarters(block)>>quarter&1 != 0 {
					color = phosphor
				}
				pixels.Set(left+2*x+quarter%2, top+2*y+quarter/2, color)
			}
		}
	}
}
