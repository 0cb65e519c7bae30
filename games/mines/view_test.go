package mines

import (
	"math"
	"slices"
	"strings"
	"testing"

	"arcade/internal/client/cabinet"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/match"
)

// A fixture is a player, and the view that the tests look into.
type fixture struct {
	*gametest.Player
	v *view
}

// begin starts a game of seed 3. Any mines that are given replace those dealt.
func begin(t *testing.T, surface game.Surface, options game.Values, mines ...spot) *fixture {
	t.Helper()
	s := new(fixture)
	s.Player = gametest.Start(t, gametest.Observe(Game, &s.v), surface, 3, options)
	if mines != nil {
		layMines(s.v.rules, mines...)
	}
	return s
}

// original switches to the look that has only the solid grid, and letters.
func (s *fixture) original() *fixture {
	s.v.display.host.Prefer(lookPreference.Name, originalLook)
	s.Pass(1)
	return s
}

// asOriginal switches to that look, and to the original's rituals.
func (s *fixture) asOriginal() *fixture {
	s.v.display.host.Prefer(game.Original.Name, game.On)
	s.Pass(1)
	return s
}

// beginWithTwoMines has its mines in the front layer, with an A at 0,0,0.
func beginWithTwoMines(t *testing.T, surface game.Surface) *fixture {
	return begin(t, surface, optionsFor(spot{8, 3, 3}, 2, dealClassic), spot{1, 1, 0}, spot{6, 1, 0})
}

// click clicks on some part of a cell that shows.
func (s *fixture) click(at spot, in game.Input) {
	s.T.Helper()
	width, height := s.Canvas().Width, s.Canvas().Height
	if s.v.display.host.Surface().Terminal {
		width, height = s.Grid().Width, s.Grid().Height
	}
	for i := range width * height {
		in.Event, in.X, in.Y = game.Click, i%width, i/width
		if s.v.controller.pick(point{in.X, in.Y}) == s.v.rules.cell(at) {
			s.Point(in)
			return
		}
	}
	s.T.Fatalf("%v does not show", at)
}

// The cells are given colours at random, several times over. A pixel must then
// show, each time, the colour of the cell that is picked there.
func TestWhatIsPickedIsWhatIsDrawn(t *testing.T) {
	rand := game.Rand(4)
	hues := map[state]hue{covered: blue, flagged: red, queried: amber}
	for trial := range gametest.Sweep(24, 2) {
		surface := []game.Surface{{Width: 320, Height: 240, Density: 1}, {Width: 200, Height: 260, Density: 2, Touch: true}}[trial%2]
		s := begin(t, surface, optionsFor([]spot{{8, 5, 5}, {16, 16, 16}, {3, 20, 2}}[trial%3], 8, dealClassic)).original()
		v := s.v
		s.Canvas()
		for _, l := range limits {
			if rand.Below(3) == 0 {
				s.Point(game.Input{Event: game.Adjust, Action: l.name, Value: rand.Between(0, v.rules.whole.high[l.axis])})
			}
		}
		s.Pass(game.Millis(rand.Below(300)))
		for axis := range 3 {
			v.display.viewport.camera.turn(axis, float64(rand.Below(360)))
		}
		s.Point(game.Input{Event: game.Zoom, X: rand.Below(200), Y: rand.Below(200), Scale: float64(rand.Between(10, 40)) / 10})
		s.Point(game.Input{Event: game.Hover, X: -1, Y: -1}) // so that no cursor is drawn over the cells

		hits := 0
		for range 8 {
			for c := range v.rules.states {
				v.rules.states[c] = state(rand.Below(3))
			}
			c := s.Canvas()
			for y := v.solid.scene.top; y < v.solid.scene.bottom; y++ {
				for x, ink := range c.Row(y) {
					want := steel // the background and the box
					if picked := v.controller.pick(point{x, y}); picked != noCell {
						want, hits = hues[v.rules.states[picked]], hits+1
					}
					if got := hue(int(ink) % shadeInks / tones); got != want {
						t.Fatalf("trial %d: pixel %d,%d has hue %d, and what is picked there has %d", trial, x, y, got, want)
					}
				}
			}
			if len(v.solid.scene.discs) > 500 {
				break // picking at every pixel of so many is slow
			}
		}
		if hits == 0 {
			t.Errorf("trial %d drew nothing", trial)
		}
	}
}

