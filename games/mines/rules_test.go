package mines

import (
	"maps"
	"strconv"
	"strings"
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/match"
)

func TestContract(t *testing.T) { gametest.Conform(t, Game) }

func optionsFor(size spot, mines int, deal string) game.Values {
	options := level{size: size, mines: mines}.options()
	options["deal"] = deal
	return options
}

func start(t testing.TB, seed uint32, options game.Values) *rules {
	t.Helper()
	r, err := newRules(game.Setup{Rules: 1, Seed: seed, Options: options})
	if err != nil {
		t.Fatal(err)
	}
	return r.(*rules)
}

// layMines puts a classic game's mines where a test wants them.
func layMines(r *rules, mines ...spot) *rules {
	clear(r.mined)
	clear(r.counts)
	for _, at := range mines {
		r.lay(r.cell(at), 1)
	}
	return r
}

func board(t testing.TB, size spot, mines ...spot) *rules {
	return layMines(start(t, 1, optionsFor(size, len(mines), dealClassic)), mines...)
}

// must plays moves that have an effect, and idle those that have none.
func must(t testing.TB, r *rules, moves ...game.Move) {
	t.Helper()
	for _, move := range moves {
		if changed, err := r.Play(move, 0); !changed || err != nil {
			t.Fatalf("%s: changed %v, error %v", move, changed, err)
		}
	}
}

func idle(t testing.TB, r *rules, moves ...game.Move) {
	t.Helper()
	for _, move := range moves {
		before := hashOf(r)
		if changed, err := r.Play(move, 0); changed || err != nil || hashOf(r) != before {
			t.Fatalf("%s should do nothing: changed %v, error %v", move, changed, err)
		}
	}
}

func hashOf(r *rules) string {
	var h game.Hash
	r.Hash(&h)
	return h.String()
}

func wantState(t testing.TB, r *rules, want state, spots ...spot) {
	t.Helper()
	for _, at := range spots {
		if got := r.states[r.cell(at)]; got != want {
			t.Errorf("%v is %s, want %s", at, stateNames[got], stateNames[want])
		}
	}
}

func wantOutcome(t testing.TB, r *rules, want game.Outcome) {
	t.Helper()
	if r.outcome != want {
		t.Fatalf("the game is %s, want %s", r.outcome, want)
	}
}

// twoMines has an A at 0,0,0 for the mine at 1,1,1, and another mine far away.
func twoMines(t testing.TB) *rules { return board(t, spot{8, 3, 3}, spot{1, 1, 1}, spot{6, 1, 1}) }

func TestUncoveringAMineLoses(t *testing.T) {
	r := twoMines(t)
	must(t, r, "uncover 1 1 1")
	wantOutcome(t, r, game.Lost)
}

func TestTheLastFlagEndsTheGame(t *testing.T) {
	for last, want := range map[game.Move]game.Outcome{"flag 6 1 1": game.Won, "flag 6 1 2": game.Lost} {
		r := twoMines(t)
		must(t, r, "flag 0 0 0", "flag 0 0 0", "flag 1 1 1", "flag 1 1 1", "flag 1 1 1")
		wantOutcome(t, r, game.Playing)
		must(t, r, last)
		wantOutcome(t, r, want)
	}
}

func TestUncoveringEverySafeCellDoesNotWin(t *testing.T) {
	r := twoMines(t)
	for c := range r.cells {
		if !r.mined[c] {
			r.Play(r.move(moveUncover, c), 0)
		}
	}
	wantOutcome(t, r, game.Playing)
	if r.Stats().Value("uncovered") != 8*3*3-2 {
		t.Errorf("stats are %v", r.Stats())
	}
}

func TestMarksProtectACellAndExcludeEachOther(t *testing.T) {
	r := twoMines(t)
	must(t, r, "flag 1 1 1", "query 6 1 1", "uncover 0 0 0")
	idle(t, r, "uncover 1 1 1", "query 1 1 1", "uncover 6 1 1", "flag 6 1 1", "uncover 0 0 0", "flag 0 0 0", "query 0 0 0")
	must(t, r, "query 6 1 1")
	wantState(t, r, covered, spot{6, 1, 1})
}

func TestACellCountsUpTo26MinesAsZ(t *testing.T) {
	r := start(t, 1, optionsFor(spot{5, 5, 5}, 5*5*5-8-1, dealFair))
	must(t, r, "uncover 2 2 2")
	if got := letter(r.counts[r.cell(spot{2, 2, 2})]); got != 'Z' || letter(1) != 'A' {
		t.Errorf("the only safe cell but the corners shows %c", got)
	}
}

