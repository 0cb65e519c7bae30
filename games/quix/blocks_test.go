package quix

import (
	"strings"
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/screen"
)

func TestALargeColourTerminalHasHalfBlocksUnlessThePlayerWantsTheOriginal(t *testing.T) {
	large := game.Surface{Width: 200, Height: 54, Terminal: true}
	mono := large
	mono.Mono = true
	for _, c := range []struct {
		name       string
		surface    game.Surface
		original   string
		halfBlocks bool
	}{{"colour", large, game.Off, true}, {"as the original", large, game.On, false}, {"no colour", mono, game.Off, false}} {
		p := gametest.Start(t, Game, c.surface, 1, nil)
		p.Prefer(game.Values{game.Original.Name: c.original})
		p.Pass(500)
		if shown := p.Screen(); strings.Contains(shown, "▀") != c.halfBlocks || strings.Contains(shown, "QQQ") == c.halfBlocks {
			t.Errorf("%s:\n%s", c.name, shown)
		}
	}
}

func TestThePreviewHasAPixelForEveryCell(t *testing.T) {
	var v *view
	gametest.Start(t, gametest.Observe(Game, &v), game.Surface{Width: 80, Height: 24, Terminal: true}, 1, nil)
	var g screen.Grid
	v.Preview(&g, game.Surface{Width: 40, Height: 12, Terminal: true})
	if g.Width != width || g.Height != height/2 {
		t.Fatalf("the preview is %dx%d", g.Width, g.Height)
	}
	at := v.rules.player.at // on the bottom edge, which is the lower half of the last row
	if got, want := g.At(at.x-1, g.Height-1), (screen.Cell{Rune: '▄', Style: screen.Style{Fg: screen.White, Bg: night}}); got != want {
		t.Errorf("the player is %+v", got)
	}
}
