package mines

import (
	"math/bits"
	"slices"
	"strings"
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
)

// bruteForce tries every layout of the mines against the given counts. It
// returns, as sets of cells, those that some layout mines and some leaves safe.
func bruteForce(r *rules, clues []cell) (canMine, canSpare uint64) {
	var sites []cell
	near := make([]uint64, r.cells)
	for c := range r.cells {
		if r.states[c] != uncovered && !r.isCorner(c) {
			sites = append(sites, c)
		}
		for other := range r.cells {
			if adjacent(r.spot(c), r.spot(other)) {
				near[c] |= 1 << other
			}
		}
	}
	var lay func(sites []cell, left int, layout uint64)
	lay = func(sites []cell, left int, layout uint64) {
		for i := 0; left > 0 && i < len(sites); i++ {
			lay(sites[i+1:], left-1, layout|1<<sites[i])
		}
		if left == 0 && !slices.ContainsFunc(clues, func(c cell) bool { return bits.OnesCount64(layout&near[c]) != int(r.counts[c]) }) {
			canMine, canSpare = canMine|layout, canSpare|^layout
		}
	}
	lay(sites, r.mines, 0)
	return canMine, canSpare
}

func follow(t *testing.T, r *rules, h *hint) {
	t.Helper()
	must(t, r, r.moveTowards(h.cell, h.mined))
}

func TestHintsAgreeWithBruteForce(t *testing.T) {
	rand, reasons, stuck := game.Rand(3), map[reason]int{}, 0
	boards := gametest.Sweep(400, 60)
	for seed := range uint32(boards) {
		size := []spot{{3, 3, 3}, {4, 3, 3}, {4, 4, 2}, {5, 3, 2}}[seed%4]
		r := start(t, seed, optionsFor(size, rand.Between(2, 5), dealClassic))
		a := newAdviser(r)
		for r.outcome == game.Playing {
			var clues []cell
			for c := range r.cells {
				if r.states[c] == uncovered {
					clues = append(clues, c)
				}
			}
			canMine, canSpare := bruteForce(r, clues)
			certain := func(c cell, mined bool) bool {
				return mined && canSpare>>c&1 == 0 || !mined && canMine>>c&1 == 0
			}
			h := a.advise()
			if h == nil {
				stuck++
				for c := range r.cells {
					if r.states[c] == covered && (certain(c, true) || certain(c, false)) || !a.exhaustive {
						t.Fatalf("seed %d: no hint (exhaustive %v), though %v is certain", seed, a.exhaustive, r.spot(c))
					}
				}
				lucky := cell(0)
				for ; lucky < r.cells && (r.mined[lucky] || r.states[lucky] != covered); lucky++ {
				}
				must(t, r, r.move(moveUncover, lucky))
				continue
			}
			reasons[h.reason]++
			if !certain(h.cell, h.mined) {
				t.Fatalf("seed %d: brute force denies that %s", seed, h.explain(r, false))
			}
			if len(h.proved) == 0 && !h.total { // the lit counts alone must then be proof enough
				canMine, canSpare = bruteForce(r, h.clues)
				if !certain(h.cell, h.mined) {
					t.Fatalf("seed %d: the lit counts do not show that %s", seed, h.explain(r, false))
				}
			}
			follow(t, r, h)
		}
		wantOutcome(t, r, game.Won)
	}
	if min(reasons[byOneClue], reasons[byCorner], reasons[byTwoClues], reasons[byTrial], stuck) < boards/4 {
		t.Errorf("the boards were too easy: reasons %v, stuck %d times", reasons, stuck)
	}
}

func TestHintsDoNotTrustFlagsAndLeadToAWinDespiteWrongOnes(t *testing.T) {
	for seed := range uint32(100) {
		r, rand := start(t, seed, levels[1].options()), game.Rand(seed)
		must(t, r, "uncover 4 2 2")
		for range 40 {
			if c := cell(rand.Below(int(r.cells))); r.flagsLeft > 1 {
				r.Play(r.move([...]string{moveFlag, moveFlag, moveQuery}[rand.Below(3)], c), 0)
			}
		}
		winByHints(t, r, seed)
	}
}

