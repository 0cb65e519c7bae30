package frac

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/screen"
)

// begin starts a game of seed 1, whose first blocks are 2x2x1, 3x1x3 and 1x1x3.
func begin(t *testing.T, surface game.Surface, preferences game.Values) *gametest.Player {
	p := gametest.NewPlayer(t, Game, surface, gametest.Memory{})
	p.Prefer(preferences)
	p.MustStart(1, nil)
	return p
}

var asOriginal = game.Values{game.Original.Name: game.On}

func movesOf(p *gametest.Player) string { return strings.Join(p.Moves(), ", ") }

func rulesOf(p *gametest.Player) *rules { return p.Match().Rules.(*rules) }

// dialog returns the title of the open dialog, and its tables' rows.
func dialogOf(p *gametest.Player) (title, rows string) {
	prompt, open := p.Prompt()
	if !open {
		return "", ""
	}
	for _, table := range prompt.Tables {
		rows += fmt.Sprint(table.Rows)
	}
	return prompt.Title, rows
}

func TestKeysMakeTheirMoves(t *testing.T) {
	for _, surface := range []game.Surface{gametest.Laptop, gametest.Terminal} {
		p := begin(t, surface, nil)
		p.Type("Right", "Down", "Left", "Up", "PageDown", "PageDown", "Home", "PageUp", "End", "x", "z", "Enter", "l", "Space")
		gametest.Expect(t, "moves", movesOf(p), "move 1 0, move 0 1, move -1 0, move 0 -1, move 1 1, move 1 1, move -1 -1, move 1 -1, move -1 1, turn, turn-back, lower, next-level, drop")
	}
	p := begin(t, gametest.Terminal, nil)
	p.Type("3", "6", "2", "7", "9", "1", "8", "4", "5", "0")
	gametest.Expect(t, "the keypad's moves", movesOf(p), "move 1 1, move 1 0, move 0 1, move -1 -1, move 1 -1, move -1 1, move 0 -1, move -1 0, turn, lower")
}

func TestAHeldKeyNeverDropsTheNextBlock(t *testing.T) {
	for _, holdDrops := range []string{game.On, game.Off} {
		for _, key := range []game.Key{"Space", "Enter"} {
			p := begin(t, gametest.Laptop, game.Values{dropOnHold.Name: holdDrops})
			p.HoldKeys(2400, key)
			gametest.Expect(t, "blocks landed by holding "+string(key), rulesOf(p).landed(), 1)
			gametest.Expect(t, "the next block's top", rulesOf(p).block.top(), 12)
			p.HoldKeys(1500, key)
			gametest.Expect(t, "blocks landed by holding it again", rulesOf(p).landed(), 2)
		}
	}
}

func TestAHeldKeyNeverDropsTheNextBlockInATerminal(t *testing.T) {
	for _, key := range []game.Key{"Space", "Enter"} {
		for _, c := range []struct{ delay, interval game.Millis }{{250, 30}, {500, 90}, {660, 40}, {1000, 33}} {
			p := begin(t, gametest.Terminal, nil)
			p.Type(key)
			p.Pass(c.delay)
			for range 18 {
				p.Type(key)
				p.Pass(c.interval)
			}
			p.Pass(300)
			gametest.Expect(t, fmt.Sprintf("blocks landed by %s at %+v", key, c), rulesOf(p).landed(), 1)
			gametest.Expect(t, "the next block's top", rulesOf(p).block.top(), 12)
		}
	}
}

func TestQuickTapsInATerminalAllCountAndKeepTheirOrder(t *testing.T) {
	p := begin(t, gametest.Terminal, nil)
	for range 3 {
		p.Type("Space")
		p.Pass(150)
	}
	p.Type("Space", "Right", "Space")
	gametest.Expect(t, "moves", movesOf(p), "drop, drop, drop, drop, move 1 0, drop")
}

func TestHoldingLowerDropsOrGoesOnLowering(t *testing.T) {
	for holdDrops, want := range map[string]string{game.On: "lower, drop", game.Off: "lower, lower, lower"} {
		p := begin(t, gametest.Laptop, game.Values{dropOnHold.Name: holdDrops})
		p.HoldKeys(350, "Enter")
		gametest.Expect(t, "moves", movesOf(p), want)
	}
}

