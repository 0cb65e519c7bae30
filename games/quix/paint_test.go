package quix

import (
	"slices"
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/match"
	"arcade/internal/screen"
)

func stage(width, height int, density float64) game.Surface {
	return game.Surface{Width: width, Height: height, Density: density, Touch: true}
}

func TestFieldFitsEveryStage(t *testing.T) {
	for surface, least := range map[game.Surface]float64{
		gametest.Upright: 16, gametest.SmallUpright: 12, stage(360, 588, 3): 13, stage(792, 390, 3): 15,
		stage(768, 972, 2): 22, stage(412, 863, 2.625): 17, gametest.Laptop: 24, stage(3840, 2100, 1): 80,
	} {
		l := newLayout(surface)
		shown := min(float64(surface.Width)/float64(l.width), float64(surface.Height)/float64(l.height))
		if cell := l.cells(shown); cell < least {
			t.Errorf("%+v: a cell is %.1f CSS pixels, under %v", surface, cell, least)
		}
		if l.turned != (surface.Width < surface.Height) || l.left < 0 || l.top < letter+4 || l.bottom()+3+letter > l.height {
			t.Errorf("%+v: the layout is %+v", surface, l)
		}
	}
}

func TestNoThumbPadsTakeTheRoom(t *testing.T) {
	for _, action := range Game.Actions {
		gametest.Expect(t, "zone of "+action.Name, action.Touch.Zone, "")
	}
}

func TestKeysGoTheWayThatTheyPointOnATurnedField(t *testing.T) {
	l := newLayout(gametest.Upright)
	for key, want := range map[game.Key]point{"Up": up, "Down": down, "Left": left} {
		r := quiet()
		p := playingOn(t, gametest.Upright, r)
		p.Type(key)
		p.Pass(r.interval)
		gametest.Expect(t, string(key), l.middle(r.player.at).minus(l.middle(playerStart)), vec{l.cells(float64(want.x)), l.cells(float64(want.y))})
	}
}

// stroke drags a thumb by each of the offsets in turn, a few pixels at a time, with a step after each.
func stroke(p *gametest.Player, legs ...point) {
	at := point{200, 600}
	for _, leg := range legs {
		for end := at.plus(leg); at != end; {
			way := at.toward(end)
			at = at.plus(way)
			p.Point(game.Input{Event: game.Drag, X: at.x, Y: at.y, DX: way.x, DY: way.y, Finger: true})
		}
		p.Pass(135)
	}
	p.Point(game.Input{Event: game.Lift, X: at.x, Y: at.y, Finger: true})
}

func TestOneStrokeDrawsAShape(t *testing.T) {
	r := quiet()
	p := playingOn(t, gametest.Upright, r)
	stroke(p, point{-40, 3}, point{2, -50}, point{50, -4})
	p.ExpectMoves("up", "right", "down")
	gametest.Expect(t, "score", r.score, 10)
}

func TestTapStopsAndAThumbThatSpringsBackDoesNot(t *testing.T) {
	p := playingOn(t, gametest.Upright, quiet())
	stroke(p, point{-40, 0}, point{45, 0})
	p.ExpectMoves("up")
	p.Point(game.Input{Event: game.Click})
	p.ExpectMoves("up")
	p.Point(game.Input{Event: game.Click, Finger: true})
	p.ExpectMoves("up", "stop")
}

func pixels(p *gametest.Player) []screen.Ink { return slices.Clone(p.Canvas().Pix) }

func TestStickIsDrawnUntilTheThumbLifts(t *testing.T) {
	p := playingOn(t, gametest.Upright, quiet())
	before := pixels(p)
	p.Point(game.Input{Event: game.Drag, X: 200, Y: 720, DX: 2, Finger: true})
	gametest.Expect(t, "the same under a thumb", slices.Equal(pixels(p), before), false)
	p.Point(game.Input{Event: game.Lift, Finger: true})
	gametest.Expect(t, "the same afterwards", slices.Equal(pixels(p), before), true)
}