func TestNearerDiscsCoverFurtherOnes(t *testing.T) {
	rand := game.Rand(5)
	s := begin(t, gametest.Laptop, levels[1].options()).original()
	s.Point(game.Input{Event: game.Hover, X: -1, Y: -1})
	for range 50 {
		s.v.display.viewport.camera.turn(rand.Below(3), float64(rand.Below(360)))
		s.Canvas()
		discs := s.v.solid.scene.discs
		for i, early := range discs {
			for _, late := range discs[i+1:] {
				a, b := s.v.display.viewport.camera.see(s.v.rules.spot(early.cell).vector()), s.v.display.viewport.camera.see(s.v.rules.spot(late.cell).vector())
				if math.Hypot(a[0]-b[0], a[1]-b[1]) < discShare && b[zAxis] > a[zAxis] {
					t.Fatalf("%v is drawn over %v, which is nearer", s.v.rules.spot(late.cell), s.v.rules.spot(early.cell))
				}
			}
		}
	}
}

func TestKeysTurnTheGridAboutTheScreensAxes(t *testing.T) {
	front, top := vector{0, 0, -1}, vector{0, -1, 0}
	for _, c := range []struct {
		slow, fast game.Key
		from       vector
		axis       int
		way        float64
	}{
		{"z", "Z", front, xAxis, -1}, {"x", "X", front, xAxis, 1},
		{"'", `"`, front, yAxis, -1}, {"/", "?", front, yAxis, 1},
		{"o", "O", top, xAxis, -1}, {"p", "P", top, xAxis, 1},
	} {
		moved := func(key game.Key) float64 {
			s := begin(t, gametest.Laptop, nil)
			camera := &s.v.display.viewport.camera
			camera.turn(zAxis, 100) // the grid's own axes are now quite different
			at := camera.centre
			for axis, along := range c.from {
				at = at.plus(camera.axes[axis], along)
			}
			s.KeyDown(key, "")
			s.Pass(200)
			return camera.see(at)[c.axis] * c.way
		}
		if slow, fast := moved(c.slow), moved(c.fast); slow < 0.1 || fast < 2*slow {
			t.Errorf("%s moves it %.2f and %s %.2f", c.slow, slow, c.fast, fast)
		}
	}
}

func TestTheCursorMovesAlongTheAxesAsTheyAreSeen(t *testing.T) {
	s := begin(t, gametest.Terminal, nil)
	s.Type("Left", "Up", "s", "s", "a")
	s.See("3,1,1 covered")
	s.Type("z", "Right") // the right side has come to the front, so z runs to the right
	s.See("3,1,2 covered", "x=7")
}

func TestEachLimitMovesBothWays(t *testing.T) {
	s := begin(t, gametest.Terminal, nil)
	s.Type("q", "Q", "Q", "Q", "q", "W", "w", "w", "W", "E", "r", "T", "T", "t", "y", "y", "Y")
	s.See("2,1,1 to 6,3,3")
	s.Type("Space")
	s.See("x from  2     Q Shift+Q", "z to    3     Y Shift+Y", "*****")
	s.Point(game.Input{Event: game.Adjust, Action: "x-to", Value: 0})
	s.See("0,1,1 to 0,3,3")
	s.Type("v")
	if s.v.display.viewport.ranged != s.v.rules.whole {
		t.Errorf("the range is %v", s.v.display.viewport.ranged)
	}
}

func TestTheMouseHasTheOriginalsThreeButtonsAndShortCuts(t *testing.T) {
	s := beginWithTwoMines(t, gametest.Laptop)
	s.click(spot{0, 0, 0}, game.Input{})
	s.click(spot{1, 1, 0}, game.Input{Button: game.Right})
	s.click(spot{4, 0, 0}, game.Input{Button: game.Middle})
	s.click(spot{0, 0, 0}, game.Input{})
	s.ExpectMoves("uncover 0 0 0", "flag 1 1 0", "query 4 0 0")
	s.click(spot{0, 0, 0}, game.Input{Shift: true})
	s.click(spot{1, 1, 0}, game.Input{Button: game.Right})
	s.click(spot{0, 0, 0}, game.Input{Button: game.Right, Shift: true})
	s.ExpectMoves("uncover 0 0 0", "flag 1 1 0", "query 4 0 0", "clear-around 0 0 0", "flag 1 1 0", "flag-around 0 0 0")
}

