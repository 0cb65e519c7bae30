package maze

import (
	"strconv"
	"strings"
	"testing"

	"arcade/internal/client"
	"arcade/internal/game"
	"arcade/internal/gametest"
)

// playIn starts a game with seed 7 in a plan, and skips the mists.
func playIn(t testing.TB, surface game.Surface, options game.Values, plan string) *gametest.Player {
	m, r := newMatch(t, 7, options)
	build(r, plan)
	p := gametest.Enter(t, surface, m)
	p.Type("Space")
	return p
}

// asOriginal makes the sentence wait for a plea.
func asOriginal(p *gametest.Player) *gametest.Player {
	p.Assume(nil, game.Values{game.Original.Name: game.On})
	return p
}

func rulesOf(p *gametest.Player) *rules { return p.Match().Rules.(*rules) }

func standsAt(p *gametest.Player, column, row int, heading point) {
	p.T.Helper()
	if want := (player{point{column, row}, heading}); rulesOf(p).player != want {
		p.T.Errorf("the player is %+v, not %+v", rulesOf(p).player, want)
	}
}

// golden checks a screen as the PET, a terminal and a plain terminal show it.
func golden(p *gametest.Player, name string) {
	p.T.Helper()
	text := ""
	for _, surface := range []game.Surface{gametest.Laptop, gametest.Terminal, gametest.PlainTerminal} {
		p.Resize(surface)
		text += p.Screen()
	}
	gametest.Golden(p.T, "screens/"+name, text)
}

const longPassage = "R#>........"

func TestGoldenViews(t *testing.T) {
	for name, plan := range map[string]string{
		"corridor":     longPassage,
		"side-opening": "R##.### ##>........ ####.##",
		"dead-end":     "R#>..",
		"wall":         "R#>",
		"exit":         "R#>.X",
		"exit-far":     "R#>....X",
	} {
		golden(playIn(t, gametest.Terminal, nil, plan), name)
	}
	p := playIn(t, gametest.Terminal, nil, longPassage)
	p.Prefer(game.Values{"walls": "crinkly"})
	p.Begin()
	golden(p, "crinkly")
}

func TestGoldenRex(t *testing.T) {
	p := playIn(t, gametest.Laptop, nil, "R....<")
	for picture := 1; picture <= 10; picture++ {
		golden(p, "rex-"+strconv.Itoa(100 + picture)[1:])
		rulesOf(p).act("..")
	}
	p = playIn(t, gametest.Laptop, nil, "R<")
	p.Type("Up")
	p.Pass(1000)
	golden(p, "rex-11-jaws")
	asOriginal(p)
	p.WaitFor("APPEAL")
	golden(p, "rex-12-teeth")
}

func TestGoldenTrainer(t *testing.T) {
	p := playIn(t, gametest.Laptop, game.Values{"columns": "80"}, "R......... .##.#.###. X##......<")
	rulesOf(p).act("LRLRLR")
	golden(p, "trainer")
	p.Resize(gametest.Phone)
	gametest.Golden(t, "screens/trainer-upright", p.Screen())
}

func TestRexGrowsWithEveryPicture(t *testing.T) {
	last := 0
	for i, picture := range append(rexWalking[:], rexJaws) {
		lit := 0
		for _, row := range picture {
			for _, block := range row {
				lit += strings.Count(strconv.FormatInt(int64(quarters(block)), 2), "1")
			}
		}
		if lit <= last || picture.width() > viewWidth || len(picture) > viewHeight {
			t.Errorf("picture %d is %dx%d with %d quarters lit, after %d", i+1, picture.width(), len(picture), lit, last)
		}
		last = lit
	}
}

func TestWallsHaveTheHeightsOfTheTable(t *testing.T) {
	for ahead, want := range map[int]int{1: 23, 2: 15, 3: 9, 4: 5, 5: 3, 6: 1} {
		grid := playIn(t, gametest.Laptop, nil, "R#>"+strings.Repeat(".", ahead-1)).Grid()
		height := 0
		for y := range grid.Height {
			if grid.At(4+12, y).Rune == chequer {
				height++
			}
		}
		if height != want {
			t.Errorf("a wall %d cells ahead is %d rows high, not %d", ahead, height, want)
		}
	}
}

func TestRexAndTheExitAreHiddenBeyondFiveCells(t *testing.T) {
	empty := playIn(t, gametest.Laptop, nil, longPassage).Screen()
	for _, plan := range []string{">.....R", "R#>.....X"} {
		if got := playIn(t, gametest.Laptop, nil, plan).Screen(); got != empty {
			t.Errorf("%q shows\n%s", plan, got)
		}
	}
}

