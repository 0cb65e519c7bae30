package mahjongg

import (
	"fmt"
	"testing"

	"arcade/games/mahjongg/layout"
	"arcade/games/mahjongg/tile"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/screen"
)

// What windows of 80x23, 120x40 and 200x55 leave to a game.
var (
	smallTerminal  = game.Surface{Width: 80, Height: 23, Terminal: true}
	mediumTerminal = game.Surface{Width: 120, Height: 39, Terminal: true}
	largeTerminal  = game.Surface{Width: 200, Height: 54, Terminal: true}
)

func plain(s game.Surface) game.Surface {
	s.ASCII, s.Mono = true, true
	return s
}

func TestTheScreensOfEachWindow(t *testing.T) {
	for name, surface := range map[string]game.Surface{
		"80x23-plain": plain(smallTerminal), "120x40-plain": plain(mediumTerminal), "200x55-plain": plain(largeTerminal),
		"80x23": smallTerminal, "120x40": mediumTerminal, "200x55": largeTerminal,
	} {
		p, _ := observe(t, surface, 1, nil)
		p.Assume(nil, asTheOriginal)
		write(p, "i6 k2 ")
		gametest.Golden(t, "board-"+name, p.Screen())
		if g := p.Grid(); g.Width > surface.Width || g.Height > surface.Height || 10*g.Width < 9*surface.Width || 10*g.Height < 9*surface.Height {
			t.Errorf("at %s the game takes %dx%d", name, g.Width, g.Height)
		}
	}
	p := gametest.NewPlayer(t, Game, plain(smallTerminal), player.Memory{})
	gametest.Golden(t, "title-80x23", p.Screen())
	p.Type("l", "Down", "Down")
	gametest.Golden(t, "layouts-80x23", p.Screen())
	p.MustStart(1, game.Values{layoutOption: "pagoda"})
	gametest.Golden(t, "scrolling-80x23", p.Screen())
}

func TestFacesAreAlikeExactlyWhenTheyMatchAtEverySize(t *testing.T) {
	var l look
	l.choose(Game.Preferences.Defaults(), smallTerminal)
	for _, size := range [][2]int{{5, 2}, {7, 4}, {13, 6}, {19, 11}} {
		for _, surface := range []game.Surface{smallTerminal, plain(smallTerminal)} {
			kinds := map[string]int{}
			for number := layout.Tile(1); number <= tile.Count; number++ {
				var g screen.Grid
				g.Reset(size[0], size[1]-1, l.plain) // without the bottom side, where a picture's label is
				gridPainter{&g, surface, &l, tile.Standard()}.block(0, 0, block{tile: number, width: size[0], height: size[1]})
				face := ""
				for y := range g.Height {
					face += fmt.Sprint(g.Row(y))
				}
				if kind, seen := kinds[face]; seen && kind != number.Kind() {
					t.Errorf("at %v, tile %d looks like another kind", size, number)
				}
				kinds[face] = number.Kind()
			}
			gametest.Expect(t, "the different faces", len(kinds), layout.Kinds)
		}
	}
}

func TestHalfTheLayoutsFit80x23Whole(t *testing.T) {
	whole := 0
	for _, l := range layout.Builtin() {
		p, v := observe(t, smallTerminal, 1, game.Values{layoutOption: l.ID})
		p.Grid()
		if inside(v.projection.bounds(), v.projection.window) {
			whole++
		}
	}
	if 2*whole < len(layout.Builtin()) {
		t.Errorf("%d do", whole)
	}
}

func TestAScrollingBoardFollowsTheCursorTheKeysAndTheWheel(t *testing.T) {
	p, v := observe(t, smallTerminal, 1, game.Values{layoutOption: "pagoda"})
	for range 60 {
		p.Tap("Right")
		p.Grid()
		if !inside(v.projection.outline(v.cursor.place), v.projection.window) {
			t.Fatalf("the cursor is out of sight at %s", v.rules.board.Name(v.cursor.place))
		}
	}
	p.Type("PageUp", "PageUp")
	gametest.Expect(t, "more above and below", [2]bool{p.Sees("PgUp"), p.Sees("PgDn")}, [2]bool{false, true})
	p.ClickOn("PgDn", game.Left)
	gametest.Expect(t, "more above, a page down", p.Sees("PgUp"), true)
	for range 10 {
		p.Point(game.Input{Event: game.Zoom, Scale: 0.8})
	}
	gametest.Expect(t, "more below, after the wheel", p.Sees("PgDn"), false)
	if hidden := middleOf(v, v.rules.board.Name(0), game.Click); hidden.Y < v.projection.window.y && v.projection.placeAt(&v.rules.board, hidden) != nowhere {
		t.Error("a tile that is scrolled away can be clicked")
	}
}
