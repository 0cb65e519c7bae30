package mahjongg

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"arcade/games/mahjongg/layout"
	"arcade/games/mahjongg/solver"
	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/match"
)

func TestContract(t *testing.T) { gametest.Conform(t, Game) }

// Board 1 has winter at H5 and autumn at E6, and 4s of dots at I6 and K2, all
// free. C1 is blocked at the sides and G4 from above.
const boardOne = "arcade record 1\ngame mahjongg\nrules 1\nseed 1\n"

func replay(t testing.TB, record string) *match.Match {
	t.Helper()
	m, err := match.Replay(record, Game)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func solution(board *layout.Board) []layout.Pair {
	search := solver.New(board)
	search.Run(10_000_000)
	return search.Solution()
}

// moves writes pairs as the lines of a record, all at one time.
func moves(time int, pairs []layout.Pair) (lines string) {
	for _, pair := range pairs {
		lines += strconv.Itoa(time) + " " + string(pairMove(turtle.Layout, pair)) + "\n"
	}
	return lines
}

func TestWhatEachMoveDoes(t *testing.T) {
	for _, c := range []struct {
		claim, options, moves    string
		left, hints, undos, kept int
	}{
		{"a matching free pair goes", "", "pair I6 K2", 142, 0, 0, 1},
		{"any season matches any other", "", "pair H5 E6", 142, 0, 0, 1},
		{"tiles that differ stay", "", "pair H5 K2", 144, 0, 0, 0},
		{"a tile is no pair with itself", "", "pair H5 H5", 144, 0, 0, 0},
		{"a tile blocked at the sides stays", "", "pair J2 K9", 144, 0, 0, 0},
		{"a covered tile stays", "", "pair H6 E6", 144, 0, 0, 0},
		{"an empty place is no tile", "", "pair A1 E6,pair E6 A1", 144, 0, 0, 0},
		{"undo goes back to the start and no further", "", "pair I6 K2,pair H5 E6,undo,undo,undo", 144, 0, 2, 4},
		{"redo goes forward to the end and no further", "", "pair I6 K2,pair H5 E6,undo,undo,redo,redo,redo", 140, 0, 2, 6},
		{"a new pair leaves nothing to redo", "", "pair I6 K2,undo,pair H5 E6,redo", 142, 0, 1, 3},
		{"a hint only counts", "", "hint,hint", 144, 2, 0, 2},
		{"a tournament has no undo or hint", "option tournament on\n", "pair I6 K2,undo,hint,redo", 142, 0, 0, 1},
	} {
		m := replay(t, boardOne+c.options+"\n5 "+strings.ReplaceAll(c.moves, ",", "\n5 ")+"\n")
		stats := m.Result().Stats
		got := [...]int{m.Result().Score, stats.Value("left"), stats.Value("hints"), stats.Value("undos"), strings.Count(m.Record(), "\n5 ") - strings.Count(m.Record(), "5 end")}
		if want := [...]int{c.left, c.left, c.hints, c.undos, c.kept}; got != want {
			t.Errorf("%s: score, left, hints, undos and recorded moves are %v, not %v", c.claim, got, want)
		}
	}
}

func TestAMalformedMoveIsAnErrorThatNamesItsLine(t *testing.T) {
	for _, move := range []string{"pair H5", "pair H5 P1", "pair A1 H0", "undo 2", "shuffle"} {
		if _, err := match.Replay(boardOne+"\n0 "+move+"\n", Game); err == nil || !strings.Contains(err.Error(), "line 6") {
			t.Errorf("%s: %v", move, err)
		}
	}
}

func TestTimeEndsATournamentTurnButNotACasualGame(t *testing.T) {
	casual := replay(t, boardOne+"option minutes 1\n\n"+moves(61_000, solution(turtle.Deal(1))))
	if got := casual.Result().Outcome; got != game.Won {
		t.Errorf("a casual game that was finished late is %s", got)
	}
	turn := replay(t, boardOne+"option minutes 1\noption tournament on\n\n59999 pair H5 E6\n90000 end\n").Result()
	if turn.Outcome != game.Lost || turn.Score != 142 || turn.Time != 60_000 {
		t.Errorf("the turn is %+v", turn)
	}
}

func TestOnlyAWinWithoutHelpIsRankedByTime(t *testing.T) {
	win := moves(90_000, solution(turtle.Deal(1)))
	if rank, err := replay(t, boardOne+"\n"+win).Rank(); err != nil || rank != (game.Rank{Ladder: "main", Key: 90_000, Detail: "1"}) {
		t.Errorf("got %+v, %v", rank, err)
	}
	for _, record := range []string{"0 hint\n" + win, "0 pair H5 E6\n0 undo\n" + win, "0 pair H5 E6\n0 resign\n"} {
		if _, err := replay(t, boardOne+"\n"+record).Rank(); err == nil {
			t.Errorf("%.30q is ranked", record)
		}
	}
}

func TestTheAutoplayerWinsWhatCanBeWonAndGivesUpTheRest(t *testing.T) {
	for board, want := range map[uint32]game.Outcome{1: game.Won, 290: game.Won, 64856: game.Won, 100: game.Lost, 2044: game.Lost} {
		m, err := match.New(Game, board, nil)
		if err != nil {
			t.Fatal(err)
		}
		m.Autoplay(10 * minute)
		if m.Result().Outcome != want {
			t.Errorf("board %d is %s", board, m.Result().Outcome)
		}
	}
}

func TestTheListOfDeadBoardsAgreesWithTheSolverAndTheManual(t *testing.T) {
	dead, stride := 0, 1
	if testing.Short() {
		stride = 16
	}
	for number := range turtle.Boards {
		listed := unwinnableBoards.has(uint16(number))
		if listed {
			dead++
		}
		if (listed && dead%(20*stride) == 0 || number%(257*stride) == 0) && listed != (solution(turtle.Deal(uint16(number))) == nil) {
			t.Errorf("board %d: listed as unwinnable is %v", number, listed)
		}
	}
	manual, err := os.ReadFile("../../content/mahjongg/index.md")
	if err != nil {
		t.Fatal(err)
	}
	share := strconv.FormatFloat(100*float64(dead)/turtle.Boards, 'f', 2, 64)
	for _, row := range []string{"| Unwinnable | " + strconv.Itoa(dead) + " | " + share + "% |", "| Undecided | " + strconv.Itoa(len(undecidedBoards)) + " |"} {
		if !strings.Contains(strings.ReplaceAll(string(manual), ",", ""), row) {
			t.Errorf("the manual lacks the row %q", row)
		}
	}
}

func TestOnlyATournamentGameMayNotBeExported(t *testing.T) {
	if err := (extras{}).CheckExport(replay(t, boardOne).Result().Setup); err != nil {
		t.Errorf("a casual game may not be exported: %v", err)
	}
	if (extras{}).CheckExport(replay(t, boardOne+"option tournament on\n").Result().Setup) == nil {
		t.Error("a tournament game can be exported")
	}
}

func TestTheDaysBoardCanBeWon(t *testing.T) {
	for day := range game.Rand(gametest.Sweep(100, 10)) {
		if number := uint16(Game.Daily(&day).Seed); solution(turtle.Deal(number)) == nil {
			t.Errorf("board %d cannot", number)
		}
	}
}
