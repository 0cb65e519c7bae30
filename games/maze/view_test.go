package maze

import (
	"strconv"
	"strings"
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/play"
)

// A visitor is a player in a game whose maze the test has laid out.
type visitor struct {
	*gametest.Player
	*rules
	t testing.TB
}

// visit starts a game with seed 7 in a plan, and skips the mists.
func visit(t testing.TB, surface game.Surface, options game.Values, plan string) visitor {
	m, r := newMatch(t, 7, options)
	v := visitor{gametest.NewPlayer(t, Game, surface, play.Memory{}), build(r, plan), t}
	v.Enter(m)
	v.Type("Space")
	return v
}

func (v visitor) prefer(name, value string) {
	v.Show(game.PreferencesPage)
	v.Press("Save", game.Values{name: value})
	v.Begin()
}

func (v visitor) shows(text string) {
	v.t.Helper()
	if !strings.Contains(v.Screen(), text) {
		v.t.Fatalf("the screen does not show %q:\n%s", text, v.Screen())
	}
}

// until lets time pass until the screen shows a text.
func (v visitor) until(text string) {
	v.t.Helper()
	for i := 0; i < 600 && !strings.Contains(v.Screen(), text); i++ {
		v.Pass(50)
	}
	v.shows(text)
}

func (v visitor) standsAt(column, row int, heading point) {
	v.t.Helper()
	if want := (player{point{column, row}, heading}); v.player != want {
		v.t.Errorf("the player is %+v, not %+v", v.player, want)
	}
}

// golden checks a screen as the PET, a terminal and a plain terminal show it.
func (v visitor) golden(name string) {
	v.t.Helper()
	text := ""
	for _, surface := range []game.Surface{gametest.Laptop, gametest.Terminal, gametest.PlainTerminal} {
		v.Resize(surface)
		text += v.Screen()
	}
	gametest.Golden(v.t, "screens/"+name, text)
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
		visit(t, gametest.Terminal, nil, plan).golden(name)
	}
	v := visit(t, gametest.Terminal, nil, longPassage)
	v.prefer("walls", "crinkly")
	v.golden("crinkly")
}

func TestGoldenRex(t *testing.T) {
	v := visit(t, gametest.Laptop, nil, "R....<")
	for picture := 1; picture <= 10; picture++ {
		v.golden("rex-" + strconv.Itoa(100 + picture)[1:])
		v.act("..")
	}
	v = visit(t, gametest.Laptop, nil, "R<")
	v.Type("Up")
	v.Pass(1000)
	v.golden("rex-11-jaws")
	v.until("APPEAL")
	v.golden("rex-12-teeth")
}

func TestGoldenTrainer(t *testing.T) {
	v := visit(t, gametest.Laptop, game.Values{"columns": "80"}, "R......... .##.#.###. X##......<")
	v.act("LRLRLR")
	v.golden("trainer")
	v.Resize(gametest.Phone)
	gametest.Golden(t, "screens/trainer-upright", v.Screen())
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
		grid := visit(t, gametest.Laptop, nil, "R#>"+strings.Repeat(".", ahead-1)).Grid()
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
	empty := visit(t, gametest.Laptop, nil, longPassage).Screen()
	for _, plan := range []string{">.....R", "R#>.....X"} {
		if got := visit(t, gametest.Laptop, nil, plan).Screen(); got != empty {
			t.Errorf("%q shows\n%s", plan, got)
		}
	}
}

func TestExitFlowsOutwardsUnlessThePlayerWantsCalm(t *testing.T) {
	ring := func(v visitor, n int) rune { return v.Grid().At(4+12+n, 11).Rune }
	v := visit(t, gametest.Laptop, nil, "R#>X")
	var before [8]rune
	for n := range before {
		before[n] = ring(v, n)
	}
	v.Pass(exitFrameTime)
	for n, want := range before {
		if got := ring(v, n+1); got != want {
			t.Errorf("ring %d is %c, and the one inside it was %c", n+1, got, want)
		}
	}
	v = visit(t, gametest.PhoneSideways, nil, "R#>X")
	still := v.Screen()
	if v.Pass(exitFrameTime); v.Screen() != still {
		t.Error("the exit moves on a calm surface")
	}
}

