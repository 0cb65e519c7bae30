package mahjongg

import (
	"strings"
	"testing"

	"arcade/games/mahjongg/layout"
	"arcade/games/mahjongg/tile"
	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/screen"
)

func TestAPairGoesWithoutAQuestion(t *testing.T) {
	p := begin(t, 1, nil)
	write(p, "h5 e6 ")
	expectLeft(p, 142)
	write(p, "yi6 k2 ") // a Y that is typed from habit does no harm
	p.ExpectMoves("pair H5 E6", "pair I6 K2")
}

func TestAPlayerWhoEndedTheQuestionsIsNotAskedAsTheOriginal(t *testing.T) {
	p := gametest.NewPlayer(t, Game, gametest.PlainTerminal, gametest.Memory{"settings": settingsHeader + "preference confirm off\n"})
	p.Assume(nil, asTheOriginal)
	p.MustStart(1, nil)
	write(p, "h5 e6 ")
	expectLeft(p, 142)
}

func TestAsTheOriginalAPairIsTypedInEitherOrderAndConfirmed(t *testing.T) {
	p := begin(t, 1, nil)
	p.Assume(nil, asTheOriginal)
	write(p, "H5 6e n")
	expectLeft(p, 144)
	write(p, "i6  h5 6E y") // Enter alone drops I6
	expectLeft(p, 142)
	write(p, "i6 k2 ")
	p.ClickOn("Always", game.Left)
	write(p, "j8 m1 ")
	expectLeft(p, 138)
}

func TestErrorsTellMissingFromBlockedFromMismatchedAndThenGo(t *testing.T) {
	p := begin(t, 1, nil)
	for typed, want := range map[string]string{
		"a1 ":    "There is no tile at A1.",
		"c1 ":    "C1 (9 of bamboo) is blocked on both sides.",
		"g4 ":    "a tile lies on it",
		"h5 k2 ": "H5 (winter) and K2 (4 of dots) do not match.",
		"p0 ":    "P0 is no command",
	} {
		write(p, typed)
		p.SeeInFront(want)
		p.Pass(noteTime)
		p.SeeInFront("Type a place")
	}
	expectLeft(p, 144)
}

func TestEveryVisibleTileCanBeClickedOnEverySurface(t *testing.T) {
	for _, surface := range []game.Surface{gametest.Terminal, gametest.HugeTerminal, gametest.Laptop, gametest.Phone, gametest.PhoneSideways} {
		p, v := observe(t, surface, 1, nil)
		for _, pair := range solution(turtle.Deal(1)) {
			for _, place := range pair {
				p.Grid()
				if !surface.Terminal {
					p.Canvas()
				}
				in := middleOf(v, turtle.Layout.Name(place), game.Click)
				in.Finger = surface.Touch
				p.Point(in)
			}
		}
		if p.Match().Result().Outcome != game.Won {
			t.Errorf("on %+v, %d tiles are left", surface, p.Match().Result().Score)
		}
	}
}

func TestTheArrowsReachEveryFreeTileAndNoOther(t *testing.T) {
	p, v := observe(t, gametest.PlainTerminal, 1, nil)
	visited := map[layout.Place]bool{}
	for i := range 35 + 20 {
		key := game.Key("Right")
		if i >= 35 {
			key = [...]game.Key{"Up", "Left", "Down", "Down"}[i%4]
		}
		p.Tap(key)
		if !v.rules.board.Free(v.cursor.place) {
			t.Fatalf("the cursor is on %v, which is blocked", v.cursor.place)
		}
		visited[v.cursor.place] = true
	}
	if len(visited) != 35 {
		t.Errorf("the cursor came to %d of the 35 free tiles", len(visited))
	}
	for _, stack := range []string{"H5", "E6"} {
		for turtle.Layout.Name(v.cursor.place) != stack {
			p.Tap("Left")
		}
		p.Tap("Enter")
	}
	expectLeft(p, 142)
}

func TestAPickDoesNotSurviveAnUndo(t *testing.T) {
	p := begin(t, 1, nil)
	write(p, "h5 e6 yh6 ") // the peak's going has freed the summer at H6
	p.SeeInFront("H6 (summer) and?")
	p.Tap("F4")
	write(p, "e6 y")
	expectLeft(p, 144)
	p.SeeInFront("E6 (autumn) and?")
}