func TestExitFlowsOutwardsUnlessThePlayerWantsCalm(t *testing.T) {
	ring := func(p *gametest.Player, n int) rune { return p.Grid().At(4+12+n, 11).Rune }
	p := playIn(t, gametest.Laptop, nil, "R#>X")
	var before [8]rune
	for n := range before {
		before[n] = ring(p, n)
	}
	p.Pass(exitFrameTime)
	for n, want := range before {
		if got := ring(p, n+1); got != want {
			t.Errorf("ring %d is %c, and the one inside it was %c", n+1, got, want)
		}
	}
	p = playIn(t, gametest.PhoneSideways, nil, "R#>X")
	still := p.Screen()
	p.Pass(exitFrameTime)
	if p.Screen() != still {
		t.Error("the exit moves on a calm surface")
	}
}

func TestRunIsInInverseVideo(t *testing.T) {
	p := playIn(t, gametest.PlainTerminal, nil, "R..>")
	rulesOf(p).act("....")
	marked := ""
	for _, cell := range p.Grid().Row(23) {
		if cell.Inverse {
			marked += string(cell.Rune)
		}
	}
	p.See("RUN HE IS BEHIND YOU")
	if marked != "RUN" {
		t.Errorf("%q is in inverse video", marked)
	}
}

func TestEscapeShowsThePanelThenTheMistsThenANewMaze(t *testing.T) {
	p := playIn(t, gametest.Terminal, nil, "R#>X")
	p.Type("Up")
	for _, text := range []string{"YOU HAVE ELUDED HIM", "REX IS VERY ANGRY", "THE MISTS OF TIME", "REX LIES IN WAIT", "200"} {
		p.WaitFor(text)
	}
	p.Pass(5000)
	standsAt(p, 15, 16, west)
}

func TestTrainerShowsTheMazeBeingCarved(t *testing.T) {
	p := gametest.NewPlayer(t, Game, gametest.PlainTerminal, gametest.Memory{})
	if err := p.Start(1, game.Values{"columns": "80"}); err != nil {
		t.Fatal(err)
	}
	walls := func() (n int) {
		for y := range 24 {
			for _, cell := range p.Grid().Row(y)[38:] {
				n += strings.Count(string(cell.Rune), "#")
			}
		}
		return n
	}
	for range 3 {
		before := walls()
		p.Pass(1100)
		if walls() >= before {
			t.Fatalf("no more has been carved:\n%s", p.Screen())
		}
	}
	p.WaitFor("FROM ABOVE")
}

func TestEveryAnimationCanBeSkipped(t *testing.T) {
	for _, after := range []game.Millis{500, 2000, 3700, 5000, 7100} { // from the tunnel to the mists' lifting
		p := playIn(t, gametest.Laptop, game.Values{"columns": "80"}, "R#>X")
		p.Type("Up")
		p.Pass(after)
		animated := p.Screen()
		p.Point(game.Input{Event: game.Click})
		skipped := p.Screen()
		p.Pass(10_000)
		if skipped == animated || skipped != p.Screen() {
			t.Errorf("a click %d ms after the exit left\n%s", after, skipped)
		}
	}
	p := asOriginal(playIn(t, gametest.Laptop, nil, "R<"))
	p.Type("Up")
	p.Pass(game.QuietTime)
	p.Type("Space", "Space")
	p.See("APPEAL")
}

func TestMoveDuringTheMistsIsMade(t *testing.T) {
	p := gametest.NewPlayer(t, Game, gametest.Laptop, gametest.Memory{})
	p.Type("Enter", "Left")
	standsAt(p, 15, 16, south)
}

func TestPanicDoesNotSkipTheJawsOrAnswerTheSentence(t *testing.T) {
	p := asOriginal(playIn(t, gametest.Terminal, nil, "R<"))
	p.Type("Up")
	for range 200 {
		p.Pass(30)
		p.Type("Right")
	}
	p.See("C: CONTINUE")
	if p.Phase() != game.Over {
		t.Errorf("a held key left the game %s", p.Phase())
	}
}

// eaten returns a player who has escaped from maze 4, and been sentenced in maze 5.
func eaten(t *testing.T, surface game.Surface) *gametest.Player {
	return eatenWith(t, surface, game.Values{"maze": "4", "speed": "slow"})
}

func eatenWith(t *testing.T, surface game.Surface, options game.Values) *gametest.Player {
	p := asOriginal(playIn(t, surface, options, "R#>X"))
	p.Type("Up")
	p.Pass(6000)
	build(rulesOf(p), "R<")
	p.Type("Up")
	p.WaitFor("EATEN, WITH A SCORE OF 200")
	p.WaitFor("APPEAL")
	p.Pass(game.QuietTime)
	return p
}

const sameMaze = "seed 7\noption columns 40\noption speed slow\noption maze 5\n"

func roamsAgain(p *gametest.Player) bool {
	return p.Phase() == game.InPlay && p.Match().Rules.Score() == 0 && strings.Contains(p.Match().Record(), sameMaze)
}

