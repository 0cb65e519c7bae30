package gametest

import (
	"slices"
	"testing"

	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/screen"
)

// checkPreview draws a demo as the lobby does, in the least and the most room that has no space for a whole game.
func checkPreview(t *testing.T, g *game.Game) {
	p := NewPlayer(t, g, game.Surface{Width: 80, Height: 23, Terminal: true}, player.Memory{})
	p.Cabinet.Viewer.Demo()
	var grid screen.Grid
	for range 20 {
		p.Pass(1000)
		view, ok := p.Cabinet.Display.Current().View.(game.Previewer)
		if !ok {
			continue
		}
		for _, size := range [][2]int{{38, 9}, {40, 15}, {79, 37}, {132, 22}} {
			for _, mono := range []bool{false, true} {
				view.Preview(&grid, game.Surface{Width: size[0], Height: size[1], Terminal: true, Mono: mono})
				if grid.Width > size[0] || isUniform(&grid) {
					t.Fatalf("in %v the preview is blank, or %d columns wide:\n%s", size, grid.Width, &grid)
				}
			}
		}
	}
}

func isUniform(g *screen.Grid) bool {
	for y := range g.Height {
		if slices.ContainsFunc(g.Row(y), func(c screen.Cell) bool { return c != g.At(0, 0) }) {
			return false
		}
	}
	return true
}