func TestHintsDoNotSeeTheMines(t *testing.T) {
	r := start(t, 5, levels[2].options())
	must(t, r, "uncover 4 4 4")
	for r.outcome == game.Playing {
		blind := *r
		blind.mined, blind.counts = nil, make([]int8, r.cells)
		for c, s := range r.states {
			if s == uncovered {
				blind.counts[c] = r.counts[c]
			}
		}
		follow(t, r, newAdviser(&blind).advise())
	}
	wantOutcome(t, r, game.Won)
}

// showing returns a board with every cell uncovered but its mines and some others.
func showing(t *testing.T, size spot, mines []spot, others ...spot) *rules {
	r := board(t, size, mines...)
	for c := range r.cells {
		if !r.mined[c] && !slices.Contains(others, r.spot(c)) {
			r.states[c] = uncovered
		}
	}
	return r
}

func TestAHintGivesItsReasonInASentence(t *testing.T) {
	r := board(t, spot{4, 3, 3}, spot{1, 1, 1}, spot{1, 1, 0}, spot{1, 0, 1})
	c, a, b, subject := r.cell(spot{0, 0, 0}), r.cell(spot{2, 2, 2}), r.cell(spot{0, 2, 0}), r.cell(spot{3, 1, 1})
	for want, h := range map[string]hint{
		"is safe: no mine is ever laid in a corner.":                             {deduction: deduction{reason: byCorner}},
		"is safe: the B at 0,2,0 already touches its 2 mines.":                   {deduction: deduction{reason: byOneClue, first: b}},
		"is a mine: the C at 0,0,0 needs 1 more mine, and has only 1 cell left.": {deduction: deduction{mined: true, reason: byOneClue, first: c}, needs: [2]int{1}},
		"is a mine: the C at 0,0,0 needs 3 mines; the cells it shares with the A at 2,2,2 can hold only 1, which leaves 2 for its 2 other cells.": {
			deduction: deduction{mined: true, reason: byTwoClues, first: c, second: a}, needs: [2]int{3, 1}},
		"is safe: the C at 0,0,0 needs 3 mines and has room for 2 elsewhere, so it shares 1 with the A at 2,2,2, which then has all it needs.": {
			deduction: deduction{reason: byTwoClues, first: c, second: a}, needs: [2]int{3, 1}},
	} {
		h.cell = subject
		if h.explain(r, false) != "3,1,1 "+want {
			t.Errorf("got  %q\nwant %q", h.explain(r, false), "3,1,1 "+want)
		}
	}
}

func TestAHintPointsOutAWrongFlagBeforeAskingForTheLast(t *testing.T) {
	r := showing(t, spot{8, 3, 3}, []spot{{1, 1, 1}, {1, 1, 2}}, spot{7, 0, 0})
	must(t, r, "flag 7 0 0")
	if got := newAdviser(r).advise().explain(r, false); !strings.HasPrefix(got, "7,0,0 is safe, so its flag is wrong") {
		t.Errorf("the hint is %q", got)
	}
}

func TestAHintCountsTheMinesForACellThatNoClueTouches(t *testing.T) {
	r := start(t, 1, optionsFor(spot{5, 5, 5}, 5*5*5-8, dealClassic))
	var reasons []string
	for r.outcome == game.Playing {
		h := newAdviser(r).advise()
		reasons = append(reasons, h.because(r, false))
		follow(t, r, h)
	}
	// The corners show the 7 mines beside each of them, and no more.
	if want := "the grid has 61 mines to find, and only 61 cells left"; !slices.Contains(reasons, want) {
		t.Errorf("no hint says %q", want)
	}
}

func TestAHintAdmitsWhenItsSearchWasCutShort(t *testing.T) {
	r := start(t, 1, optionsFor(spot{16, 16, 16}, 1500, dealClassic))
	for c := range r.cells {
		if !r.mined[c] && c%7 == 0 {
			r.states[c] = uncovered
		}
	}
	a := newAdviser(r)
	for h := a.advise(); h != nil; h = a.advise() {
		follow(t, r, h)
	}
	wantOutcome(t, r, game.Playing)
	if a.exhaustive {
		t.Error("it claims to have tried every layout of 1,500 mines")
	}
}
