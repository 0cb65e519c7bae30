package mahjongg

import (
	"fmt"
	"slices"
	"testing"

	"arcade/games/mahjongg/layout"
	"arcade/games/mahjongg/turtle"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
)

// stages are what the page leaves the game of each window, with the least width of a turtle's tile there.
var stages = []struct {
	game.Surface
	tile float64
}{
	{gametest.SmallUpright, 28},
	{game.Surface{Width: 360, Height: 588, Density: 3, Touch: true}, 32},
	{gametest.Upright, 44},
	{game.Surface{Width: 740, Height: 390, Density: 3, Touch: true}, 36},
	{game.Surface{Width: 820, Height: 1128, Density: 2, Touch: true}, 50},
	{game.Surface{Width: 1180, Height: 768, Density: 2, Touch: true}, 60},
	{gametest.Laptop, 55},
}

func allLayouts() []*layout.Layout {
	return append([]*layout.Layout{turtle.Layout}, layout.Builtin()...)
}

// shownScale returns the CSS pixels that one of the canvas's is across and down, once the page has fitted it.
func shownScale(p *gametest.Player, s game.Surface) (across, down float64) {
	c := p.Canvas()
	across = min(float64(s.Width)/float64(c.Width), float64(s.Height)/float64(c.Height)/c.Stretch)
	return across, across * c.Stretch
}

func inside(inner, outer rect) bool {
	return outer.contains(inner.x, inner.y) && outer.contains(inner.right()-1, inner.bottom()-1)
}

func TestTheWholeBoardIsInViewAndFillsEveryStage(t *testing.T) {
	for _, stage := range stages {
		for _, l := range allLayouts() {
			p, v := observe(t, stage.Surface, 1, game.Values{layoutOption: l.ID})
			across, down := shownScale(p, stage.Surface)
			f, board := v.canvas.frame, v.projection.bounds()
			if !inside(board, f.board) {
				t.Errorf("%s at %+v: the board %v is not within %v", l.ID, stage, board, f.board)
			}
			if across*float64(f.width) < 0.99*float64(stage.Width) || down*float64(f.height) < 0.99*float64(stage.Height) {
				t.Errorf("%s at %+v: a canvas of %dx%d leaves bars", l.ID, stage, f.width, f.height)
			}
			if l == turtle.Layout && (across*pitch < stage.tile || 10*board.width < 8*f.board.width && 10*board.height < 8*f.board.height) {
				t.Errorf("at %+v the turtle's tiles are %.1f wide, and it takes %v of %v", stage, across*pitch, board, f.board)
			}
		}
	}
}

func TestEightLayoutsFillAnUprightPhoneUnturnedWithTilesOf40(t *testing.T) {
	var tall []string
	for _, l := range layout.Builtin() {
		p, v := observe(t, gametest.Upright, 1, game.Values{layoutOption: l.ID})
		across, _ := shownScale(p, gametest.Upright)
		if !v.projection.turned && across*pitch >= 40 && 4*v.projection.bounds().height >= 3*v.canvas.frame.board.height {
			tall = append(tall, l.ID)
		}
	}
	if len(tall) < 8 {
		t.Errorf("only %v do", tall)
	}
}

func expectFitButtons(p *gametest.Player, ui *sharedUI, s game.Surface, count int, what string) {
	p.T.Helper()
	across, down := shownScale(p, s)
	if len(ui.panel.buttons) != count {
		p.T.Errorf("%s at %+v has %d buttons, not %d", what, s, len(ui.panel.buttons), count)
	}
	for i, b := range ui.panel.buttons {
		overlaps := slices.ContainsFunc(ui.panel.buttons[:i], func(other placedButton) bool { return other.overlaps(b.rect) })
		if across*float64(b.width) < 43.95 || down*float64(b.height) < 43.95 || overlaps || !inside(b.rect, rect{0, 0, p.Canvas().Width, p.Canvas().Height}) {
			p.T.Errorf("%s at %+v: the button %v is too small, cut off or on another, at a scale of %.2f", what, s, b, across)
		}
	}
}

func TestEveryDrawnButtonIs44PixelsEachWay(t *testing.T) {
	yesNo := []choice{{"Yes", sayYes}, {"No", sayNo}, {"Always", sayAlways}}
	for _, stage := range stages {
		for _, look := range []string{"modern", "original"} {
			for _, zoomed := range []bool{false, true} {
				p, v := observe(t, stage.Surface, 65535, game.Values{minutesOption: "999"})
				p.Assume(nil, game.Values{lookPreference: look})
				v.camera.zoomed = zoomed
				for _, n := range []note{
					{text: "You cannot win now. You could after move 70, and perhaps later.", choices: []choice{{"Go back", doRewind}}},
					{text: "A shuffle makes this game unranked. Go on?", choices: yesNo},
					{text: "You cleared board 65535 in 1:00:00.", choices: []choice{{"Standings", doTournament}}},
					shuffleNote,
				} {
					v.notes.prompt(n.text, n.choices...)
					expectFitButtons(p, v.ui, stage.Surface, len(n.choices), fmt.Sprint(look, zoomed, n.text))
				}
			}
		}
		var front *title
		g := *Game
		g.NewTitle = func(host game.Host) game.View { front = Game.NewTitle(host).(*title); return front }
		p := gametest.NewPlayer(t, &g, stage.Surface, player.Memory{})
		expectFitButtons(p, front.ui, stage.Surface, 3, "the title")
		p.Offer("tiny.layout", []byte(tinyFile))
		expectFitButtons(p, front.ui, stage.Surface, 3, "the list of layouts")
	}
}