func TestClearAroundNeedsAsManyFlagsAsTheCount(t *testing.T) {
	r := twoMines(t)
	must(t, r, "uncover 0 0 0", "query 1 0 0")
	idle(t, r, "clear-around 0 0 0", "clear-around 3 0 0")
	must(t, r, "flag 1 1 1", "clear-around 0 0 0")
	wantState(t, r, uncovered, spot{0, 1, 0}, spot{1, 1, 0}, spot{0, 0, 1}, spot{1, 0, 1}, spot{0, 1, 1})
	wantState(t, r, queried, spot{1, 0, 0})
	wantState(t, r, flagged, spot{1, 1, 1})
	idle(t, r, "clear-around 0 0 0")
}

func TestClearAroundTrustsAWrongFlagAndLoses(t *testing.T) {
	r := twoMines(t)
	must(t, r, "uncover 0 0 0", "flag 1 0 0", "clear-around 0 0 0")
	wantOutcome(t, r, game.Lost)
}

func TestFlagAroundNeedsAsManyHiddenCellsAsTheCount(t *testing.T) {
	r := twoMines(t)
	must(t, r, "uncover 0 0 0", "uncover 0 1 0", "uncover 1 1 0", "uncover 0 0 1", "uncover 1 0 1", "uncover 0 1 1")
	idle(t, r, "flag-around 0 0 0")
	must(t, r, "query 1 0 0")
	idle(t, r, "flag-around 0 0 0") // the queried cell may still be the mine
	must(t, r, "query 1 0 0", "uncover 1 0 0", "query 1 1 1")
	idle(t, r, "flag-around 0 0 0")
	must(t, r, "query 1 1 1", "flag-around 0 0 0")
	wantState(t, r, flagged, spot{1, 1, 1})
}

func TestFlagAroundStopsAtTheLastFlag(t *testing.T) {
	r := board(t, spot{8, 2, 2}, spot{1, 0, 0}, spot{1, 1, 1})
	must(t, r, "uncover 0 0 0", "uncover 0 1 0", "uncover 0 0 1", "uncover 0 1 1", "uncover 1 1 0", "uncover 1 0 1")
	must(t, r, "flag 7 0 0", "flag-around 0 0 0")
	wantOutcome(t, r, game.Lost)
	if r.flagsLeft != 0 {
		t.Errorf("%d flags are left", r.flagsLeft)
	}
}

func TestMarksAndHintsWaitForTheFirstUncoverOfAFairGame(t *testing.T) {
	r := start(t, 1, levels[1].options())
	idle(t, r, "flag 1 1 1", "query 1 1 1", "hint", "clear-around 1 1 1", "flag-around 1 1 1")
	must(t, r, "uncover 1 1 1", "hint")
	must(t, start(t, 1, optionsFor(spot{8, 5, 5}, 8, dealClassic)), "flag 1 1 1", "hint")
}

func TestBadMovesAndOptionsNameTheRange(t *testing.T) {
	for lines, want := range map[string]string{
		"\n0 uncover 8 0 0": "the grid runs from 0,0,0 to 7,4,4",
		"\n0 flag 0 -1 0":   "the grid runs from 0,0,0 to 7,4,4",
		"\n0 query 1 2":     "takes 3 arguments",
		"\n0 hint 1":        "takes 0 arguments",
		"\n0 dig 1 2 3":     "unknown move",
		"option width 33":   "2 to 32",
		"option depth 1":    "2 to 32",
		"option mines 0":    "1 to",
		"option mines 193":  "mines must be 1 to 192 on a grid of 8x5x5, not 193",

		"option width 2\noption height 2\noption depth 2\noption mines 1": "9 to 4096 cells, and 2x2x2 has 8",
		"option width 32\noption height 32":                               "9 to 4096 cells, and 32x32x5 has 5120",
	} {
		_, err := match.Replay("arcade record 1\ngame mines\nrules 1\nseed 1\n"+lines+"\n", Game)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", lines, err, want)
		}
	}
}

