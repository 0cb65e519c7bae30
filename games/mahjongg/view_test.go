package mahjongg

import (
	"strings"
	"testing"

	"arcade/games/mahjongg/tile"
	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/play"
	"arcade/internal/screen"
)

func TestAPairIsTypedInEitherOrderAndConfirmed(t *testing.T) {
	p := begin(t, 1, nil)
	p.write("H5 6e n")
	p.left(144)
	p.write("i6  h5 6E y") // Enter alone drops I6
	p.left(142)
	p.write("i6 k2 ")
	p.clickOn("Always", game.Left)
	p.write("j8 m1 ")
	p.left(138)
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
		p.write(typed)
		p.see(want)
		p.Pass(noteTime)
		p.see("Type a place")
	}
	p.left(144)
}

func TestEveryVisibleTileCanBeClickedOnEverySurface(t *testing.T) {
	for _, surface := range []game.Surface{gametest.Terminal, gametest.HugeTerminal, gametest.Laptop, gametest.Phone, gametest.PhoneSideways} {
		p := arrive(t, surface, play.Memory{})
		p.Start(1, nil)
		for _, pair := range solution(turtle.Deal(1)) {
			for _, place := range []turtle.Place{pair[0], pair[1], pair[1]} { // the third click confirms
				if p.Grid(); !surface.Terminal {
					p.Canvas()
				}
				in := p.middleOf(place.String(), game.Click)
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
	p, visited := begin(t, 1, nil), map[turtle.Place]bool{}
	for i := range 35 + 20 {
		key := game.Key("Right")
		if i >= 35 {
			key = [...]game.Key{"Up", "Left", "Down", "Down"}[i%4]
		}
		if p.Tap(key); !p.view.board.Free(p.view.cursor) {
			t.Fatalf("the cursor is on %v, which is blocked", p.view.cursor)
		}
		visited[p.view.cursor] = true
	}
	if len(visited) != 35 {
		t.Errorf("the cursor came to %d of the 35 free tiles", len(visited))
	}
	for _, stack := range []string{"H5", "E6"} {
		for p.view.cursor.String() != stack {
			p.Tap("Left")
		}
		p.Tap("Enter")
	}
	p.Tap("Space")
	p.left(142)
}

func TestAPickDoesNotSurviveAnUndo(t *testing.T) {
	p := begin(t, 1, nil)
	p.write("h5 e6 yh6 ") // the peak's going has freed the summer at H6
	p.see("H6 (summer) and?")
	p.Tap("F4")
	p.write("e6 y")
	p.left(144)
	p.see("E6 (autumn) and?")
}

func TestNoMatchIsAnnouncedExactlyWhenThereIsNone(t *testing.T) {
	for number := range uint16(12) {
		p := begin(t, uint32(number), nil)
		for _, pair := range stumble(number) {
			if strings.Contains(p.Screen(), stuckNote.text) {
				t.Fatalf("board %d is called stuck, although %v is free", number, pair)
			}
			p.remove(pair)
		}
		if p.Match().Result().Score > 0 {
			p.see(stuckNote.text)
		}
	}
}

func TestUndoIsOpenWhenNoPairIsLeft(t *testing.T) {
	p, pairs := begin(t, 100, nil), stumble(100)
	p.remove(pairs...)
	p.see(stuckNote.text)
	if _, open := p.Prompt(); open || p.Phase() != game.InPlay {
		t.Fatalf("the game is %s, and a dialog being open is %v", p.Phase(), open)
	}
	p.clickOn("Undo", game.Left)
	p.left(144 - 2*len(pairs) + 2)
	p.clickOn("Undo", game.Right)
	p.left(144 - 2*len(pairs))
}

func TestTheClockStopsAtTheEnd(t *testing.T) {
	p := begin(t, 1, nil)
	p.Pass(65_000)
	p.remove(solution(turtle.Deal(1))...)
	p.Pass(30_000)
	p.Press("Discard", nil) // the top score
	p.see("0 tiles  1:05", "You cleared board 1 in 1:05.")
	if p.Wait() != game.Never {
		t.Errorf("a finished game still wants a tick in %d ms", p.Wait())
	}
}

func TestATimedGameCountsDownHidesWhenPausedAndMayGoOn(t *testing.T) {
	p := begin(t, 1, game.Values{minutesOption: "1"})
	p.Pass(15_000)
	p.see("0:45 left", "[Se]")
	if p.Pause(); strings.Contains(p.Screen(), "Se]") {
		t.Error("the tiles can be studied while the clock stands still")
	}
	p.Begin()
	p.Pass(45_000)
	p.Press("Play on", nil)
	p.Pass(5000)
	p.write("h5 e6 y")
	p.see("142 tiles  0:05 over")
}

func TestSetupLeavesTheGameAsItWas(t *testing.T) {
	p := begin(t, 1, nil)
	p.write("i6 k2 yh5 ")
	p.Tap("F3")
	p.Press("Tiles, colours and play", nil)
	p.Press("Save", game.Values{tilesPreference: "flags", backgroundPreference: "white", displayPreference: "inverse"})
	p.Press("Board and timer", nil)
	p.Press("Save", game.Values{minutesOption: "5"})
	p.Press("Close", nil)
	if got := p.Grid().At(0, 0).Bg; got != screen.Black {
		t.Errorf("white, inverted, is %06x", got)
	}
	p.write("e6 y")
	p.see("140 tiles", tile.Flags().Name())
	p.write("a y")
	p.see("5:00 left")
}

func TestTheBossSeesOnlyAListingAndTheClockWaits(t *testing.T) {
	p := begin(t, 1, nil)
	p.Tap("F10")
	if p.see("Directory of"); strings.Contains(p.Screen(), "tiles") {
		t.Error("the game shows through")
	}
	p.Pass(minute)
	p.write("x")
	p.see("144 tiles  0:00", "Type a place")
}
