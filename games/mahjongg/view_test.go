package mahjongg

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"arcade/games/mahjongg/tile"
	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/play"
	"arcade/internal/screen"
)

// A player is at a cabinet, and can look over the view's shoulder.
type player struct {
	*gametest.Player
	t    testing.TB
	view *view
}

func arrive(t testing.TB, surface game.Surface, storage play.Storage) *player {
	p, watched := &player{t: t}, *Game
	watched.NewView = func(r game.Rules, host game.Host) game.View {
		p.view = newView(r.(*rules), host)
		return p.view
	}
	p.Player = gametest.NewPlayer(t, &watched, surface, storage)
	return p
}

func begin(t testing.TB, board uint32, options game.Values) *player {
	p := arrive(t, gametest.PlainTerminal, play.Memory{})
	if err := p.Start(board, options); err != nil {
		t.Fatal(err)
	}
	return p
}

// write types a text, in which a space stands for Enter.
func (p *player) write(text string) {
	for _, r := range text {
		p.Tap(game.Key(strings.Replace(string(r), " ", "Enter", 1)))
	}
}

func (p *player) remove(pairs ...turtle.Pair) {
	for _, pair := range pairs {
		p.write(pair[0].String() + " " + pair[1].String() + " y")
	}
}

// see checks that texts are on the screen, or in the dialog if one is open.
func (p *player) see(texts ...string) {
	p.t.Helper()
	shown := p.Screen()
	if prompt, open := p.Prompt(); open {
		shown = prompt.Title + "\n" + prompt.Text + "\n" + prompt.Problem
		for _, table := range prompt.Tables {
			shown += "\n" + table.Title
			for _, row := range table.Rows {
				shown += "\n" + strings.Join(row, " ")
			}
		}
	}
	for _, text := range texts {
		if !strings.Contains(shown, text) {
			p.t.Fatalf("%q is not in\n%s", text, shown)
		}
	}
}

func (p *player) left(want int) {
	p.t.Helper()
	if got := p.Match().Result().Score; got != want {
		p.t.Fatalf("%d tiles are left, not %d\n%s", got, want, p.Screen())
	}
}

// clickOn clicks the place where a text is on a terminal's screen.
func (p *player) clickOn(text string, button game.MouseButton) {
	p.t.Helper()
	for y, line := range slices.Backward(strings.Split(p.Screen(), "\n")) {
		if before, _, found := strings.Cut(line, text); found {
			p.Point(game.Input{Event: game.Click, X: utf8.RuneCountInString(before), Y: y, Button: button})
			return
		}
	}
	p.t.Fatalf("%q is not in\n%s", text, p.Screen())
}

// middleOf returns an input at the middle of a stack's top tile, as last drawn.
func (p *player) middleOf(stack string, event game.Event) game.Input {
	column, row, _ := turtle.ParseStack(stack)
	place, _ := p.view.board.Top(column, row)
	x, y := p.view.stage.corner(place)
	return game.Input{Event: event, X: x + p.view.stage.pitchX/2, Y: y + (p.view.stage.pitchY-1)/2}
}

// stumble returns pairs, each the first that is free, until there is none.
func stumble(number uint16) (pairs []turtle.Pair) {
	for board := turtle.Deal(number); board.AppendPairs(nil) != nil; {
		pairs = append(pairs, board.AppendPairs(nil)[0])
		board.Remove(pairs[len(pairs)-1])
	}
	return pairs
}

func TestTheScreenInPlainASCII(t *testing.T) {
	p := begin(t, 1, nil)
	p.write("i6 k2 ")
	gametest.Golden(t, "confirming", p.Screen())
}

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