func TestRepeatRates(t *testing.T) {
	for rate, want := range map[string]int{"slow": 1, "normal": 3, "fast": 4} {
		p := begin(t, gametest.Laptop, game.Values{repeatRate.Name: rate})
		p.HoldKeys(350, "Right")
		gametest.Expect(t, "cells moved at the "+rate+" rate", rulesOf(p).block.x, want)
	}
}

func TestCombinedKeys(t *testing.T) {
	for combined, want := range map[string]string{
		game.On:  "move 1 0, move 0 1, move 1 0, move 1 1, lower, drop",
		game.Off: "move 1 0, move 0 1, move 1 0, move 0 1, move 1 0, move 0 1, lower, turn",
	} {
		p := begin(t, gametest.Laptop, game.Values{combinedKeys.Name: combined})
		p.HoldKeys(350, "Right", "Down")
		p.HoldKeys(10, "Enter", "x")
		gametest.Expect(t, "moves with combined keys "+combined, movesOf(p), want)
	}

	p := begin(t, gametest.Laptop, nil)
	rulesOf(p).block = box(1, 1, 1, 0, 0, 0)
	rulesOf(p).well.fill(0, cell(1, 0)|cell(0, 1), dirt)
	p.HoldKeys(10, "Right", "Down")
	gametest.Expect(t, "two arrows between two cubes", movesOf(p), "move 1 1")
}

func TestControlsFollowTheView(t *testing.T) {
	for quarter := range 4 {
		p := begin(t, gametest.Laptop, nil)
		p.Type(slices.Repeat([]game.Key{"v"}, quarter)...)
		for key, want := range map[game.Key]block{
			"Left": box(1, 3, 1, 1, 1, 6), "Down": box(1, 3, 1, 2, 2, 6), "PageUp": box(1, 3, 1, 3, 0, 6),
			"x": box(3, 1, 1, 1, 2, 6), "z": box(1, 1, 3, 2, 2, 4),
		} {
			rulesOf(p).block = box(1, 3, 1, 2, 1, 6).seenFrom(4 - quarter)
			p.Type(key)
			gametest.Expect(t, fmt.Sprintf("%s from the %s", key, viewpoints[quarter]), rulesOf(p).block.seenFrom(quarter), want)
		}
	}
}

// buildOverhang leaves a slab on a smaller block, with five holes under it, and a
// rod over one of its edges.
func buildOverhang(p *gametest.Player) {
	p.Type("Space", "z", "Space", "x", "Right", "Right", "Down", "Enter")
}

func TestScreens(t *testing.T) {
	p := begin(t, gametest.PlainTerminal, nil)
	buildOverhang(p)
	gametest.Golden(t, "overhang", p.Screen())
	p.Type("v")
	gametest.Golden(t, "overhang-from-the-right", p.Screen())
	p.Pause()
	gametest.Golden(t, "paused", p.Screen())
}

func countPixels(c *screen.Canvas, color screen.Color) (count int) {
	for _, ink := range c.Pix {
		if c.Palette[ink] == color {
			count++
		}
	}
	return count
}

func TestThePictureIsRedForHolesAndOrangeForThoseToCome(t *testing.T) {
	p := begin(t, gametest.Laptop, nil)
	marks := func() [2]bool {
		return [2]bool{countPixels(p.Canvas(), unsure) > 0, countPixels(p.Canvas(), alarm) > 0}
	}
	gametest.Expect(t, "orange and red over a bare floor", marks(), [2]bool{})
	p.Type("Space", "z")
	gametest.Expect(t, "orange and red with a slab over a smaller block", marks(), [2]bool{true, false})
	p.Type("Space")
	gametest.Expect(t, "orange and red once it has landed", marks(), [2]bool{false, true})
}

func TestAPauseHidesTheWell(t *testing.T) {
	var pictures, screens []string
	for _, keys := range [][]game.Key{{"Space", "Right"}, {"PageDown", "x", "Space", "x"}} {
		p := begin(t, gametest.Laptop, nil)
		p.Type(keys...)
		rulesOf(p).next = box(len(keys), 1, 1, 0, 0, 11)
		p.Type("p")
		pictures, screens = append(pictures, string(p.Canvas().Pix)), append(screens, p.Screen())
	}
	gametest.Expect(t, "two wells look alike in a pause", pictures[0] == pictures[1] && screens[0] == screens[1], true)
}