func TestAFingerDoesWhatTheSwitchSaysAndTapsALetterTwiceForAShortCut(t *testing.T) {
	s, tap := beginWithTwoMines(t, gametest.Phone), game.Input{Finger: true}
	s.click(spot{0, 0, 0}, tap)
	s.Point(game.Input{Event: game.Adjust, Action: toolControl, Value: 1})
	s.click(spot{1, 1, 0}, tap)
	s.Point(game.Input{Event: game.Adjust, Action: toolControl, Value: 0})
	s.click(spot{0, 0, 0}, tap)
	s.ExpectMoves("uncover 0 0 0", "flag 1 1 0")
	s.click(spot{0, 0, 0}, tap)
	s.ExpectMoves("uncover 0 0 0", "flag 1 1 0", "clear-around 0 0 0")
}

func TestTheOriginalsLastFlagAsksFirstAndTheFinalDisplayFollowsTheAnimation(t *testing.T) {
	s := beginWithTwoMines(t, gametest.PlainTerminal).asOriginal()
	s.click(spot{1, 1, 0}, game.Input{Button: game.Right})
	s.click(spot{3, 1, 1}, game.Input{Button: game.Right})
	s.Press("No", nil)
	s.ExpectMoves("flag 1 1 0")
	s.Type("f", "y")
	s.Pass(finaleTime / 4)
	s.See("%", "You lose: 1 flag is wrong.")
	s.Pass(finaleTime + lingerTime)
	gametest.Golden(t, "final", s.Screen())
	s.Press("Close", nil)
	s.Type("l")
	s.See("Your board as it was", "#  # [!] #")
}

func TestPointingAtALetterLightsItsHiddenNeighbours(t *testing.T) {
	s := beginWithTwoMines(t, gametest.Laptop)
	s.click(spot{0, 0, 0}, game.Input{})
	s.Canvas()
	for _, d := range s.v.solid.scene.discs {
		if lit := d.sprite == &s.v.solid.scene.sprites.sprites[d.look][1]; lit != (s.v.rules.spot(d.cell).distance(spot{}) <= 1) {
			t.Errorf("%v: lit is %v", s.v.rules.spot(d.cell), lit)
		}
	}
}

func TestChoosingALetterBringsItsBuriedNeighboursWithinReach(t *testing.T) {
	s := begin(t, gametest.Phone, optionsFor(spot{8, 8, 8}, 2, dealClassic), spot{4, 4, 4}, spot{1, 1, 1}).original()
	s.Type("Down", "Up", "s", "s", "s", "Enter")
	s.click(spot{4, 4, 4}, game.Input{Finger: true, Button: game.Right})
	s.click(spot{3, 3, 4}, game.Input{Finger: true, Button: game.Middle})
	s.ExpectMoves("uncover 4 4 3", "flag 4 4 4", "query 3 3 4")
	s.Point(game.Input{Event: game.Click, Finger: true})
	if s.v.display.focus.pinned != noCell || s.v.display.focus.cell() != noCell {
		t.Error("a tap on the background did not let the letter go")
	}
}

func TestFinishedCountsCanBeHidden(t *testing.T) {
	s := begin(t, gametest.PlainTerminal, optionsFor(spot{8, 3, 3}, 2, dealClassic), spot{1, 1, 1}, spot{6, 1, 1}).asOriginal()
	for c := range s.v.rules.cells {
		if !s.v.rules.mined[c] {
			s.v.display.host.Play(s.v.rules.move(moveUncover, c))
		}
	}
	s.v.display.host.Prefer("finished", "hidden")
	s.click(spot{1, 1, 1}, game.Input{Button: game.Right})
	s.See("| . [!] .  .  .  A  #  A |")
}

func TestAWinSendsAWaveThroughTheGridAndAKeySkipsIt(t *testing.T) {
	s := beginWithTwoMines(t, gametest.PlainTerminal)
	s.click(spot{1, 1, 0}, game.Input{Button: game.Right})
	s.click(spot{6, 1, 0}, game.Input{Button: game.Right})
	s.Pass(finaleTime / 4)
	s.See("+  +  +", "You win")
	s.Type("Enter")
	s.See("! right flag")
}

