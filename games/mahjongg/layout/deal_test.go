package layout_test

import (
	"fmt"
	"hash/crc32"
	"os"
	"slices"
	"strings"
	"testing"

	"arcade/games/mahjongg/layout"
	"arcade/games/mahjongg/layout/layouttest"
	"arcade/games/mahjongg/solver"
	"arcade/internal/game"
	"arcade/internal/gametest"
)

func mustClear(t testing.TB, board layout.Board, order []layout.Pair) {
	t.Helper()
	for _, pair := range order {
		if !board.Removable(pair) {
			t.Fatalf("%s: %s cannot be removed", board.Option(), board.PairName(pair))
		}
		board.Remove(pair)
	}
	if board.Left() > 0 {
		t.Fatalf("%s: %d tiles are left", board.Option(), board.Left())
	}
}

// stacks returns stacks of these heights, none touching another.
func stacks(heights ...int) (sites []layout.Site) {
	for i, height := range heights {
		for level := range height {
			sites = append(sites, layout.Site{X: i % 16 * 3, Y: i / 16 * 2, Level: level})
		}
	}
	return sites
}

// tower can only be cleared by pairing every low tile with the high stack, which
// a random order does about once in 40,000 tries.
var tower = stacks(append(slices.Repeat([]int{1}, 10), 10)...)

func TestEveryDealIsClearedByItsOwnOrder(t *testing.T) {
	for _, l := range append(slices.Clone(layout.Builtin()), custom(t, "Tower", tower)) {
		boards, deals := map[layout.Board]bool{}, gametest.Sweep(200, 10)
		for seed := range uint32(deals) {
			board, order := l.Deal(seed)
			boards[board] = true
			if board.Left() != l.Places() {
				t.Fatalf("%s, board %d has %d tiles", l.Title, seed, board.Left())
			}
			mustClear(t, board, order)
		}
		if len(boards) != deals {
			t.Errorf("%s: %d seeds give %d boards", l.Title, deals, len(boards))
		}
	}
}

func TestFacesComeInFoursWithOnePairIfNeedBe(t *testing.T) {
	for tiles, want := range map[int]map[int]int{ // how many kinds have so many tiles
		2: {0: 35, 2: 1}, 36: {0: 27, 4: 9}, 38: {0: 26, 2: 1, 4: 9}, 144: {4: 36}, 150: {4: 34, 6: 1, 8: 1}, 252: {4: 9, 8: 27}, 288: {8: 36},
	} {
		board, _ := custom(t, "", stacks(slices.Repeat([]int{1}, tiles)...)).Deal(5)
		counts, designs, got := [layout.Kinds]int{}, map[layout.Tile]bool{}, map[int]int{}
		for _, tile := range board.Tiles[:tiles] {
			counts[tile.Kind()]++
			designs[tile] = true
		}
		for _, count := range counts {
			got[count]++
		}
		if fmt.Sprint(got) != fmt.Sprint(want) || tiles >= 144 && len(designs) != 42 {
			t.Errorf("%d tiles have the kinds %v, and %d designs", tiles, got, len(designs))
		}
	}
}

// Records hold only a layout's name and a seed, so a line of the file never changes.
func TestShapesDealsAndShufflesAreFrozen(t *testing.T) {
	var got strings.Builder
	for _, l := range append(slices.Clone(layout.Builtin()), custom(t, "Tower", tower)) {
		board, order := l.Deal(1)
		later := board
		later.Remove(order[0])
		shuffled, _ := later.Shuffle(2)
		fmt.Fprintf(&got, "%s: shape %08x, deal %v... %08x, shuffle %08x\n", l.Title, crc32.ChecksumIEEE([]byte(custom(t, "", l.Sites).Option())),
			board.Tiles[:6], crc32.ChecksumIEEE(fmt.Append(nil, board.Tiles[:l.Places()])), crc32.ChecksumIEEE(fmt.Append(nil, shuffled.Tiles[:l.Places()])))
	}
	if want, err := os.ReadFile("testdata/deals.txt"); got.String() != string(want) {
		t.Errorf("the deals differ from testdata/deals.txt (%v):\n%s", err, &got)
	}
}

// clearable is [layouttest.Winnable] with every face the same.
func clearable(board layout.Board) bool {
	for p, tile := range board.Tiles {
		board.Tiles[p] = min(tile, 1)
	}
	return layouttest.Winnable(board)
}