func TestLeftHandersHaveTheBoardOnTheRight(t *testing.T) {
	p := begin(t, gametest.PhoneSideways, nil)
	for _, flipped := range []string{game.Off, game.On, game.Off} {
		p.Prefer(game.Values{game.LeftHanded.Name: flipped})
		c := p.Canvas()
		// The first grid line in the picture is the top of the back wall.
		wall := slices.Index(c.Pix, wireInk) % c.Width
		gametest.Expect(t, "the back wall starts right of the middle, when flipped is "+flipped, wall > c.Width/2, flipped == game.On)
	}
}

func TestTheBackdropIsTintedByLevelAndSuitsAnySurface(t *testing.T) {
	p := begin(t, gametest.Laptop, nil)
	tints := map[screen.Color]bool{}
	for range 9 {
		tints[p.Canvas().Palette[10]] = true
		p.Type("l")
	}
	gametest.Expect(t, "tints", len(tints), 9)
	for _, size := range [][2]int{{0, 0}, {1, 5000}, {5000, 1}, {200, 150}, {1366, 700}, {7680, 4320}} {
		p.Resize(game.Surface{Width: size[0], Height: size[1], Density: 1})
		if c, l := p.Canvas(), layoutFor(size[0], size[1], false); c.Width < l.width-1 || c.Height < l.height-1 || c.Width*c.Height > 2*mostPixels {
			t.Errorf("on %v the picture is %dx%d", size, c.Width, c.Height)
		}
	}
}

func TestTheBoardScanBlinksThenRebuildsTheStackWhileTimeStandsStill(t *testing.T) {
	p := begin(t, gametest.PlainTerminal, nil)
	rulesOf(p).prime(1)
	rulesOf(p).well.fill(1, cell(5, 5), dirt)
	rulesOf(p).well.fill(2, cell(4, 5)|cell(5, 5), dirt)
	p.Type("Space")
	var frames []string
	for range 6 {
		front := strings.Split(p.Screen(), "\n")
		frames = append(frames, front[12][39:43]+"/"+front[11][39:43])
		gametest.Expect(t, "play time", p.Match().Now(), 0)
		p.Pass(scanFrame)
	}
	want := []string{"====/()[]", "[][]/()[]", "====/()[]", "()[]/ . .", "()[]/[][]", " .--/----"}
	gametest.Expect(t, "the corner of the two lowest layers", fmt.Sprintf("%q", frames), fmt.Sprintf("%q", want))
	gametest.Expect(t, "play time afterwards", p.Match().Now(), scanFrame)
}

func TestAnyKeyOrTapEndsTheScanAndDoesNoMore(t *testing.T) {
	for name, skip := range map[string]func(*gametest.Player){
		"drop": func(p *gametest.Player) { p.Type("Space") },
		"key":  func(p *gametest.Player) { p.Type("k") },
		"tap":  func(p *gametest.Player) { p.Point(game.Input{Event: game.Click}) },
	} {
		p := begin(t, gametest.Laptop, nil)
		rulesOf(p).prime(1)
		p.Type("Space")
		skip(p)
		p.Pass(10)
		gametest.Expect(t, "play time after a "+name, p.Match().Now(), 10)
		gametest.Expect(t, "score", rulesOf(p).score, 120)
	}
}

func TestTheOriginalsPauseScreenAndItsThreeFreePauses(t *testing.T) {
	p := begin(t, gametest.Terminal, asOriginal)
	if err := p.Start(1, game.Values{"dirty": "4"}); err != nil {
		t.Fatal(err)
	}
	for _, notice := range []string{"P:3", "P:2", "P:1"} {
		gametest.Expect(t, notice+" shows", p.Sees(notice), true)
		p.Pass(1000)
		p.Type("p")
		p.Pass(minute)
		p.Type("p")
	}
	gametest.Expect(t, "P: shows with none left", p.Sees("P:"), false)
	gametest.Expect(t, "a warning that the next one costs", p.Sees("Next pause -1000"), true)
	p.Pass(1000)
	p.Type("p")
	p.Press("More", nil)
	_, rows := dialogOf(p)
	gametest.Expect(t, "the pause screen", rows, "[[Pauses 4] [Score 2500] [Place 1] [Penalty 1000] [Duration 0:04]]")
	gametest.Expect(t, "the penalty shows under the well", p.Sees("Pause penalty 1000"), true)
	p.Press(tallyTitle, nil)
	p.SeeInFront("0:04 0 2500 0")
}

