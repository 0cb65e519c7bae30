package frac

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/record"
)

func onLevel(t *testing.T, level int) fixture { return newFixture(t, 1, "level="+strconv.Itoa(level)) }

func TestBlocksComeByTheirWeightsAndLieAnyWay(t *testing.T) {
	table := []struct {
		name    string
		weights [2]int
	}{
		{"1x1x1", [2]int{12, 30}}, {"1x1x2", [2]int{11, 60}}, {"1x1x3", [2]int{11, 60}},
		{"1x1x4", [2]int{4, 6}}, {"2x2x1", [2]int{11, 60}}, {"2x2x2", [2]int{8, 40}},
		{"2x2x3", [2]int{5, 6}}, {"3x3x1", [2]int{5, 15}}, {"3x3x3", [2]int{1, 1}},
	}
	for column, mix := range []struct {
		name  string
		total float64
	}{{"ifrac", 68}, {"dos", 278}} {
		const draws = 300_000
		b, seen := newFixture(t, 1, "blocks="+mix.name), map[block]int{}
		for range draws {
			b.bringNext(0)
			seen[b.block]++
		}
		for k, row := range table {
			weight := printed(t, row.name, row.weights[:]...)[column]
			gametest.Expect(t, mix.name+" weight of "+row.name, b.mix[k], weight)
			gametest.Expect(t, "name in the tally", shapes[k].name, row.name)
			var twin, odd int
			fmt.Sscanf(row.name, "%dx%dx%d", &twin, &twin, &odd)
			ways := slices.Compact([]block{box(odd, twin, twin, 0, 0, 12-twin), box(twin, odd, twin, 0, 0, 12-twin), box(twin, twin, odd, 0, 0, 12-odd)})
			for _, way := range ways {
				way.kind = kind(k)
				want := draws * float64(weight) / mix.total / float64(len(ways))
				if got := float64(seen[way]); math.Abs(got-want) > 4*math.Sqrt(want) {
					t.Errorf("%s: %+v came %v times, want about %.0f", mix.name, way, got, want)
				}
				delete(seen, way)
			}
		}
		gametest.Expect(t, "blocks that are not in the table, or not in the corner", len(seen), 0)
	}
}

func TestDriftTimes(t *testing.T) {
	for i, ms := range printed(t, "Drift, ms", 2500, 1820, 1330, 970, 710, 515, 375, 275, 200) {
		b := onLevel(t, i+1)
		for drifts := range 2 {
			b.wait(game.Millis(ms - 1))
			gametest.Expect(t, fmt.Sprint("top just before a drift on level ", i+1), b.block.top(), 12-drifts)
			b.wait(1)
			gametest.Expect(t, fmt.Sprint("top after a drift on level ", i+1), b.block.top(), 11-drifts)
		}
	}
}

func TestLayersToTheNextLevel(t *testing.T) {
	for i, layers := range printed(t, "Layers", 2, 3, 4, 5, 6, 5, 4, 3, 2) {
		b := onLevel(t, i+1)
		for range layers {
			gametest.Expect(t, "level count with layers owed", b.levelCount, i+1)
			b.complete(1)
		}
		gametest.Expect(t, "level count with none owed", b.levelCount, i+2)
	}
}

func TestEach10000PointsOnEnteringALevelAddALayer(t *testing.T) {
	for score, extra := range map[int]int{9_999: 0, 10_000: 1, 35_000: 3} {
		b := onLevel(t, 1)
		b.complete(1)
		b.score = score - 120
		b.complete(1)
		gametest.Expect(t, fmt.Sprint("owed on level 2 with ", score), b.owed, 3+extra)
		b.score += 50_000
		b.complete(1)
		gametest.Expect(t, "owed after scoring within the level", b.owed, 2+extra)
	}
	gametest.Expect(t, "owed with the bonus for 8 dirty layers", newFixture(t, 1, "dirty=8").owed, 3)
}

func TestSpareLayersCountTowardsTheNextLevel(t *testing.T) {
	b := onLevel(t, 1)
	b.complete(1)
	b.complete(4) // one for level 1, and all three of level 2
	gametest.Expect(t, "level and owed", [2]int{b.level, b.owed}, [2]int{3, 4})
}

func TestNextLevelCarriesTheDebtAndStopsAtNine(t *testing.T) {
	b := onLevel(t, 1)
	b.complete(1)
	score := b.score
	b.play(moveNextLevel)
	gametest.Expect(t, "level, count, owed and score", [4]int{b.level, b.levelCount, b.owed, b.score}, [4]int{2, 2, 1 + 3, score})
	gametest.Expect(t, "next drift", b.Due(), 1820)
	for range 7 {
		gametest.Expect(t, "going up", b.play(moveNextLevel), true)
	}
	gametest.Expect(t, "going up from 9", b.play(moveNextLevel), false)
	gametest.Expect(t, "level", b.level, 9)
}