func TestOnlyAFairWinWithoutHintsOnAPresetIsRanked(t *testing.T) {
	result := func(options game.Values, outcome game.Outcome, fair bool, hints int) game.Result {
		return game.Result{Setup: game.Setup{Options: options}, Outcome: outcome, Time: 61_500,
			Stats: game.Stats{game.Flag("fair", fair), {Name: "hints", Value: hints}}}
	}
	for ladder, options := range map[string]game.Values{
		"small":  optionsFor(spot{8, 5, 5}, 18, dealFair),
		"medium": optionsFor(spot{8, 8, 8}, 50, dealFair),
		"large":  optionsFor(spot{16, 16, 16}, 300, dealFair),
	} {
		if got, err := rank(result(options, game.Won, true, 0)); err != nil || got != (game.Rank{Ladder: ladder, Key: 61_500}) {
			t.Errorf("%s: got %v, %v", ladder, got, err)
		}
		other := maps.Clone(options)
		other["mines"] = strconv.Itoa(options.Int("mines") - 1)
		for _, unranked := range []game.Result{
			result(options, game.Lost, true, 0), result(options, game.Playing, true, 0), result(options, game.Won, false, 0),
			result(options, game.Won, true, 1), result(other, game.Won, true, 0),
		} {
			if _, err := rank(unranked); err == nil {
				t.Errorf("%+v is ranked", unranked)
			}
		}
	}
}

// randomGame starts a small game of any shape, density and deal.
func randomGame(t testing.TB, rand *game.Rand, longest, sparseness int) *rules {
	size := spot{rand.Between(3, longest), rand.Between(2, longest), rand.Between(2, longest)}
	sites := size[0]*size[1]*size[2] - corners
	deal := [...]string{dealFair, dealClassic, dealClassic, dealClassic}[rand.Below(4)]
	return start(t, uint32(rand.Uint64()), optionsFor(size, rand.Between(1, max(sites/sparseness, 1)), deal))
}

// adjacent is the manual's definition, kept apart from the grid's own table.
func adjacent(a, b spot) bool {
	dx, dy, dz := a[0]-b[0], a[1]-b[1], a[2]-b[2]
	return a != b && dx*dx <= 1 && dy*dy <= 1 && dz*dz <= 1
}

func TestEveryBoardHasItsMinesTrueCountsAndSafeCorners(t *testing.T) {
	rand := game.Rand(1)
	for range gametest.Sweep(200, 20) {
		r := randomGame(t, &rand, 6, 1)
		must(t, r, r.move(moveUncover, cell(rand.Below(int(r.cells)))))
		mines := 0
		for c := range r.cells {
			at, count, ends := r.spot(c), int8(0), 0
			for other := range r.cells {
				if r.mined[other] && adjacent(at, r.spot(other)) {
					count++
				}
			}
			for axis, n := range at {
				if n == 0 || n == r.size[axis]-1 {
					ends++
				}
			}
			if r.counts[c] != count || ends == 3 && r.mined[c] {
				t.Fatalf("%v of %v: count %d, want %d; mined %v", at, r.size, r.counts[c], count, r.mined[c])
			}
			if r.mined[c] {
				mines++
			}
		}
		if mines != r.mines {
			t.Fatalf("%v has %d mines, want %d", r.size, mines, r.mines)
		}
	}
}

func TestClearingSpreadsFromEmptyCellsAndStopsAtLettersAndMarks(t *testing.T) {
	rand, spread := game.Rand(2), 0
	games := gametest.Sweep(200, 20)
	for range games {
		r := randomGame(t, &rand, 7, 15)
		for range 6 {
			if c := cell(rand.Below(int(r.cells))); r.flagsLeft > 1 {
				r.Play(r.move([...]string{moveFlag, moveQuery}[rand.Below(2)], c), 0)
			}
		}
		first := cell(rand.Below(int(r.cells)))
		if r.states[first] != covered || r.mined[first] {
			continue
		}
		want := append([]state(nil), r.states...)
		must(t, r, r.move(moveUncover, first))

		want[first] = uncovered
		opened := 1
		for before := 0; before != opened; {
			before = opened
			for c := range r.cells {
				for other := range r.cells {
					if want[c] == uncovered && r.counts[c] == 0 && want[other] == covered && adjacent(r.spot(c), r.spot(other)) {
						want[other], opened = uncovered, opened+1
					}
				}
			}
		}
		for c := range r.cells {
			wantState(t, r, want[c], r.spot(c))
		}
		if r.Score() != opened {
			t.Fatalf("the score is %d with %d cells uncovered", r.Score(), opened)
		}
		if opened > 1 {
			spread++
		}
	}
	if spread < games/4 {
		t.Errorf("only %d of the games cleared outward", spread)
	}
}