func TestRunIsInInverseVideo(t *testing.T) {
	v := visit(t, gametest.PlainTerminal, nil, "R..>")
	v.act("....")
	marked := ""
	for _, cell := range v.Grid().Row(23) {
		if cell.Inverse {
			marked += string(cell.Rune)
		}
	}
	if v.shows("RUN HE IS BEHIND YOU"); marked != "RUN" {
		t.Errorf("%q is in inverse video", marked)
	}
}

func TestEscapeShowsThePanelThenTheMistsThenANewMaze(t *testing.T) {
	v := visit(t, gametest.Terminal, nil, "R#>X")
	v.Type("Up")
	for _, text := range []string{"YOU HAVE ELUDED HIM", "REX IS VERY ANGRY", "THE MISTS OF TIME", "REX LIES IN WAIT", "200"} {
		v.until(text)
	}
	v.Pass(5000)
	v.standsAt(15, 16, west)
}

func TestTrainerShowsTheMazeBeingCarved(t *testing.T) {
	p := gametest.NewPlayer(t, Game, gametest.PlainTerminal, play.Memory{})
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
		if p.Pass(1100); walls() >= before {
			t.Fatalf("no more has been carved:\n%s", p.Screen())
		}
	}
	visitor{Player: p, t: t}.until("FROM ABOVE")
}

func TestEveryAnimationCanBeSkipped(t *testing.T) {
	for _, after := range []game.Millis{500, 2000, 3700, 5000, 7100} { // from the tunnel to the mists' lifting
		v := visit(t, gametest.Laptop, game.Values{"columns": "80"}, "R#>X")
		v.Type("Up")
		v.Pass(after)
		animated := v.Screen()
		v.Point(game.Input{Event: game.Click})
		skipped := v.Screen()
		if v.Pass(10_000); skipped == animated || skipped != v.Screen() {
			t.Errorf("a click %d ms after the exit left\n%s", after, skipped)
		}
	}
	v := visit(t, gametest.Laptop, nil, "R<")
	v.Type("Up")
	v.Pass(reflexTime)
	v.Type("Space", "Space")
	v.shows("APPEAL")
}

func TestMoveDuringTheMistsIsMade(t *testing.T) {
	p := gametest.NewPlayer(t, Game, gametest.Laptop, play.Memory{})
	p.Type("Enter", "Left")
	visitor{p, p.Match().Rules.(*rules), t}.standsAt(15, 16, south)
}

func TestPanicDoesNotSkipTheJawsOrAnswerTheSentence(t *testing.T) {
	v := visit(t, gametest.Terminal, nil, "R<")
	v.Type("Up")
	for range 200 {
		v.Pass(30)
		v.Type("Right")
	}
	if v.shows("C: CONTINUE"); v.Phase() != game.Over {
		t.Errorf("a held key left the game %s", v.Phase())
	}
}

// eaten returns a visitor who has escaped from maze 4, and been sentenced in maze 5.
func eaten(t *testing.T, surface game.Surface) visitor {
	v := visit(t, surface, game.Values{"maze": "4", "speed": "slow"}, "R#>X")
	v.Type("Up")
	v.Pass(6000)
	build(v.rules, "R<")
	v.Type("Up")
	v.until("EATEN, WITH A SCORE OF 200")
	v.until("APPEAL")
	v.Pass(reflexTime)
	return v
}

const sameMaze = "seed 7\noption columns 40\noption speed slow\noption maze 5\n"

func (v visitor) roamsAgain() bool {
	return v.Phase() == game.InPlay && v.Match().Rules.Score() == 0 && strings.Contains(v.Match().Record(), sameMaze)
}

func TestContinuingStartsTheSameMazeWithNoScore(t *testing.T) {
	for name, answer := range map[string]func(visitor){
		"C":           func(v visitor) { v.Type("c") },
		"turn right":  func(v visitor) { v.Touch("right", true) },
		"a right tap": func(v visitor) { v.Point(game.Input{Event: game.Click, X: v.Canvas().Width * 3 / 4}) },
	} {
		v := eaten(t, gametest.Phone)
		if answer(v); !v.roamsAgain() {
			t.Errorf("%s: the game is %s, with the record\n%s", name, v.Phase(), v.Match().Record())
		}
	}
}