func TestAShuffleOfAStuckBoardCanBeWonWhereTheShapeAllows(t *testing.T) {
	rand, outcomes := game.Rand(3), map[bool]int{}
	for _, l := range layout.Builtin() {
		for seed := range uint32(gametest.Sweep(30, 8)) {
			board, _ := l.Deal(seed)
			for pairs := board.AppendPairs(nil); pairs != nil; pairs = board.AppendPairs(nil) {
				board.Remove(pairs[rand.Below(len(pairs))])
			}
			if board.Left() == 0 {
				continue
			}
			shuffled, ok := board.Shuffle(seed)
			outcomes[ok]++
			if !ok {
				if shuffled != board || clearable(board) {
					t.Fatalf("%s, board %d: the shuffle failed, and should not have", l.Title, seed)
				}
				continue
			}
			if !slices.Equal(slices.Sorted(slices.Values(board.Tiles[:])), slices.Sorted(slices.Values(shuffled.Tiles[:]))) ||
				!slices.EqualFunc(board.Tiles[:], shuffled.Tiles[:], func(a, b layout.Tile) bool { return (a == layout.None) == (b == layout.None) }) {
				t.Fatalf("%s, board %d: the shuffle changed the tiles or their places", l.Title, seed)
			}
			search := solver.New(&shuffled)
			search.Run(1_000_000)
			mustClear(t, shuffled, search.Solution())
		}
	}
	if outcomes[true] == 0 || outcomes[false] == 0 {
		t.Errorf("the shuffles were all alike: %v", outcomes)
	}
}

// smallShape scatters tiles in a small box, where they overhang, float and lie
// across each other's seams.
func smallShape(rand *game.Rand, tiles int) (sites []layout.Site) {
	for len(sites) < tiles {
		s := layout.Site{X: rand.Below(7), Y: rand.Below(3), Level: rand.Below(tiles/2 + 1)}
		if !slices.ContainsFunc(sites, func(o layout.Site) bool { return o.Level == s.Level && overlap(s, o) }) {
			sites = append(sites, s)
		}
	}
	return sites
}

func overlap(a, b layout.Site) bool { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) < 2 }

func TestATileIsFreeWithNoneAboveItAndASideOpen(t *testing.T) {
	rand := game.Rand(4)
	for range 200 {
		l, err := layout.New("", smallShape(&rand, 14))
		if err != nil {
			continue
		}
		board, order := l.Deal(0)
		for _, pair := range order {
			for p, s := range l.Sites {
				var above, left, right bool
				for q, o := range l.Sites {
					if board.Tiles[q] != layout.None {
						beside := o.Level == s.Level && max(o.Y-s.Y, s.Y-o.Y) < 2
						above, left, right = above || o.Level > s.Level && overlap(s, o), left || beside && o.X == s.X-2, right || beside && o.X == s.X+2
					}
				}
				place := layout.Place(p)
				column, row, _ := l.ParseStack(l.Name(place))
				top, _ := board.Top(column, row)
				if want := board.Tiles[p] != layout.None && !above && !(left && right); board.Free(place) != want || want && top != place {
					t.Fatalf("%s: place %d being free should be %v, and its name finds %d", l.Option(), p, want, top)
				}
			}
			board.Remove(pair)
		}
	}
}

func TestOnlyShapesThatCannotBeClearedAreRefused(t *testing.T) {
	rand, refused := game.Rand(5), 0
	for i := range gametest.Sweep(2000, 300) {
		sites := smallShape(&rand, 2+i%6*2)
		_, err := layout.New("", sites)
		board := layout.Board{Layout: layout.Numbered(sites, nil)}
		for p := range sites {
			board.Tiles[p] = 1
		}
		if clearable(board) != (err == nil) {
			t.Fatalf("%v: %v", sites, err)
		}
		if err != nil {
			refused++
		}
	}
	if refused == 0 {
		t.Error("no shape was refused")
	}
}

func TestTheSolverAgreesWithExhaustiveSearchOnSmallLayouts(t *testing.T) {
	rand, seen := game.Rand(6), map[solver.Verdict]int{}
	for i := range gametest.Sweep(3000, 400) {
		l, err := layout.New("", smallShape(&rand, 6+i%6*2))
		if err != nil {
			continue
		}
		board, each := layout.Board{Layout: l}, []int{4, 4, 6, 8}[i/6%4]
		for p := range l.Sites {
			board.Tiles[p] = layout.Tile(1 + p/each)
		}
		layout.Scramble(&rand, board.Tiles[:l.Places()])
		search := solver.New(&board)
		verdict, want := search.Run(50_000), layouttest.Winnable(board)
		seen[verdict]++
		if want != (verdict == solver.Winnable) || verdict == solver.Undecided && each == 4 {
			t.Fatalf("%s with %v is %s", l.Option(), board.Tiles[:l.Places()], verdict)
		}
		if want {
			mustClear(t, board, search.Solution())
		}
	}
	if len(seen) != 3 {
		t.Errorf("not every verdict was met: %v", seen)
	}
}

func TestTheSolverWinsEachLayoutsDeals(t *testing.T) {
	for _, l := range append(slices.Clone(layout.Builtin()), custom(t, "Largest", stacks(slices.Repeat([]int{4}, 63)...))) {
		for seed := range uint32(gametest.Sweep(20, 2)) {
			board, _ := l.Deal(seed)
			search := solver.New(&board)
			search.Run(1_000_000)
			mustClear(t, board, search.Solution())
		}
	}
}
