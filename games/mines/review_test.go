package mines

import (
	"slices"
	"strings"
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/match"
)

func reviewedBoard(t *testing.T, seed uint32) *match.Match {
	return gametest.NewMatch(t, Game, seed, gametest.Options("width=5", "height=4", "depth=3", "mines=6"))
}

// flawedGame follows the hints, but now and then uncovers or flags any cell.
func flawedGame(t *testing.T, seed uint32) *match.Match {
	m, rand := reviewedBoard(t, seed), game.Rand(seed)
	r := m.Rules.(*rules)
	for !m.Over() {
		m.Advance(m.Now() + 500)
		move := r.move([]string{moveUncover, moveUncover, moveFlag}[rand.Below(3)], cell(rand.Below(int(r.cells))))
		if r.dealt && rand.Below(3) > 0 {
			if h := newAdviser(r).advise(); h != nil {
				move = r.moveTowards(h.cell, h.mined)
			}
		}
		m.MustPlay(move)
	}
	return m
}

// mayHoldMine searches, without any deduction, for a layout that fits the counts and has a mine in a cell.
func mayHoldMine(t *testing.T, r *rules, c cell) bool {
	a := newAdviser(r)
	a.catchUp()
	if r.isCorner(c) {
		return false
	}
	for corner := range r.cells {
		if r.isCorner(corner) && a.known.facts[corner] == unknown {
			a.known.learn(corner, provedSafe, 0) // the rules lay no mine there
		}
	}
	search := trial{knowledge: a.known, fitted: make([]uint8, r.cells), blamed: make([]bool, r.cells)}
	search.begin(c)
	search.steps = 1 << 30
	fits := search.try(0, 1)
	if search.steps <= 0 {
		t.Fatal("the search did not finish")
	}
	return fits
}

func targetOf(t *testing.T, r *rules, move game.Move) cell {
	var at spot
	if err := move.Ints(&at[xAxis], &at[yAxis], &at[zAxis]); err != nil {
		t.Fatal(err)
	}
	return r.cell(at)
}

func TestEveryMomentOfAFlawedGameIsConfirmedByASearch(t *testing.T) {
	kinds := map[string]int{}
	for seed := range uint32(gametest.Sweep(200, 40)) {
		m := flawedGame(t, seed)
		for _, moment := range gametest.Review(t, m).Moments {
			r := match.ReplayTo(m, moment.From).Rules.(*rules)
			made, better := targetOf(t, r, moment.Move), targetOf(t, r, moment.Better)
			if flags := moment.Move.Name() == moveFlag; flags && r.mined[made] || !flags && !mayHoldMine(t, r, made) {
				t.Errorf("seed %d: %q was no mistake", seed, moment.Move)
			}
			if r.mined[better] || mayHoldMine(t, r, better) {
				t.Errorf("seed %d: the cell of %q is not certainly safe", seed, moment.Better)
			}
			gametest.Expect(t, "the same move again", gametest.RepeatMistake(m, moment), game.Failed)
			try, verdict := gametest.TryAgain(m, moment)
			try.MustPlay(moment.Better)
			verdict()
			if !try.Over() {
				try.MustPlay(r.move(moveUncover, better))
			}
			gametest.Expect(t, "the better move", verdict(), game.Passed)
			kinds[moment.Text[:strings.IndexAny(moment.Text, "0123456789")]]++
		}
	}
	gametest.Expect(t, "the kinds of mistake that were found", len(kinds), 3)
}

func TestAGameThatFollowsTheHintsHasNoMoment(t *testing.T) {
	for seed := range uint32(gametest.Sweep(200, 40)) {
		m := reviewedBoard(t, seed)
		m.Autoplay(game.Never)
		if f := gametest.Review(t, m); len(f.Moments) > 0 || f.Doubt != "" && m.Rules.(*rules).fair {
			t.Errorf("seed %d: %+v", seed, f)
		}
	}
}

func TestALossKeepsItsCountsOnTheScreen(t *testing.T) {
	var v *view
	p := gametest.Start(t, gametest.Observe(Game, &v), game.Surface{Width: 80, Height: 24, Terminal: true}, 1, nil)
	p.Type("Enter")
	p.Cabinet.Own.Resign()
	p.Pass(5000)
	looks, counts := v.display.frameLooks(), 0
	for c := range v.rules.cells {
		if v.rules.isLettered(c) {
			counts++
			gametest.Expect(t, "the look of a count", looks.look(c), look(v.rules.counts[c]))
		}
	}
	gametest.Expect(t, "the mines and some counts are on show", looks.final && counts > 0, true)
}

func TestAnEarlierPositionHasTheSameDealOrItsOwn(t *testing.T) {
	for seed := range uint32(10) {
		m := flawedGame(t, seed)
		for _, first := range []game.Move{m.Moves()[0].Move, "uncover 2 2 1"} {
			earlier, fresh := match.ReplayTo(m, game.Position{}), reviewedBoard(t, seed)
			earlier.MustPlay(first)
			fresh.MustPlay(first)
			got, want := earlier.Rules.(*rules), fresh.Rules.(*rules)
			if !slices.Equal(got.counts, want.counts) || !slices.Equal(got.mined, want.mined) || got.rand != want.rand || got.fair != want.fair {
				t.Errorf("seed %d: %q dealt another board", seed, first)
			}
		}
	}
}

func TestAReviewSaysWhereItGaveUpOnAnEndlessGame(t *testing.T) {
	m := reviewedBoard(t, 1)
	m.MustPlay("uncover 0 0 0")
	r := m.Rules.(*rules)
	flag := r.move(moveFlag, cell(slices.Index(r.mined, true)))
	for range 200_000 {
		m.Advance(m.Now() + 10)
		m.MustPlay(flag)
	}
	if doubt := gametest.Review(t, m).Doubt; !strings.Contains(doubt, "could not decide about anything after 2") {
		t.Errorf("the doubt is %q", doubt)
	}
}

func TestALossTellsCoveredCellsFromUncoveredZeros(t *testing.T) {
	var v *view
	p := gametest.Start(t, gametest.Observe(Game, &v), gametest.PlainTerminal, 1, nil)
	p.Type("Enter")
	p.Cabinet.Own.Resign()
	p.Pass(5000)
	looks, seen := v.display.frameLooks(), map[look]bool{}
	for c := range v.rules.cells {
		if v.rules.mined[c] || v.rules.isLettered(c) {
			continue
		}
		want := [2]look{coveredLook, speckLook}
		if v.rules.states[c] == uncovered {
			want = [2]look{emptyLook, emptyLook}
		}
		seen[want[0]] = true
		gametest.Expect(t, "the looks in the layers and in the solid grid", [2]look{looks.look(c), looks.solidLook(c)}, want)
	}
	gametest.Expect(t, "kinds of cell", len(seen), 2)
}