func TestNoMatchIsAnnouncedExactlyWhenThereIsNone(t *testing.T) {
	for number := range uint16(gametest.Sweep(12, 3)) {
		p := begin(t, uint32(number), nil)
		for _, pair := range firstPairs(number) {
			if strings.Contains(p.Screen(), stuckNote.text) {
				t.Fatalf("board %d is called stuck, although %v is free", number, pair)
			}
			remove(p, pair)
		}
		if p.Match().Result().Score > 0 {
			p.SeeInFront(stuckNote.text)
		}
	}
}

func TestUndoIsOpenWhenNoPairIsLeft(t *testing.T) {
	p, pairs := begin(t, 100, nil), firstPairs(100)
	remove(p, pairs...)
	p.SeeInFront(stuckNote.text)
	if _, open := p.Prompt(); open || p.Phase() != game.InPlay {
		t.Fatalf("the game is %s, and a dialog being open is %v", p.Phase(), open)
	}
	p.ClickOn("Undo", game.Left)
	expectLeft(p, 144-2*len(pairs)+2)
	p.ClickOn("Undo", game.Right)
	expectLeft(p, 144-2*len(pairs))
}

func TestTheClockStopsAtTheEnd(t *testing.T) {
	p := begin(t, 1, nil)
	p.Pass(65_000)
	remove(p, solution(turtle.Deal(1))...)
	p.Pass(30_000)
	closeResult(p)
	p.SeeInFront("0 tiles  1:05", "You cleared board 1 in 1:05.")
	if p.Wait() != game.Never {
		t.Errorf("a finished game still wants a tick in %d ms", p.Wait())
	}
}

func TestATimedGameCountsDownHidesWhenPausedAndMayGoOn(t *testing.T) {
	p := begin(t, 1, game.Values{minutesOption: "1"})
	p.Pass(15_000)
	p.SeeInFront("0:45 left", "[Se]")
	p.Pause()
	if strings.Contains(p.Screen(), "Se]") {
		t.Error("the tiles can be studied while the clock stands still")
	}
	p.Begin()
	p.Pass(45_000)
	p.Press("Play on", nil)
	p.Pass(5000)
	write(p, "h5 e6 y")
	p.SeeInFront("142 tiles  0:05 over")
}

func TestSettingsLeaveTheGameAsItWas(t *testing.T) {
	p := begin(t, 1, nil)
	write(p, "i6 k2 h5 ")
	p.Prefer(game.Values{tilesPreference: "flags", backgroundPreference: "white", displayPreference: "inverse"})
	p.Begin()
	if got := p.Grid().At(0, 0).Bg; got != screen.Black {
		t.Errorf("white, inverted, is %06x", got)
	}
	write(p, "e6 y")
	p.SeeInFront("140 tiles", tile.Flags().Name())
}

func TestTheBossSeesOnlyAListingAndTheClockWaits(t *testing.T) {
	p := begin(t, 1, nil)
	p.Tap("F10")
	p.SeeInFront("Directory of")
	if strings.Contains(p.Screen(), "tiles") {
		t.Error("the game shows through")
	}
	p.Pass(minute)
	write(p, "x")
	p.SeeInFront("144 tiles  0:00", "Type a place")
}

func TestTheFunctionKeysWorkInAPauseAndDoNotEndIt(t *testing.T) {
	p := begin(t, 1, nil)
	p.Pause()
	for key, title := range map[game.Key]string{"F5": "Statistics", "F7": "New tournament"} {
		p.Tap(key)
		p.ExpectDialog(title)
		p.Dismiss()
	}
	p.Tap("F10")
	p.See("Directory of")
	gametest.Expect(t, "PAUSED over the boss screen", p.Dimmed(), false)
	p.Tap("x")
	gametest.Expect(t, "PAUSED after it", p.Dimmed(), true)
}

func TestNoClockRunsUnderSettingsOrTheOtherPages(t *testing.T) {
	p := begin(t, 1, game.Values{minutesOption: "1"})
	write(p, "h5 e6 y")
	for _, key := range []game.Key{"F2", "F3", "F5", "F7"} {
		p.Tap(key)
		p.Pass(2 * minute)
		p.Dismiss()
	}
	p.Pass(1000)
	p.SeeInFront("0:59 left")
}

func TestAFingerIsNotToldColumnsAndRows(t *testing.T) {
	p, v := observe(t, gametest.Phone, 1, nil)
	p.Assume(nil, asTheOriginal)
	for _, step := range [][2]string{{"h5 ", "The winter: tap its match."}, {"e6 ", "Remove these two?"}, {"yu ", "Put back a pair. 144 tiles left."}} {
		write(p, step[0])
		gametest.Expect(t, "the note", v.notes.current().text, step[1])
	}
}
