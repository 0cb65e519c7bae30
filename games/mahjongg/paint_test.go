package mahjongg

import (
	"slices"
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/screen"
)

func TestTheScreenInPlainASCII(t *testing.T) {
	p := begin(t, 1, nil)
	p.Assume(nil, asTheOriginal)
	write(p, "i6 k2 ")
	gametest.Golden(t, "confirming", p.Screen())
}

func TestABlockedTileNeverLightsUp(t *testing.T) {
	for _, surface := range []game.Surface{gametest.Terminal, gametest.PlainTerminal, gametest.Laptop} {
		p, v := observe(t, surface, 1, nil)
		// The upper half has the board, and none of the notes.
		picture := func() (cells []screen.Cell) {
			if !surface.Terminal {
				for _, ink := range p.Canvas().Pix[:len(p.Canvas().Pix)/2] {
					cells = append(cells, screen.Cell{Rune: rune(ink)})
				}
				return cells
			}
			for y := range 12 {
				cells = append(cells, p.Grid().Row(y)...)
			}
			return cells
		}
		before := picture()
		for _, event := range []game.Event{game.Hover, game.Click} {
			p.Point(middleOf(v, "C1", event))
			if !slices.Equal(picture(), before) {
				t.Errorf("on %+v, the blocked C1 changed", surface)
			}
		}
		p.Point(middleOf(v, "B1", game.Hover))
		if slices.Equal(picture(), before) {
			t.Errorf("on %+v, the free B1 did not change", surface)
		}
	}
}

func TestAPhoneZoomsAndPansToEitherEnd(t *testing.T) {
	p, v := observe(t, gametest.Phone, 1, nil)
	whole := p.Canvas().Width
	p.Point(game.Input{Event: game.Zoom, Scale: 1.5})
	for stack, dx := range map[string]int{"A5": 1000, "O5": -1000} {
		p.Point(game.Input{Event: game.Drag, DX: dx})
		if c, at := p.Canvas(), middleOf(v, stack, game.Click); c.Width > whole*2/3 || at.X < pitch/2 || at.X > c.Width-pitch/2 {
			t.Errorf("the picture went from %d to %d wide, with %s at %d", whole, c.Width, stack, at.X)
		}
	}
}

func BenchmarkPaint(b *testing.B) {
	for name, surface := range map[string]game.Surface{"laptop": gametest.Laptop, "upright": gametest.Upright} {
		b.Run(name, func(b *testing.B) {
			p := gametest.Start(b, Game, surface, 1, nil)
			for b.Loop() {
				p.Canvas()
			}
		})
	}
}