func TestAboutHalfOfAppealsAreUpheld(t *testing.T) {
	const appeals = 60
	upheld := 0
	for seed := range uint32(appeals) {
		m, r := newMatch(t, 7, game.Values{"maze": "5", "speed": "slow"})
		build(r, "R<")
		cabinet := play.Open(Game, play.Config{Storage: play.Memory{}, Surface: gametest.Terminal, Seed: func() uint32 { return seed }})
		v := visitor{&gametest.Player{Cabinet: cabinet}, r, t}
		v.Enter(m)
		v.Type("Up")
		v.Pass(5000)
		v.Type("a")
		verdict := v.Screen()
		switch v.Pass(3000); {
		case strings.Contains(verdict, "APPEAL UPHELD") && v.Phase() == game.Over:
			upheld++
		case !strings.Contains(verdict, "APPEAL REJECTED") || !v.roamsAgain():
			t.Fatalf("the game is %s after\n%s", v.Phase(), verdict)
		}
	}
	if upheld < appeals/3 || upheld > appeals*2/3 {
		t.Errorf("%d of %d appeals were upheld", upheld, appeals)
	}
}

func TestResigningIsNotBeingEaten(t *testing.T) {
	v := visit(t, gametest.Terminal, nil, longPassage)
	v.Type("q", "y")
	v.shows("GAME OVER")
}

func TestScreenReaderHearsTheStatusAndTheOpenWays(t *testing.T) {
	for plan, want := range map[string]string{
		longPassage:      "Rex lies in wait. Open: ahead. Facing east.",
		"R#.# #.^. ##.#": "Rex lies in wait. Open: left, ahead, right, behind. Facing north.",
		"R#X.< ####.":    "Rex lies in wait. The exit is 2 steps ahead. Open: left, ahead. Facing west.",
	} {
		if said := visit(t, gametest.Laptop, nil, plan).Said(); said != want {
			t.Errorf("%q is told as %q, not %q", plan, said, want)
		}
	}

	v := visit(t, gametest.Laptop, nil, "R..^")
	v.Said()
	for _, step := range []struct {
		key  game.Key
		want string
	}{
		{"Up", ""}, // a bump changes nothing
		{"Up", "Run, he is beside you. Open: left. Facing north."},
		{"Left", "Rex is 2 steps ahead! Open: ahead. Facing west."},
	} {
		v.Type(step.key)
		if v.Pass(v.due - v.Match().Now() - 1); v.pending != "" {
			v.Pass(1)
		}
		if said := v.Said(); said != step.want {
			t.Errorf("after %s the line is %q, not %q", step.key, said, step.want)
		}
	}
}

func TestTitleRunsItsShowAndThenGivesWayToTheDemo(t *testing.T) {
	v := visitor{Player: gametest.NewPlayer(t, Game, gametest.Terminal, play.Memory{}), t: t}
	v.golden("title")
	v.until("STEP THIS WAY")
	if strings.Contains(v.Screen(), "NO REFUNDS") {
		t.Error("the patter did not scroll in")
	}
	v.until("FIRST?")
	v.golden("ringmaster")
	v.Pass(1500)
	v.golden("ringmaster-bowing")
	v.until("HOW TO STAY ALIVE")
	v.until("DEMO")
}

func TestKeysTurnTheTitlesPagesAndEnterPlaysFromAny(t *testing.T) {
	pages := []string{"MALCOLM EVANS", "STEP THIS WAY", "HOW TO STAY ALIVE", "MALCOLM EVANS"}
	for _, surface := range []game.Surface{gametest.Terminal, gametest.PhoneSideways} {
		for turns, text := range pages {
			v := visitor{Player: gametest.NewPlayer(t, Game, surface, play.Memory{}), t: t}
			for range turns {
				v.Type("Space")
			}
			v.shows(text)
			if v.Type("Enter"); v.Phase() != game.InPlay {
				t.Errorf("Enter on page %d left the game %s", turns+1, v.Phase())
			}
		}
	}
}

// BenchmarkFrame draws the dearest picture: the trainer, with the exit filling the view.
func BenchmarkFrame(b *testing.B) {
	v := visit(b, gametest.Laptop, game.Values{"columns": "80"}, "R#>X")
	b.ReportAllocs()
	for b.Loop() {
		v.Canvas()
	}
}