func TestContinuingStartsTheSameMazeWithNoScore(t *testing.T) {
	for name, answer := range map[string]func(*gametest.Player){
		"C":           func(p *gametest.Player) { p.Type("c") },
		"turn right":  func(p *gametest.Player) { p.Touch("right", true) },
		"a right tap": func(p *gametest.Player) { p.Point(game.Input{Event: game.Click, X: p.Canvas().Width * 3 / 4}) },
	} {
		p := eaten(t, gametest.Phone)
		answer(p)
		if !roamsAgain(p) {
			t.Errorf("%s: the game is %s, with the record\n%s", name, p.Phase(), p.Match().Record())
		}
	}
}

func TestAboutHalfOfAppealsAreUpheld(t *testing.T) {
	const appeals = 60
	upheld := 0
	for seed := range uint32(appeals) {
		m, r := newMatch(t, 7, game.Values{"maze": "5", "speed": "slow"})
		build(r, "R<")
		p := gametest.NewPlayer(t, Game, gametest.Terminal, gametest.Memory{}, func(c *client.Config) { c.Cabinet.Seed = func() uint32 { return seed } })
		asOriginal(p).Enter(m)
		p.Type("Up")
		p.Pass(5000)
		p.Type("a")
		verdict := p.Screen()
		p.Pass(3000)
		switch {
		case strings.Contains(verdict, "APPEAL UPHELD") && p.Phase() == game.Over:
			upheld++
		case !strings.Contains(verdict, "APPEAL REJECTED") || !roamsAgain(p):
			t.Fatalf("the game is %s after\n%s", p.Phase(), verdict)
		}
	}
	if upheld < appeals/3 || upheld > appeals*2/3 {
		t.Errorf("%d of %d appeals were upheld", upheld, appeals)
	}
}

func TestResigningIsNotBeingEaten(t *testing.T) {
	p := playIn(t, gametest.Terminal, nil, longPassage)
	p.Type("q", "y")
	p.See("GAME OVER")
}

func TestScreenReaderHearsTheStatusAndTheOpenWays(t *testing.T) {
	for plan, want := range map[string]string{
		longPassage:      "Rex lies in wait. Open: ahead. Facing east.",
		"R#.# #.^. ##.#": "Rex lies in wait. Open: left, ahead, right, behind. Facing north.",
		"R#X.< ####.":    "Rex lies in wait. The exit is 2 steps ahead. Open: left, ahead. Facing west.",
	} {
		if said := playIn(t, gametest.Laptop, nil, plan).Said(); said != want {
			t.Errorf("%q is told as %q, not %q", plan, said, want)
		}
	}

	p := playIn(t, gametest.Laptop, nil, "R..^")
	p.Said()
	for _, step := range []struct {
		key  game.Key
		want string
	}{
		{"Up", ""}, // a bump changes nothing
		{"Up", "Run, he is beside you. Open: left. Facing north."},
		{"Left", "Rex is 2 steps ahead! Open: ahead. Facing west."},
	} {
		p.Type(step.key)
		p.Pass(rulesOf(p).due - p.Match().Now() - 1)
		if rulesOf(p).pending != "" {
			p.Pass(1)
		}
		if said := p.Said(); said != step.want {
			t.Errorf("after %s the line is %q, not %q", step.key, said, step.want)
		}
	}
}

func TestTitleRunsItsShowAndThenGivesWayToTheDemo(t *testing.T) {
	p := gametest.NewPlayer(t, Game, gametest.Terminal, gametest.Memory{})
	golden(p, "title")
	p.WaitFor("STEP THIS WAY")
	if p.Sees("NO REFUNDS") {
		t.Error("the patter did not scroll in")
	}
	p.WaitFor("FIRST?")
	golden(p, "ringmaster")
	p.Pass(1500)
	golden(p, "ringmaster-bowing")
	p.WaitFor("HOW TO STAY ALIVE")
	p.WaitFor("DEMO")
}

func TestKeysTurnTheTitlesPagesAndEnterPlaysFromAny(t *testing.T) {
	pages := []string{"MALCOLM EVANS", "STEP THIS WAY", "HOW TO STAY ALIVE", "MALCOLM EVANS"}
	for _, surface := range []game.Surface{gametest.Terminal, gametest.PhoneSideways} {
		for turns, text := range pages {
			p := gametest.NewPlayer(t, Game, surface, gametest.Memory{})
			for range turns {
				p.Type("Space")
			}
			p.See(text)
			p.Type("Enter")
			if p.Phase() != game.InPlay {
				t.Errorf("Enter on page %d left the game %s", turns+1, p.Phase())
			}
		}
	}
}

// BenchmarkFrame draws the dearest picture: the trainer, with the exit filling the view.
func BenchmarkFrame(b *testing.B) {
	p := playIn(b, gametest.Laptop, game.Values{"columns": "80"}, "R#>X")
	b.ReportAllocs()
	for b.Loop() {
		p.Canvas()
	}
}