func TestABlockedTileNeverLightsUp(t *testing.T) {
	for _, surface := range []game.Surface{gametest.Terminal, gametest.PlainTerminal, gametest.Laptop} {
		p := arrive(t, surface, play.Memory{})
		p.Start(1, nil)
		// The upper half has the board, and none of the notes.
		picture := func() (cells []screen.Cell) {
			if !surface.Terminal {
				for _, ink := range p.Canvas().Pix[:len(p.Canvas().Pix)/2] {
					cells = append(cells, screen.Cell{Rune: rune(ink)})
				}
				return cells
			}
			for y := range 12 {
				cells = append(cells, p.Grid().Row(y)...)
			}
			return cells
		}
		before := picture()
		for _, event := range []game.Event{game.Hover, game.Click} {
			if p.Point(p.middleOf("C1", event)); !slices.Equal(picture(), before) {
				t.Errorf("on %+v, the blocked C1 changed", surface)
			}
		}
		if p.Point(p.middleOf("B1", game.Hover)); slices.Equal(picture(), before) {
			t.Errorf("on %+v, the free B1 did not change", surface)
		}
	}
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

func TestADeadBoardIsToldFromThePlayersMistake(t *testing.T) {
	p := begin(t, 100, nil)
	p.remove(stumble(100)...)
	p.clickOn("Why?", game.Left)
	p.Pass(5000)
	p.see("This board could never be won.")

	pairs, board, last := stumble(2), turtle.Deal(2), 0
	for board.Remove(pairs[0]); solution(board) != nil; board.Remove(pairs[last]) {
		last++
	}
	p = begin(t, 2, nil)
	p.remove(pairs...)
	p.write("w ")
	p.Pass(5000)
	p.see("You last could after move " + strconv.Itoa(last) + ".")
	p.clickOn("Go back", game.Left)
	p.left(144 - 2*last)
	p.write("w ")
	p.Pass(5000)
	p.see("Yes, you can still win.")
	if hints := p.Match().Result().Stats.Value("hints"); hints != 2 {
		t.Errorf("two questions count as %d hints", hints)
	}
}

func TestSafeHintsWinTheBoard(t *testing.T) {
	p := begin(t, 2, nil)
	for range 72 {
		p.write("v ")
		p.Pass(2000)
		p.write("y")
	}
	p.left(0)
}

func TestTheSolverWorksInSlicesAndPastItsBoundIsNotSure(t *testing.T) {
	p := begin(t, hardBoard, nil)
	p.write("w ")
	// A slice may overrun by one lesson, which tries each forbidden pairing once.
	if sweeps := p.view.inquiry.search.Sweeps(); sweeps > sliceSweeps+2*turtle.Kinds || p.Wait() > sliceWait {
		t.Errorf("one update took %d sweeps, and the next is in %d ms", sweeps, p.Wait())
	}
	p.view.inquiry.budget = sliceSweeps
	p.Pass(1000)
	p.see("Not sure")
}

// hardBoard takes the solver several slices.
const hardBoard = 25

func TestAMoveCancelsAQuestion(t *testing.T) {
	p := begin(t, hardBoard, nil)
	p.write("w ")
	p.see("Thinking")
	p.view.host.Play(pairMove(stumble(hardBoard)[0]))
	p.Pass(5000)
	p.see("Type a place")
}

func TestHintsStepThroughThePairsOrFindThePartner(t *testing.T) {
	p, seen := begin(t, 1, nil), map[turtle.Pair]bool{}
	pairs := turtle.Deal(1).AppendPairs(nil)
	for range pairs {
		p.write("h ")
		seen[p.view.hinted] = true
	}
	if len(seen) != len(pairs) {
		t.Errorf("%d hints showed %d pairs", len(pairs), len(seen))
	}
	p.write("n ") // no, and not the next board
	p.see("Board 1 ", "Type a place")

	p.write("a5 h ")
	p.see("No free tile matches A5 (3 of bamboo).")
	p.write("e6 ")
	p.Point(game.Input{Event: game.Click, Button: game.Right})
	p.see("E6 and H5. Remove them?")
	p.write("y")
	p.left(142)
}

func TestTheHintButtonAsksFirst(t *testing.T) {
	p := begin(t, 1, nil)
	p.clickOn("Hint", game.Left)
	p.Press("Cancel", nil)
	if hints := p.Match().Result().Stats.Value("hints"); hints != 0 {
		t.Errorf("thinking better of it cost %d hints", hints)
	}
}

func TestWinnableBoardsOnlySkipsTheDeadAndCountsAsAHint(t *testing.T) {
	p := begin(t, 2043, nil)
	p.write("n ")
	p.see("Board 2044 ")
	p.Start(2043, nil)
	p.Assume(nil, game.Values{winnablePreference: game.On})
	p.write("n ")
	p.see("Board 2045 ")
	p.remove(stumble(2045)[:2]...)
	if hints := p.Match().Result().Stats.Value("hints"); hints != 1 {
		t.Errorf("it counts as %d hints", hints)
	}
	if got := Game.PickSeed(2044, p.Preferences()); got != 2045 {
		t.Errorf("the random board 2044 became %d", got)
	}
}

func TestNextAndAgainAskBeforeGivingUpAndMarkTheBoard(t *testing.T) {
	p := begin(t, 65535, nil)
	p.write("a ")
	p.see("Board 65535 ") // untouched, so not played
	p.write("n ")
	p.see("Board 0 ")
	p.write("n h5 e6 ya n")
	p.left(142)
	p.write("a y")
	p.see("Board 1*  144 tiles")
	p.remove(solution(turtle.Deal(1))...)
	p.Pass(victoryTime)
	p.Press("Discard", nil)
	p.write("a")
	p.see("Board 1 WON  144 tiles")

	p.Pass(9000)
	p.write("h n h5 e6 yi6 k2 yu ")
	p.Tap("F5")
	p.see("Hints 1\nUndos 1\nMoves 2\nSeconds a move 4.5", "Games played 2\nGames won 1\nAverage score 71.0\nBest score 0\nWorst score 142", "Boards won\n1\n")
	p.Dismiss()
	p.Tap("F2")
	p.see("1 H5-E6 winter, autumn")
}

func TestASavedGameIsRestoredOnAnotherVisit(t *testing.T) {
	p := begin(t, 1, nil)
	p.write("r ")
	p.see("You have not saved a game.")
	p.Dismiss()
	p.write("h5 e6 ys i6 k2 ys n")
	p.write("r y")
	p.left(142)
	p.write("q y")

	p = arrive(t, gametest.PlainTerminal, p.Storage)
	p.write("r")
	p.left(142)
	p.write("u ")
	p.left(144)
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

func TestATileSetIsKeptAndABadFileIsRefused(t *testing.T) {
	p := begin(t, 1, nil)
	p.Offer("mine.til", append([]byte("My tiles"), make([]byte, 33600-8)...))
	p.Offer("short.til", make([]byte, 5000))
	p.see(`"short.til" was not loaded`, "5000 bytes")
	arrive(t, gametest.PlainTerminal, p.Storage).see("My tiles")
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

func TestATournamentKeepsItsStandingsFromVisitToVisit(t *testing.T) {
	p := arrive(t, gametest.PlainTerminal, play.Memory{})
	p.write("t")
	p.Press("Play", game.Values{"name": "\x1b[2J"})
	p.see("A name is 1 to 16")
	p.Press("Play", game.Values{"name": "Ann", "board": "1", minutesOption: "2"})
	p.write("h5 e6 y")
	for _, forbidden := range []string{"u ", "h ", "v ", "w ", "s ", "r "} {
		p.write(forbidden)
		p.see(notInTournament)
		p.Dismiss()
	}
	p.Pause()

	p = arrive(t, gametest.PlainTerminal, p.Storage)
	p.Begin()
	p.see("142 tiles", "left  Ann")
	p.Pass(2 * minute)
	p.see("Board 1, 2 minutes each", "1 Ann 142")
	p.Press("Take a turn", nil)
	p.Press("Play", game.Values{"name": "Bo"})
	p.write("h5 e6 yi6 k2 y")

	// The next player sits down before Bo has finished.
	p.Tap("F7")
	p.Press("Take a turn", nil)
	p.Press("Play", game.Values{"name": "Cy"})
	p.Press("Yes", nil)
	p.write("h5 e6 yq y")
	p.see("1 Bo 140\n2 Ann 142\n3 Cy 142")
	p.write("qa")
	if p.Match().Result().Options.On(tournamentOption) {
		t.Error("playing again is another turn")
	}

	p.Tap("F7")
	p.write("n")
	p.Press("Play", game.Values{"name": "Di", "board": "8"})
	p.Tap("F7")
	if prompt, _ := p.Prompt(); prompt.Tables != nil {
		t.Errorf("a new tournament has the standings %v", prompt.Tables)
	}
}

func TestStatisticsFromANewerReleaseAreLeftAlone(t *testing.T) {
	const newer = "arcade mahjongg profile 2\n"
	p := arrive(t, gametest.PlainTerminal, play.Memory{game.Profile: newer})
	p.Start(1, nil)
	p.write("h5 e6 yq y")
	p.Tap("F5")
	p.see("newer release")
	if kept, _ := p.Storage.Load(game.Profile); kept != newer {
		t.Errorf("they became %q", kept)
	}
}

func TestAPhoneZoomsAndPansToEitherEnd(t *testing.T) {
	p := arrive(t, gametest.Phone, play.Memory{})
	p.Start(1, nil)
	whole := p.Canvas().Width
	p.Point(game.Input{Event: game.Zoom, Scale: 1.5})
	for stack, dx := range map[string]int{"A5": 1000, "O5": -1000} {
		p.Point(game.Input{Event: game.Drag, DX: dx})
		if c, at := p.Canvas(), p.middleOf(stack, game.Click); c.Width > whole*2/3 || at.X < pitch/2 || at.X > c.Width-pitch/2 {
			t.Errorf("the picture went from %d to %d wide, with %s at %d", whole, c.Width, stack, at.X)
		}
	}
}

func TestTheLongestNotesKeepTheirButtonsOnEverySurface(t *testing.T) {
	for _, surface := range []game.Surface{gametest.Laptop, gametest.Phone, gametest.PhoneSideways, {Width: 844, Height: 290, Touch: true}} {
		p := arrive(t, surface, play.Memory{})
		p.Start(65535, game.Values{minutesOption: "999"})
		for _, n := range []note{
			{text: "You cannot win now. You could after move 70, and perhaps later.", choices: []choice{{"Go back", doRewind}}},
			{text: "Match 10 of 14: H5 and F4. Remove them?", choices: []choice{{"Yes", sayYes}, {"No", sayNo}, {"More", doHint}}},
		} {
			p.view.prompt(n.text, n.choices...)
			if p.Canvas(); !strings.Contains(p.view.text.String(), n.choices[len(n.choices)-1].label) {
				t.Errorf("on %+v:\n%s", surface, p.view.text.String())
			}
		}
	}
}

func BenchmarkPaint(b *testing.B) {
	p := arrive(b, gametest.Laptop, play.Memory{})
	p.Start(1, nil)
	for b.Loop() {
		p.Canvas()
	}
}
