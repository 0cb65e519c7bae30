package layout_test

import (
	"slices"
	"testing"

	"arcade/games/mahjongg/layout"
	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
	"arcade/internal/gametest"
)

func TestThereAreLayoutsForEveryScreen(t *testing.T) {
	var tall, quick, small int
	shapes := map[string]bool{}
	for _, l := range layout.Builtin() {
		if l.Width <= 2*9 && l.Height >= 2*11 && l.Height <= 2*14 {
			tall++
		}
		if l.Places() >= 36 && l.Places() <= 72 {
			quick++
		}
		if l.Width <= turtle.Layout.Width && l.Height <= turtle.Layout.Height {
			small++
		}
		if found, err := layout.Find(l.Option()); found != l {
			t.Errorf("%s is not found by its ID: %v", l.Title, err)
		}
		shapes[custom(t, "", l.Sites).Option()] = true
	}
	if len(shapes) != 24 || tall < 8 || quick < 6 || small < 12 {
		t.Errorf("of %d shapes, %d are tall, %d quick and %d no larger than the turtle", len(shapes), tall, quick, small)
	}
}

func TestNoBuiltInTileOverhangs(t *testing.T) {
	for _, l := range layout.Builtin() {
		filled := map[[3]int]bool{}
		for p, s := range l.Sites {
			for quarter := range 4 {
				x, y := s.X+quarter%2, s.Y+quarter/2
				filled[[3]int{x, y, s.Level}] = true
				if s.Level > 0 && !filled[[3]int{x, y, s.Level - 1}] {
					t.Errorf("%s: %s has nothing under a corner on level %d", l.Title, l.Name(layout.Place(p)), s.Level+1)
					break
				}
			}
		}
	}
}

// randomWins plays boards 0 to 399, taking any pair with equal chance, and
// returns the per cent that were cleared.
func randomWins(l *layout.Layout) int {
	const games = 400
	rand, wins := game.Rand(1), 0
	var pairs []layout.Pair
	for seed := range uint32(games) {
		board := *turtle.Deal(uint16(seed))
		if l != turtle.Layout {
			board, _ = l.Deal(seed)
		}
		for pairs = board.AppendPairs(pairs[:0]); len(pairs) > 0; pairs = board.AppendPairs(pairs[:0]) {
			board.Remove(pairs[rand.Below(len(pairs))])
		}
		if board.Left() == 0 {
			wins++
		}
	}
	return (100*wins + games/2) / games
}

func TestEachDifficultyIsHowOftenRandomPlayWins(t *testing.T) {
	all := append([]*layout.Layout{turtle.Layout}, layout.Builtin()...)
	for _, l := range all[:gametest.Sweep(len(all), 4)] {
		if got := randomWins(l); got != l.RandomWins {
			t.Errorf("%s: random play wins %d per cent, not %d", l.Title, got, l.RandomWins)
		}
	}
	for _, word := range []string{"easy", "medium", "hard"} {
		if !slices.ContainsFunc(all, func(l *layout.Layout) bool { return l.Difficulty() == word }) {
			t.Errorf("no layout is %s", word)
		}
	}
}

func custom(t testing.TB, title string, sites []layout.Site) *layout.Layout {
	t.Helper()
	l, err := layout.New(title, sites)
	if err != nil {
		t.Fatal(err)
	}
	return l
}
