package client_test

import (
	"fmt"
	"slices"
	"testing"

	"arcade/games/frac"
	"arcade/games/mahjongg"
	"arcade/games/mines"
	"arcade/internal/client"
	"arcade/internal/client/cabinet"
	"arcade/internal/client/guard"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/gametest/pump"
)

func guarded(c *client.Config) { c.Cabinet.QuietTime = cabinet.QuietTime }

func TestMashingThroughAnEndingChangesNothingStored(t *testing.T) {
	for _, g := range allGames {
		for _, surface := range []game.Surface{gametest.Terminal, gametest.Phone} {
			storage := player.Memory{"settings": "arcade settings 1\nname carol\n"}
			w := openWindow(t, g, surface, storage, guarded)
			w.MustStart(1, nil)
			for turn := 0; turn < 400 && w.Phase() != game.Over; turn++ {
				w.playWell()
			}
			w.host.Play(game.Resign)
			gametest.Expect(t, g.ID+"'s phase", w.Phase(), game.Over)
			ended, stored, rand := w.Match(), fmt.Sprint(storage), game.Rand(1)
			for range 200 {
				action := g.Actions[rand.Below(len(g.Actions))]
				keys := append([]game.Key{"Enter", "Space", "n", "y", "5"}, action.Keys...)
				w.Tap(keys[rand.Below(len(keys))].Typed())
				w.Touch(action.Name, true)
				w.Touch(action.Name, false)
				w.Point(game.Input{Event: game.Click, X: rand.Below(surface.Width), Y: rand.Below(surface.Height)})
				w.Choose(rand.Below(3), []string{"c"})
				w.Pass(game.Millis(rand.Between(30, 450)))
			}
			gametest.Expect(t, g.ID+"'s storage", fmt.Sprint(storage), stored)
			gametest.Expect(t, g.ID+" still shows that game", w.Match(), ended)
		}
	}
}

// pressEnter does what a front end does with Enter in a dialog.
func pressEnter(p *gametest.Player) {
	if prompt, _ := p.Prompt(); !p.Tap("Enter") {
		p.Press(prompt.Buttons[0].Label, nil)
	}
}

func TestADialogThatOpensByItselfWaitsForHalfASecondOfQuiet(t *testing.T) {
	p := gametest.NewPlayer(t, pump.Game, gametest.Laptop, player.Memory{}, guarded)
	p.MustStart(1, game.Values{"size": "2"})
	p.Type("Up", "Up")
	for range 5 {
		p.Pass(499)
		gametest.Expect(t, "inactive", p.Inactive(), true)
		pressEnter(p)
		p.SeeInFront("2 points")
	}
	p.Pass(500)
	gametest.Expect(t, "inactive", p.Inactive(), false)
	p.Pass(guard.Silence) // a key begins a game only once the run of stray keys has ended
	pressEnter(p)
	again := p.Match()
	gametest.Expect(t, "phase after Play again", p.Phase(), game.InPlay)
	for range 10 { // one press is taken, and its repeats are not
		p.Pass(200)
		p.Type("Enter")
		gametest.Expect(t, "the game on show", p.Match(), again)
	}
	p.ExpectMoves()
}

func TestTheTapThatResumesDoesNothingElse(t *testing.T) {
	p := gametest.NewPlayer(t, frac.Game, gametest.Phone, player.Memory{}, guarded)
	p.MustStart(1, nil)
	p.Pause()
	tap := func() { p.Touch("drop", true); p.Touch("drop", false); p.Pass(300) }
	tap()
	tap()
	gametest.Expect(t, "phase", p.Phase(), game.InPlay)
	p.ExpectMoves()
	tap()
	p.ExpectMoves("drop")
}

func TestADoubleTapOnAPausedBoardUncoversNothing(t *testing.T) {
	p := gametest.NewPlayer(t, mines.Game, gametest.Laptop, player.Memory{}, guarded)
	p.MustStart(1, nil)
	canvas := p.Canvas()
	p.Pause()
	for i := range 200 { // wherever the second one lands
		p.Point(game.Input{Event: game.Click, X: canvas.Width * i / 200, Y: canvas.Height * i / 200})
	}
	p.ExpectMoves("pause")
	p.Pass(cabinet.QuietTime)
	for i := 0; i < 200 && len(p.Moves()) == 1; i++ {
		p.Point(game.Input{Event: game.Click, X: canvas.Width * i / 200, Y: canvas.Height * i / 200})
	}
	gametest.Expect(t, "moves after a later click", len(p.Moves()), 2)
}

func TestAFirstGameWaitsForItsIntroductionOnce(t *testing.T) {
	g := *pump.Game
	g.Intro = game.Intro{Aim: "Fill it.", Keys: [2]string{"Up pumps.", "Esc pauses."}, Touch: [2]string{"Tap.", "Tap again."}}
	storage := player.Memory{}
	for _, want := range []string{"[Fill it. Tap. Tap again.] 0:00", "[] 0:03"} {
		p := gametest.NewPlayer(t, &g, gametest.Phone, storage, func(c *client.Config) { c.Cabinet.Introduce = true })
		p.MustStart(1, nil)
		p.Pass(3000)
		gametest.Expect(t, "lines and play time", fmt.Sprint(p.Cabinet.Intro.Lines(), " ", p.Match().Now()), want)
	}
}