func TestTerminateSaysWhatGoingOnCosts(t *testing.T) {
	p := begin(t, gametest.Terminal, asOriginal)
	for _, want := range []string{"End this game here?", "End this game here?", "End this game here?",
		"End this game here? That costs nothing. Going on counts as a pause, and costs 1000 points."} {
		p.Pass(1000)
		p.Type("t")
		prompt, _ := p.Prompt()
		gametest.Expect(t, "the question", prompt.Text, want)
		p.Type("n")
	}
}

func TestLeavingIsAPauseAndTheGameResumesIfWanted(t *testing.T) {
	for resume, want := range map[string]game.Phase{game.On: game.Paused, game.Off: game.Ready} {
		p := begin(t, gametest.Laptop, game.Values{game.ResumeAtStart.Name: resume, game.Original.Name: game.On})
		p.Type("Space")
		p.Pause()
		p = gametest.NewPlayer(t, Game, gametest.Laptop, p.Storage)
		gametest.Expect(t, "phase", p.Phase(), want)
		if want == game.Ready {
			p.Type("Esc")
			p.Press("Resume", nil)
		}
		gametest.Expect(t, "moves", movesOf(p), "drop, pause")
	}
}

func TestOnlyNextLevelAndTerminateWorkInADemo(t *testing.T) {
	p := gametest.NewPlayer(t, Game, gametest.Terminal, gametest.Memory{})
	p.Assume(game.Values{"level": "3", "dirty": "2"}, nil)
	p.Type("Esc")
	p.PressEach("More", "Watch a demo")
	before := p.Screen()
	gametest.Expect(t, "DEMO shows, with the bonus for the player's start", p.Sees("DEMO") && p.Sees("1000"), true)
	p.Type("Right", "Down", "x", "z", "0", "Space", "v", "p", "?", "k")
	gametest.Expect(t, "the screen after other keys", p.Screen(), before)
	p.ExpectDialog("")
	p.Type("l")
	gametest.Expect(t, "level", rulesOf(p).level, 4)
	p.Type("t")
	gametest.Expect(t, "the demo goes on", p.Mode().Watched(), false)
}

func TestAScreenReaderHearsOfBlocksLayersAndLevels(t *testing.T) {
	p := begin(t, gametest.Laptop, nil)
	gametest.Expect(t, "at the start", p.Said(), "A block 2 wide, 2 deep and 1 high.")
	rulesOf(p).prime(2)
	p.Type("Space")
	gametest.Expect(t, "after two layers", p.Said(), "2 layers, 300 points. Level 2. A block 3 wide, 1 deep and 3 high.")
}

func TestAPausedGameSaysWhatTheNextPauseCosts(t *testing.T) {
	p := begin(t, gametest.Laptop, asOriginal)
	for _, warned := range []bool{false, false, true} {
		p.Pass(1000)
		p.Pause()
		gametest.Expect(t, "a warning", strings.Contains(p.Mark().Why, "The next pause costs 1000 points"), warned)
		p.Begin()
	}
}

func TestReopeningAGameThatHasNotStartedIsNoPause(t *testing.T) {
	p, ghost := gametest.NewPlayer(t, Game, gametest.Laptop, gametest.Memory{}), gametest.NewMatch(t, Game, 7, nil)
	p.Prefer(asOriginal)
	ghost.MustPlay(moveDrop)
	if err := p.TakeChallenge(ghost.Record()); err != nil {
		t.Fatal(err)
	}
	p = gametest.NewPlayer(t, Game, gametest.Laptop, p.Storage)
	gametest.Expect(t, "the seed", p.Match().Setup().Seed, 7)
	gametest.Expect(t, "moves", movesOf(p), "")
}
