package game

import (
	"slices"
	"testing"
)

func TestSortAgreesWithTheLibrarysStableSort(t *testing.T) {
	rand, byTens := Rand(1), func(a, b int) int { return a/10 - b/10 }
	for length := range 100 {
		got := make([]int, length)
		for i := range got {
			got[i] = rand.Below(100)
		}
		want := slices.SortedStableFunc(slices.Values(got), byTens)
		Sort(got, byTens)
		if !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}