func TestADoubleTapDoesNotCarryOnIntoAScreenThatCoversTheGame(t *testing.T) {
	opened := 0
	for step := range 20 {
		p := gametest.NewPlayer(t, mahjongg.Game, gametest.Upright, player.Memory{}, guarded)
		canvas := p.Canvas()
		tap := game.Input{Event: game.Click, X: canvas.Width * 44 / 100, Y: canvas.Height * (40 + 2*step) / 100, Finger: true}
		p.Point(tap)
		if p.Mode() == game.ModeTitle && p.Holding() { // the picker of layouts
			opened++
			p.Canvas()
			p.Point(tap)
			gametest.Expect(t, "mode", p.Mode(), game.ModeTitle)
		}
	}
	gametest.Expect(t, "some tap opened the picker", opened > 0, true)
}

func TestMashingTheKeysThatPressADialogsButtonPlaysNothing(t *testing.T) {
	p := gametest.NewPlayer(t, frac.Game, gametest.Laptop, player.Memory{}, guarded)
	p.MustStart(1, nil)
	p.Show(game.MenuPage)
	p.Type("Space")
	p.Input.Choose(0, nil) // as a front end does with that key
	p.ExpectDialog("")
	for _, key := range slices.Repeat([]game.Key{"Space", "Space", "Enter"}, 7) {
		p.Pass(200)
		p.Type(key)
	}
	gametest.Expect(t, "phase", p.Phase(), game.InPlay)
	p.ExpectMoves()
	p.Pass(400)
	p.Type("Space")
	p.ExpectMoves("drop")
}

func TestAPagesTapIsRefusedOnlyIfItRepeatsOneFromAnotherScreen(t *testing.T) {
	p := gametest.NewPlayer(t, frac.Game, gametest.Phone, player.Memory{}, guarded)
	p.MustStart(1, nil)
	refused := func(after game.Millis, x int) bool {
		p.Pass(after)
		return p.PointerDown(x, 0, p.Clock())
	}
	gametest.Expect(t, "a first tap", refused(0, 0), false)
	gametest.Expect(t, "its repeat on the same screen", refused(100, 0), false)
	p.Show(game.MenuPage)
	for range 3 {
		gametest.Expect(t, "its repeat on a dialog", refused(400, 0), true)
	}
	gametest.Expect(t, "a tap elsewhere", refused(100, 100), false)
	p.Begin()
	gametest.Expect(t, "the first repeat in play", refused(100, 100), true)
	gametest.Expect(t, "the second repeat in play", refused(100, 100), false)
}

func TestAHeldKeyRepeatsOnlyOnTheScreenWhereItWentDown(t *testing.T) {
	p := gametest.NewPlayer(t, frac.Game, gametest.Laptop, player.Memory{}, guarded)
	p.MustStart(1, nil)
	p.KeyDown("Left", "ArrowLeft")
	gametest.Expect(t, "a game's key is refused", p.KeyRepeat("Left", "ArrowLeft"), true)
	p.Show(game.OptionsPage)
	p.KeyDown("Backspace", "Backspace")
	gametest.Expect(t, "a field's key is refused", p.KeyRepeat("Backspace", "Backspace"), false)
	p.Show(game.MenuPage)
	gametest.Expect(t, "that key is refused in the next dialog", p.KeyRepeat("Backspace", "Backspace"), true)
}

func TestTapsOnTwoButtonsOfAPadDoNotReachTheResultCard(t *testing.T) {
	const lower, drop, elsewhere = 100, 200, 300
	for _, gap := range []game.Millis{150, 600, 1400} {
		for _, looks := range []struct {
			after game.Millis
			x     int
		}{{guard.Silence, drop}, {cabinet.QuietTime, elsewhere}} {
			p := gametest.NewPlayer(t, pump.Game, gametest.Phone, player.Memory{}, guarded)
			refused := func(after game.Millis, x int) bool {
				p.Pass(after)
				return p.PointerDown(x, 600, p.Clock())
			}
			p.MustStart(1, game.Values{"size": "2"})
			gametest.Expect(t, "taps in play are refused", refused(0, lower) || refused(gap, drop), false)
			p.Type("Up", "Up")
			p.SeeInFront("2 points")
			for i := range 10 {
				gametest.Expect(t, fmt.Sprint("refused with gaps of ", gap), refused(gap, []int{lower, drop}[i%2]+i), true)
			}
			if looks.x == elsewhere {
				refused(100, elsewhere) // the card is still inactive
			}
			gametest.Expect(t, "a tap that is meant is refused", refused(looks.after, looks.x), false)
		}
	}
}
