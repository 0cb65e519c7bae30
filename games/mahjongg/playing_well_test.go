package mahjongg

import (
	"testing"

	"arcade/games/mahjongg/layout"
	"arcade/games/mahjongg/solver"
	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
)

// These tests try the advice under "Playing well" in the manual.

// winsWith counts the wins, on 400 boards of the turtle, of a player who takes any of the pairs that are worth most.
func winsWith(worth func(*layout.Board, layout.Pair) int) (wins int) {
	for number := range uint16(400) {
		b, rand := turtle.Deal(number), game.Rand(number)
		for pairs := b.AppendPairs(nil); len(pairs) > 0; pairs = b.AppendPairs(pairs[:0]) {
			layout.Scramble(&rand, pairs)
			best, most := pairs[0], -1
			for _, pair := range pairs {
				if w := worth(b, pair); w > most {
					best, most = pair, w
				}
			}
			b.Remove(best)
		}
		if b.Left() == 0 {
			wins++
		}
	}
	return wins
}

// allOfItsKindAreFree reports whether no tile that matches a pair is still blocked.
func allOfItsKindAreFree(b *layout.Board, pair layout.Pair) bool {
	for place, tile := range b.Tiles[:b.Places()] {
		if tile != layout.None && tile.Kind() == b.Tiles[pair[0]].Kind() && !b.Free(layout.Place(place)) {
			return false
		}
	}
	return true
}

// freeAfter counts the tiles that are free once a pair has gone.
func freeAfter(b *layout.Board, pair layout.Pair) (free int) {
	after := *b
	after.Remove(pair)
	for place, tile := range after.Tiles[:after.Places()] {
		if tile != layout.None && after.Free(layout.Place(place)) {
			free++
		}
	}
	return free
}

func heightOf(b *layout.Board, pair layout.Pair) int {
	return b.Site(pair[0]).Level + b.Site(pair[1]).Level
}

// safeFirst prefers a pair that cannot hurt, and goes by another worth among the rest.
func safeFirst(worth func(*layout.Board, layout.Pair) int) func(*layout.Board, layout.Pair) int {
	return func(b *layout.Board, pair layout.Pair) int {
		if allOfItsKindAreFree(b, pair) {
			return layout.MaxPlaces
		}
		return worth(b, pair)
	}
}

func TestFreeingTheMostTilesWinsMoreOftenAndHeightAloneDoesNot(t *testing.T) {
	anyPair := winsWith(func(*layout.Board, layout.Pair) int { return 0 })
	freeing, highest := winsWith(safeFirst(freeAfter)), winsWith(safeFirst(heightOf))
	t.Logf("wins: %d by freeing tiles, %d by height, %d with any pair", freeing, highest, anyPair)
	if 10*freeing < 18*anyPair || highest > anyPair {
		t.Error("freeing tiles should win about twice as often as any pair, and height no more often")
	}
}

func TestAPairNeverHurtsWhenAllOfItsKindAreFree(t *testing.T) {
	heart, err := layout.Find("heart")
	if err != nil {
		t.Fatal(err)
	}
	tried := 0
	for seed := range uint32(10) {
		b, order := heart.Deal(seed)
		for _, next := range order {
			for _, pair := range b.AppendPairs(nil) {
				if !allOfItsKindAreFree(&b, pair) {
					continue
				}
				after := b
				after.Remove(pair)
				tried++
				if verdict := solver.New(&after).Run(lessonSweeps); verdict != solver.Winnable {
					t.Errorf("board %d: after %v it is %s", seed, pair, verdict)
				}
			}
			b.Remove(next)
		}
	}
	if tried == 0 {
		t.Error("no such pair came up")
	}
}