func TestAPauseHidesTheGrid(t *testing.T) {
	s := begin(t, gametest.Laptop, nil)
	s.Pause()
	if slices.ContainsFunc(s.Canvas().Pix, func(ink uint8) bool { return int(ink)%shadeInks >= tones }) {
		t.Error("something coloured shows in the browser")
	}
	s.Resize(gametest.PlainTerminal)
	if strings.Contains(s.Screen(), "#") {
		t.Errorf("cells show in\n%s", s.Screen())
	}
}

func TestTheTimerStartsAtTheFirstUncover(t *testing.T) {
	s := begin(t, gametest.Terminal, nil)
	s.Pass(5000)
	s.Type("Enter")
	s.Pass(65_000)
	s.See("Flags 8  1:05")
}

func TestThePlayerIsToldWhenABoardMayNeedAGuess(t *testing.T) {
	s := begin(t, gametest.Terminal, optionsFor(spot{8, 8, 2}, 11, dealFair))
	s.Type("Enter")
	s.See("This board may need a guess")
}

func TestAHintShowsItsSubjectWhateverTheRange(t *testing.T) {
	s := begin(t, gametest.Phone, levels[3].options()).original()
	s.Type("Enter", "c", "h", "y", "h")
	for range 20 {
		s.Type("h")
		s.Pass(1000)
		s.Canvas()
		subject := s.v.display.advice.hint.cell
		if got := s.v.controller.pick(s.v.solid.scene.projection.point(s.v.rules.spot(subject).vector())); got != subject || s.v.solid.scene.size < 30 {
			t.Fatalf("%v is hidden, or only %d pixels wide", s.v.rules.spot(subject), s.v.solid.scene.size)
		}
		s.Type(map[bool]game.Key{true: "f", false: "Enter"}[s.v.display.advice.hint.mined])
	}
}

func TestTheDefaultGridFitsATerminal(t *testing.T) {
	s := begin(t, gametest.PlainTerminal, levels[1].options())
	s.Type("Enter", "h", "y")
	gametest.Golden(t, "hint", s.Screen())
	if got := s.v.flat.layers.fits; got != (spot{8, 5, 5}) {
		t.Errorf("only %v fits", got)
	}
}

func TestLargerGridsScrollToKeepTheCursorsNeighboursInSight(t *testing.T) {
	rand := game.Rand(6)
	keys := []game.Key{"Left", "Right", "Up", "Down", "a", "s", "z", "'", "o"}
	for _, size := range []spot{{16, 16, 16}, {32, 32, 4}, {2, 32, 32}, {32, 2, 2}} {
		s := begin(t, gametest.Terminal, optionsFor(size, 9, dealFair))
		for range gametest.Sweep(150, 30) {
			s.Type(slices.Repeat([]game.Key{keys[rand.Below(len(keys))]}, rand.Between(1, 9))...)
			s.Grid()
			for _, c := range append([]cell{s.v.display.focus.cursor}, s.v.rules.around[s.v.display.focus.cursor]...) {
				if !slices.Contains(s.v.flat.layers.cells, c) {
					t.Fatalf("%v of %v does not show in\n%s", s.v.rules.spot(c), size, s.Screen())
				}
			}
		}
	}
}

func TestCountsCanBeDigits(t *testing.T) {
	s := begin(t, gametest.PlainTerminal, optionsFor(spot{5, 5, 5}, 5*5*5-8-1, dealFair))
	s.v.display.host.Prefer("counts", "letters")
	s.Type("s", "s", "Enter")
	s.See("2,2,2 Z=26", "[Z]")
	s.v.display.host.Prefer("counts", "digits")
	s.Pass(1)
	s.See("2,2,2 count 26", "26]")
}

func TestTurningTheLargestGridDoesNotAllocate(t *testing.T) {
	s := begin(t, gametest.Laptop, levels[3].options())
	s.Type("Enter", "Left", "Left")
	turn := func() {
		s.Point(game.Input{Event: game.Drag, DX: 7, DY: 3})
		s.Canvas()
	}
	if n := testing.AllocsPerRun(50, turn); n > 0 {
		t.Errorf("a frame allocates %v times", n)
	}
}

func BenchmarkPaint(b *testing.B) {
	m, _ := match.New(Game, 1, levels[3].options())
	m.Play("uncover 8 8 0")
	c := cabinet.Still(m, gametest.Laptop)
	for b.Loop() {
		c.Input.Point(game.Input{Event: game.Drag, DX: 3, DY: 1})
		c.Display.Canvas()
	}
}
