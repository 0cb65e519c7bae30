package mines

import (
	"slices"
	"strings"
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/match"
)

// winByHints lets the autoplayer play, and fails if it guesses after the first cell.
func winByHints(t testing.TB, r *rules, seed uint32) {
	t.Helper()
	a := newAutoplayer(r, seed)
	afterFirst := a.rand
	for r.outcome == game.Playing {
		dealt := r.dealt
		if move, _ := a.Next(0); move != "" {
			must(t, r, move)
		}
		if !dealt {
			afterFirst = a.rand
		}
	}
	if r.outcome != game.Won || !r.fair || a.rand != afterFirst {
		t.Fatalf("%v with %d, seed %d: %s, fair %v, guessed %v", r.size, r.mines, seed, r.outcome, r.fair, a.rand != afterFirst)
	}
}

func TestHintsAloneWinTheRankedPresets(t *testing.T) {
	for i, boards := range []int{1000, 1000, 50} {
		for seed := range uint32(gametest.Sweep(boards, boards/25)) {
			winByHints(t, start(t, seed, levels[1+i].options()), seed)
		}
	}
}

func TestHintsAloneWinBoardsSoDenseThatTheyHadToBeMended(t *testing.T) {
	for _, l := range []level{{size: spot{8, 5, 5}, mines: 70}, {size: spot{8, 8, 8}, mines: 150}, {size: spot{16, 16, 16}, mines: 900}} {
		for seed := range uint32(gametest.Sweep(5, 1)) {
			winByHints(t, start(t, seed, l.options()), seed)
		}
	}
}

func TestAFairDealOpensAnAreaWhereverItBegins(t *testing.T) {
	for first := range cell(8 * 5 * 5) {
		r := start(t, uint32(first), levels[1].options())
		must(t, r, r.move(moveUncover, first))
		if !r.fair || r.counts[first] != 0 || r.cleared <= len(r.around[first]) {
			t.Fatalf("from %v: fair %v, %d cleared", r.spot(first), r.fair, r.cleared)
		}
	}
}

func TestABoardThatCannotBeFairHasASafeFirstCellIfThereIsRoom(t *testing.T) {
	for _, c := range []struct {
		size    spot
		mines   int
		outcome game.Outcome
	}{
		{spot{16, 16, 16}, 3500, game.Playing},
		{spot{32, 32, 4}, 4070, game.Playing}, // no room for an opening
		{spot{32, 32, 2}, 11, game.Playing},   // nothing tells the two layers apart
		{spot{16, 16, 16}, 4088, game.Lost},
	} {
		r := start(t, 1, optionsFor(c.size, c.mines, dealFair))
		must(t, r, "uncover 9 9 1")
		if r.outcome != c.outcome || r.Stats().Value("fair") != 0 {
			t.Errorf("%v with %d: %s, %v", c.size, c.mines, r.outcome, r.Stats())
		}
	}
}

func TestAClassicBoardIsLaidBeforeTheFirstMove(t *testing.T) {
	options := optionsFor(spot{8, 5, 5}, 18, dealClassic)
	r, other := start(t, 7, options), start(t, 7, options)
	must(t, r, "uncover 0 0 0")
	if !slices.Equal(r.mined, other.mined) || slices.Equal(r.mined, start(t, 8, options).mined) || r.fair {
		t.Error("a classic board depends on the seed alone, and promises nothing")
	}
}

func TestTheDailyBoardIsAFairSmallOneAlreadyOpened(t *testing.T) {
	for day := range game.Rand(50) {
		opening := Game.Daily(&day)
		r := start(t, opening.Seed, opening.Options)
		must(t, r, opening.Moves...)
		if !r.fair || r.size != (spot{8, 5, 5}) || r.mines != 18 {
			t.Fatalf("%+v: fair %v", opening, r.fair)
		}
	}
}

func BenchmarkDeal(b *testing.B) {
	for _, l := range append(levels[1:], level{title: "Too dense", size: spot{16, 16, 16}, mines: 3000}) {
		b.Run(l.title, func(b *testing.B) {
			for seed := uint32(0); b.Loop(); seed++ {
				must(b, start(b, seed, l.options()), "uncover 2 2 2")
			}
		})
	}
}

// BenchmarkHostileRecord replays 8 MB of the dearest moves after the dearest deal.
func BenchmarkHostileRecord(b *testing.B) {
	const moves = "0 hint\n0 clear-around 8 8 7\n0 flag-around 8 8 7\n0 flag 1 1 1\n"
	text := "arcade record 1\ngame mines\nrules 1\nseed 1\noption width 16\noption height 16\noption depth 16\noption mines 3000\n\n" +
		"0 uncover 8 8 8\n" + strings.Repeat(moves, 7_990_000/len(moves))
	for b.Loop() {
		if _, err := match.Replay(text, Game); err != nil {
			b.Fatal(err)
		}
	}
}
