package solver

import (
	"math/rand/v2"
	"slices"
	"testing"

	"arcade/games/mahjongg/layout"
	"arcade/games/mahjongg/layout/layouttest"
	"arcade/games/mahjongg/turtle"
	"arcade/internal/gametest"
)

const plenty = 10_000_000

// solve returns a board's verdict, having played any solution to the end.
func solve(t testing.TB, board layout.Board) Verdict {
	t.Helper()
	s := New(&board)
	verdict := s.Run(plenty)
	for _, pair := range s.Solution() {
		if !board.Removable(pair) {
			t.Fatalf("the solution has the illegal pair %v", pair)
		}
		board.Remove(pair)
	}
	if cleared := board.Left() == 0; cleared != (verdict == Winnable) {
		t.Fatalf("the verdict is %s, and clearing the board was %v", verdict, cleared)
	}
	return verdict
}

func TestBoardsThatPlayersWonAreWinnable(t *testing.T) {
	for _, number := range []uint16{1, 2, 8, 14, 21, 23, 43, 56, 148, 290, 49070, 55598, 64856} {
		if got := solve(t, *turtle.Deal(number)); got != Winnable {
			t.Errorf("board %d is %s", number, got)
		}
	}
}

func TestKnownDeadBoardsAreUnwinnable(t *testing.T) {
	for _, number := range []uint16{100, 2044, 2094, 2115, 2120} {
		if got := solve(t, *turtle.Deal(number)); got != Unwinnable {
			t.Errorf("board %d is %s", number, got)
		}
	}
}

// smallPosition takes free tiles off a full board until few are left, sparing the
// tall middle so that those are tangled, and deals them afresh.
func smallPosition(random *rand.Rand, size int) (board layout.Board) {
	board = *turtle.Deal(0)
	for left := turtle.Places; left > size; {
		p := layout.Place(random.IntN(turtle.Places))
		if row := turtle.Layout.Site(p).Row; board.Free(p) && (row != 3 && row != 5 || random.IntN(30) == 0) {
			board.Tiles[p] = layout.None
			left--
		}
	}
	var tiles []layout.Tile
	for tile := layout.Tile(1); len(tiles) < size; tile++ {
		tiles = append(tiles, tile, tile)
		if len(tiles) < size && random.IntN(8) > 0 {
			tiles = append(tiles, tile, tile)
		}
	}
	random.Shuffle(size, func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
	for p := range board.Tiles {
		if board.Tiles[p] != layout.None {
			board.Tiles[p], tiles = tiles[0], tiles[1:]
		}
	}
	return board
}

func TestTheSolverAgreesWithExhaustiveSearch(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(1, 988)), map[Verdict]int{}
	positions := gametest.Sweep(1800, 192)
	for i := range positions {
		board := smallPosition(random, 4+2*(i%16))
		got := solve(t, board)
		if want := layouttest.Winnable(board); (got == Winnable) != want || got == Undecided {
			t.Fatalf("%v is %s, but exhaustive search says %v", board, got, want)
		}
		seen[got]++
	}
	if seen[Winnable] < positions/6 || seen[Unwinnable] < positions/6 {
		t.Errorf("the positions are too one-sided to show much: %v", seen)
	}
}

// Renaming the kinds sends the search another way. A clause that was wrongly
// learnt would show as a verdict that depends on the names.
func TestTheVerdictDoesNotDependOnTheTilesNames(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for number := range uint16(gametest.Sweep(200, 10)) {
		board := *turtle.Deal(number)
		want, names := solve(t, board), random.Perm(layout.Kinds)
		for p, tile := range board.Tiles[:turtle.Places] {
			board.Tiles[p] = layout.Tile(names[tile.Kind()] + 1)
			if board.Tiles[p] > layout.FirstSeason {
				board.Tiles[p] = layout.FirstFlower
			}
		}
		if got := solve(t, board); got != want {
			t.Errorf("board %d is %s, but renamed it is %s", number, want, got)
		}
	}
}

func TestASearchInSlicesIsUndecidedUntilItEndsAsAWholeOneDoes(t *testing.T) {
	whole, sliced, runs := New(turtle.Deal(2)), New(turtle.Deal(2)), 0
	for whole.Run(plenty); sliced.Run(1) == Undecided; runs++ {
		if sliced.Solution() != nil {
			t.Fatal("an undecided search has a solution")
		}
	}
	if runs < 2 || !slices.Equal(sliced.Solution(), whole.Solution()) {
		t.Errorf("%d slices found %v, and one run %v", runs, sliced.Solution(), whole.Solution())
	}
}

// BenchmarkBoard is the mean over boards 0 to 999, on one core. Its budget is 14 ms.
func TestTheLargestBoardIsUndecidedUntilPlayHasThinnedIt(t *testing.T) {
	var sites []layout.Site
	for i := range layout.MaxPlaces {
		sites = append(sites, layout.Site{X: i % 12 * 4, Y: i / 12 * 2})
	}
	l, err := layout.New("Wide", sites)
	if err != nil {
		t.Fatal(err)
	}
	board, order := l.Deal(1)
	if search := New(&board); search.Run(1000) != Undecided || search.Sweeps() != 1000 || search.Solution() != nil {
		t.Errorf("the full board is %s after %d sweeps", search.verdict, search.Sweeps())
	}
	for i, pair := range order {
		board.Remove(pair)
		search := New(&board)
		verdict := search.Run(1000)
		if verdict == Unwinnable || verdict == Undecided && board.Left() <= 144 {
			t.Fatalf("after %d pairs the board is %s", i+1, verdict)
		}
		if verdict == Winnable && 2*len(search.Solution()) != board.Left() {
			t.Fatalf("after %d pairs the solution leaves tiles", i+1)
		}
	}
}

func BenchmarkBoard(b *testing.B) {
	const boards = 1000
	for b.Loop() {
		for number := range uint16(boards) {
			solve(b, *turtle.Deal(number))
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*boards), "ms/board")
}