func TestOnlyTrueGraphicsMoveBetweenSteps(t *testing.T) {
	calm := gametest.Laptop
	calm.Calm = true
	for _, c := range []struct {
		surface game.Surface
		look    string
		moves   bool
	}{{gametest.Laptop, "graphics", true}, {gametest.Laptop, "characters", false}, {calm, "graphics", false}, {gametest.Terminal, "graphics", false}} {
		p := gametest.Start(t, Game, c.surface, 1, nil)
		p.Assume(nil, game.Values{"look": c.look})
		p.Pass(3*135 + 5)
		before, wait := pixels(p), p.Wait()
		p.Pass(60)
		if moved := !c.surface.Terminal && !slices.Equal(pixels(p), before); moved != c.moves || (wait < 100) != c.moves {
			t.Errorf("%+v: moved is %v, and the next frame was in %d ms", c, moved, wait)
		}
	}
}

func TestWhatKillsIsExactlyWhatIsDrawn(t *testing.T) {
	for _, surface := range []game.Surface{gametest.Upright, gametest.Laptop} {
		p, l := gametest.Start(t, Game, surface, 3, game.Values{"qixes": "3"}), newLayout(surface)
		r := p.Match().Rules.(*rules)
		p.Pass(graceSteps * r.interval)
		for range 100 {
			p.Pass(23)
			c := p.Canvas()
			inkAt := func(at point) screen.Ink { return c.Row(int(l.middle(at).y))[int(l.middle(at).x)] }
			for y := 2; y < height; y++ {
				for at := (point{2, y}); at.x < width; at.x++ {
					ink := inkAt(at)
					if lit := ink >= rainbowHue.ink(0) && lightOf(ink) >= qixFloorLevel; lit != r.qixAt(at) {
						t.Fatalf("at %d ms, %v has ink %d, and a QIX on it is %v", p.Match().Now(), at, ink, r.qixAt(at))
					}
				}
			}
			for _, s := range r.sparx {
				if ink := inkAt(r.board.edge[s.along]); hue(ink/rampLength) != bloodHue {
					t.Fatalf("at %d ms, a spark's cell has ink %d", p.Match().Now(), ink)
				}
			}
		}
	}
}

func TestAreaPoursFullFromBelow(t *testing.T) {
	r := quiet(point{33, 3})
	p, l := playingOn(t, gametest.Laptop, r), newLayout(gametest.Laptop)
	walk(r, "llllllll"+times(21, "u"))
	full := func(y int) bool {
		at := l.middle(point{4, y})
		return lightOf(p.Canvas().Row(int(at.y))[int(at.x)]) >= patchLevel
	}
	p.Pass(r.interval + pourTime/2)
	gametest.Expect(t, "top and bottom half way", [2]bool{full(3), full(20)}, [2]bool{false, true})
	p.Pass(pourTime)
	gametest.Expect(t, "top at the end", full(3), true)
}

func TestCharactersShowEveryCellOfTheEdge(t *testing.T) {
	r := quiet()
	p, l := playingOn(t, gametest.Upright, r), newLayout(gametest.Upright)
	p.Assume(nil, game.Values{"look": "characters"})
	c := p.Canvas()
	for _, at := range r.board.edge {
		if x, y := l.corner(at); at != r.player.at && c.Palette[c.Row(y)[x]] != edgeTile.Bg {
			t.Errorf("%v is not drawn as edge", at)
		}
	}
}

// BenchmarkFrame paints an upright phone's picture, well into a level.
func BenchmarkFrame(b *testing.B) {
	for _, qixes := range []string{"1", "5", "20"} {
		b.Run("qixes="+qixes, func(b *testing.B) {
			m, _ := match.New(Game, 1, game.Values{"qixes": qixes, "men": "9"})
			m.Autoplay(8000)
			p := gametest.Enter(b, gametest.Upright, m)
			b.ReportAllocs()
			for b.Loop() {
				p.Canvas()
			}
		})
	}
}