func TestRolloverReturnsToTheStartingLevelFor100(t *testing.T) {
	for _, c := range []struct{ start, count int }{{1, 10}, {1, 19}, {5, 10}, {5, 15}, {9, 10}} {
		b, points := onLevel(t, c.start), 0
		for b.levelCount < c.count {
			points = b.complete(1)
		}
		gametest.Expect(t, fmt.Sprintf("speed at count %d from level %d", c.count, c.start), b.level, c.start)
		gametest.Expect(t, "points for the last layer of level 9", points, 200+100)
	}
}

func TestBonusLosesOneForEachDriftAndNoneForLower(t *testing.T) {
	b := onLevel(t, 1)
	b.wait(3 * 2500)
	b.play(moveLower, moveLower, moveDrop)
	gametest.Expect(t, "score", b.score, 17)
	gametest.Expect(t, "the next block's bonus", b.bonus, 20)

	b = onLevel(t, 1)
	b.block = box(1, 1, 1, 0, 0, 11)
	b.wait(12*2500 - 1)
	gametest.Expect(t, "score while it rests on the floor", b.score, 0)
	b.wait(1)
	gametest.Expect(t, "score after eleven drifts", b.score, 9)
}

func TestBonusStopsAtZero(t *testing.T) {
	b := onLevel(t, 1)
	b.block = box(4, 1, 1, 0, 0, 0)
	for range 25 { // standing it up on the floor and laying it down again lifts it by one
		b.play(moveTurn, moveTurnBack)
		b.wait(2500)
	}
	gametest.Expect(t, "blocks landed and bonus", [2]int{b.landed(), b.bonus}, [2]int{0, 0})
}

func TestPointsForLayers(t *testing.T) {
	factors := printed(t, "Factor", 1, 1.125, 1.25, 1.375, 1.5, 1.625, 1.75, 1.875, 2)
	for i, points := range printed(t, "Points", 100, 300, 600, 1000) {
		for j, factor := range factors {
			b := onLevel(t, j+1)
			b.owed = 5 // no rollover
			gametest.Expect(t, fmt.Sprintf("%d layers on level %d", i+1, j+1), b.complete(i+1), int(float64(points)*factor))
			gametest.Expect(t, "full", b.layers, i+1)
		}
	}
}

func TestDirtyLayersAndTheirBonus(t *testing.T) {
	cubes, cells := 0, 0
	for i, bonus := range printed(t, "Bonus", 500, 1000, 1750, 3500, 4500, 6000, 8000, 10000) {
		for seed := range uint32(50) {
			b := newFixture(t, seed, "dirty="+strconv.Itoa(i+1))
			gametest.Expect(t, "score", b.score, bonus)
			gametest.Expect(t, "height", b.well.height(), i+1)
			gametest.Expect(t, "the first block fits", b.Outcome(), game.Playing)
			cubes, cells = cubes+cubesIn(&b.well.stack), cells+36*(i+1)
		}
	}
	if share := float64(cubes) / float64(cells); share < 0.49 || share > 0.51 {
		t.Errorf("%.3f of the dirty cells are filled, want half", share)
	}
}

func TestPausePenalties(t *testing.T) {
	b := newFixture(t, 1, "dirty=8")
	for i, penalty := range printed(t, "Penalty", 0, 0, 0, 1000, 2000, 3000, 4000) {
		before := b.score
		b.play(record.Pause)
		gametest.Expect(t, fmt.Sprint("cost of pause ", i+1), before-b.score, penalty)
	}
	b.play(record.Pause)
	gametest.Expect(t, "a score that cannot pay", b.score, 0)
}

func TestPassingTheMaximumScoreEndsTheGame(t *testing.T) {
	for score, want := range map[int]game.Outcome{999_979: game.Playing, 999_980: game.Won} {
		b := onLevel(t, 1)
		b.score = score
		b.play(moveDrop)
		gametest.Expect(t, "outcome", b.Outcome(), want)
		gametest.Expect(t, "score", b.score, 999_999)
	}
}

func TestAnyStartIsRankedWithTheDefaultBlocks(t *testing.T) {
	b := newFixture(t, 1, "level=3", "dirty=2")
	b.play(moveNextLevel, game.Resign)
	got, err := b.match.Rank()
	gametest.Expect(t, "error", err, nil)
	gametest.Expect(t, "rank", got, game.Rank{Ladder: "main", Key: 1000, Detail: "3-2 (4)"})

	for _, b := range []fixture{newFixture(t, 1, "blocks=dos", "dirty=2"), newFixture(t, 1)} {
		if rank, err := b.match.Rank(); err == nil {
			t.Errorf("%v is ranked %+v", b.match.Result(), rank)
		}
	}
}

func TestTheWorldTableWants6000AndHalfAgainTheStartingBonus(t *testing.T) {
	for dirty, least := range []int{6000, 6000, 6000, 6000, 6000, 6750, 9000, 12_000, 15_000} {
		result := newFixture(t, 1, "dirty="+strconv.Itoa(dirty)).match.Result()
		for _, result.Score = range []int{least - 1, least} {
			gametest.Expect(t, fmt.Sprintf("%d from %d dirty layers is taken", result.Score, dirty), Game.Ladders[0].Bar(result) == nil, result.Score == least)
		}
	}
}