func TestATurnedBoardMarksJustTheOpenSides(t *testing.T) {
	p, v := observe(t, gametest.Upright, 1, nil)
	c := p.Canvas()
	marked := func(stack string, below int) bool {
		at := middleOf(v, stack, game.Click)
		return c.Row(at.Y + below*(pitch/2+2))[at.X] == markInk
	}
	for stack, want := range map[string][2]bool{"B1": {true, false}, "M1": {false, true}, "H5": {true, true}, "D1": {false, false}} {
		gametest.Expect(t, "the marks above and below "+stack, [2]bool{marked(stack, -1), marked(stack, 1)}, want)
	}
}

func TestTheArrowsFollowATurnedBoard(t *testing.T) {
	p, v := observe(t, gametest.Upright, 1, nil)
	p.Canvas()
	for range 20 {
		p.Tap("Down")
	}
	gametest.Expect(t, "the lowest tile", v.rules.board.Name(v.cursor.place), "O5")
}

func TestTheOriginalLookIsNeverTurnedAndHasTheEGAsPixels(t *testing.T) {
	for _, stored := range []string{"preference original on\n", "preference look original\n"} {
		var v *view
		p := gametest.NewPlayer(t, gametest.Observe(Game, &v), gametest.Upright, player.Memory{"settings": settingsHeader + stored})
		p.MustStart(1, game.Values{layoutOption: turtle.Layout.ID})
		if c := p.Canvas(); v.projection.turned || c.Stretch != 480.0/350 || c.Palette[tableInk] != 0x005500 {
			t.Errorf("with %q, turned is %v, the stretch %v and the table %06x", stored, v.projection.turned, c.Stretch, c.Palette[tableInk])
		}
	}
}

func TestAFingerChangesItsMindByTappingAnotherTile(t *testing.T) {
	p, v := observe(t, gametest.Upright, 1, nil)
	for i, stack := range []string{"K2", "H5", "E6"} {
		p.Canvas()
		in := middleOf(v, stack, [...]game.Event{game.Click, game.Dwell}[i%2])
		in.Finger = true
		p.Point(in)
	}
	p.ExpectMoves("pair H5 E6")
}

func TestNothingMovesForAPlayerWhoAskedForCalm(t *testing.T) {
	for _, calm := range []bool{false, true} {
		surface := gametest.Laptop
		surface.Calm = calm
		p, _ := observe(t, surface, 1, nil)
		moves := func() bool {
			before := slices.Clone(p.Canvas().Pix)
			p.Pass(150)
			return !slices.Equal(before, p.Canvas().Pix)
		}
		pairs := solution(turtle.Deal(1))
		remove(p, pairs[0])
		gametest.Expect(t, "a pair flies", moves(), !calm)
		remove(p, pairs[1:]...)
		gametest.Expect(t, "the fireworks move", moves(), !calm)
	}
}

// soundHost notes the cues that a view plays.
type soundHost struct {
	game.StorageHost
	heard *[]string
}

func (h soundHost) Sound(s game.Sound) { *h.heard = append(*h.heard, s.Cue) }

func TestAPickAPairARefusalAndAWinAreHeard(t *testing.T) {
	var heard []string
	g := *Game
	g.NewView = func(r game.Rules, host game.Host) game.View {
		return Game.NewView(r, soundHost{host.(game.StorageHost), &heard})
	}
	p := gametest.Start(t, &g, gametest.Laptop, 1, nil)
	write(p, "c1 ")
	remove(p, solution(turtle.Deal(1))...)
	gametest.Expect(t, "the first cues", [3]string(heard), [3]string{refusalCue, pickCue, pairCue})
	gametest.Expect(t, "the last", heard[len(heard)-1], winCue)
	for _, name := range heard {
		if !slices.ContainsFunc(Game.Cues, func(c game.Cue) bool { return c.Name == name }) {
			t.Fatalf("%s is not declared", name)
		}
	}
}

func TestTheBarHasTwoButtonsAndTheIntroShortLines(t *testing.T) {
	bar := slices.DeleteFunc(slices.Clone(Game.Actions), func(a game.Action) bool { return a.Touch.Zone != game.Bar })
	gametest.Expect(t, "the bar's buttons", len(bar), 2)
	intro := Game.Intro
	for _, line := range slices.Concat([]string{intro.Aim}, intro.Keys[:], intro.Mouse[:], intro.Touch[:]) {
		if line == "" || len(line) > 60 {
			t.Errorf("%q has %d characters", line, len(line))
		}
	}
}

func TestNoScreenAllocatesInAFrame(t *testing.T) {
	for _, surface := range []game.Surface{gametest.Upright, gametest.Laptop, smallTerminal, mediumTerminal, largeTerminal} {
		for _, keys := range []string{"b", "h ", "l "} {
			p, _ := observe(t, surface, 1, game.Values{layoutOption: "pagoda"})
			write(p, keys)
			frame := func() { p.Canvas() }
			if surface.Terminal {
				frame = func() { p.Grid() }
			}
			if n := testing.AllocsPerRun(3, frame); n > 0 {
				t.Errorf("after %q at %+v, a frame allocates %v times", keys, surface, n)
			}
		}
	}
}
