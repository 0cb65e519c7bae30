package quix

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
)

// start returns a game with these options, as NAME=VALUE.
func start(settings ...string) *rules {
	values := options.Defaults()
	maps.Copy(values, gametest.Options(settings...))
	return newRules(game.Setup{Rules: 1, Seed: 1, Options: values})
}

// quiet returns a game without sparx whose QIXes lie coiled at these points.
func quiet(qixes ...point) *rules {
	r := start("sparx=0")
	r.level, r.qixes = max(len(qixes), 1), nil
	for _, at := range qixes {
		r.qixes = append(r.qixes, qix{body: [qixLength]point(slices.Repeat([]point{at}, qixLength))})
	}
	return r
}

var keys = map[rune]game.Move{'u': moveUp, 'd': moveDown, 'l': moveLeft, 'r': moveRight, 's': moveStop}

// walk takes a step for each letter of a path, with that key pressed, or none
// for a dot. The QIXes stay where they are.
func walk(r *rules, path string) {
	for _, key := range path {
		if key != '.' {
			r.Play(keys[key], 0)
		}
		for _, move := range [...]func(*rules) killer{(*rules).movePlayer, (*rules).moveSparx, (*rules).burnFuse} {
			if killer := move(r); killer != nothing {
				r.die(killer)
				break
			}
		}
	}
}

func times(n int, path string) string { return strings.Repeat(path, n) }

func TestStepInterval(t *testing.T) {
	for _, c := range []struct {
		level, speed string
		want         game.Millis
	}{
		{"1", "slow", 270}, {"1", "normal", 135}, {"1", "fast", 90}, {"5", "slow", 150},
		{"8", "slow", 60}, {"8", "normal", 40}, {"9", "slow", 40}, {"10", "slow", 40}, {"20", "fast", 40},
	} {
		r := start("qixes="+c.level, "speed="+c.speed)
		gametest.Expect(t, "first step of level "+c.level+" at "+c.speed, r.Due(), c.want)
		r.Step()
		gametest.Expect(t, "second step", r.Due(), 2*c.want)
	}
}

func TestPlayerStartsStillAndKeepsGoing(t *testing.T) {
	r := quiet()
	walk(r, "..")
	gametest.Expect(t, "start", r.player.at, point{18, 22})
	walk(r, "l..")
	gametest.Expect(t, "after coasting", r.player.at, point{15, 22})
	walk(r, "s..")
	gametest.Expect(t, "after stopping", r.player.at, point{15, 22})
	walk(r, "l"+times(20, "."))
	gametest.Expect(t, "blocked by the corner", r.player.at, point{1, 22})
}

func TestLeavingTheEdgeTakesAKeyPress(t *testing.T) {
	r := quiet(point{5, 5})
	walk(r, "uurrddu.....") // up the far side of a new block, to its corner
	gametest.Expect(t, "coasting stops at", r.player.at, point{20, 20})
	walk(r, "u")
	gametest.Expect(t, "a fresh press leads to", r.player.at, point{20, 19})
}

func TestTwoTurnsInOneStepAreBothTaken(t *testing.T) {
	r := quiet()
	r.Play(moveUp, 0)
	r.Play(moveRight, 0)
	walk(r, ".")
	gametest.Expect(t, "first turn", r.player.at, point{18, 21})
	walk(r, ".")
	gametest.Expect(t, "second turn", r.player.at, point{19, 21})
}

func TestHeldKeyDoesNotQueueUp(t *testing.T) {
	r := quiet()
	for range 5 {
		r.Play(moveUp, 0)
	}
	r.Play(moveLeft, 0)
	walk(r, "..")
	gametest.Expect(t, "position", r.player.at, point{17, 21})
	changed, _ := r.Play(moveLeft, 0)
	gametest.Expect(t, "repeating the heading in the open has an effect", changed, false)
}

func TestTouchingEdgesAreNotAStepApart(t *testing.T) {
	r := quiet(point{5, 5})
	walk(r, "uuurddd") // leaves two stretches of edge side by side
	walk(r, "ul")
	gametest.Expect(t, "position", r.player.at, point{19, 21})
	gametest.Expect(t, "drawing", r.player.drawing(), false)
}

func TestTrailAndItsFirstEdgeCellBlock(t *testing.T) {
	r := quiet()
	walk(r, "ud")
	gametest.Expect(t, "turning straight back", r.player.at, point{18, 21})
	walk(r, "urdl")
	gametest.Expect(t, "crossing the trail", r.player.at, point{19, 21})
	gametest.Expect(t, "the fuse is lit", r.fuse.lit, true)
}

func TestSteppingOntoAQixCostsAMan(t *testing.T) {
	r := quiet(point{18, 19})
	walk(r, "uuu")
	gametest.Expect(t, "men", r.men, 4)
	gametest.Expect(t, "back at", r.player.at, point{18, 22})
	gametest.Expect(t, "the trail's cell", r.board.cells.at(point{18, 21}), open)
}

func TestQixHeadEnteringTheTrailCostsAMan(t *testing.T) {
	r := quiet(point{17, 20})
	walk(r, "uuuu")
	r.qixes[0].heading, r.qixes[0].movesLeft = right, 20
	r.player.at = point{30, 20} // so that a lunge goes the same way
	gametest.Expect(t, "killer", r.moveQixes(), theQix)
}

func TestQixReversesAtTheEdgeAndAtThePlayer(t *testing.T) {
	b := newBoard()
	for _, c := range []struct{ at, prey point }{{point{2, 10}, point{1, 10}}, {point{10, 10}, point{9, 10}}} {
		q := qix{heading: left, movesLeft: 5}
		q.body[q.front] = c.at
		q.move(&b.cells, c.prey, new(game.Rand))
		gametest.Expect(t, "head", q.head(), c.at)
		gametest.Expect(t, "heading", q.heading, right)
	}
}

func TestQixMovesTwiceAStepAndLungesOneMoveInSix(t *testing.T) {
	r := start()
	coil := r.qixes[0].head()
	r.Step()
	gametest.Expect(t, "third segment", r.qixes[0].segment(2), coil)
	gametest.Expect(t, "second segment has left the coil", r.qixes[0].segment(1) != coil, true)

	const moves = 6000
	lunges := 0
	for range moves {
		q := qix{heading: up, movesLeft: 5}
		q.body[q.front] = point{18, 10}
		q.move(&r.board.cells, playerStart, &r.rand)
		if q.head() == (point{18, 11}) {
			gametest.Expect(t, "heading after a lunge", q.heading, up)
			lunges++
		}
	}
	if lunges < 900 || lunges > 1100 {
		t.Errorf("%d of %d moves were lunges, want about 1000", lunges, moves)
	}
}

func TestQixStartsCoiledInItsRange(t *testing.T) {
	var rand game.Rand
	low, high := point{99, 99}, point{}
	for range 2000 {
		q := newQix(&rand)
		gametest.Expect(t, "tail", q.segment(qixLength-1), q.head())
		low, high = point{min(low.x, q.head().x), min(low.y, q.head().y)}, point{max(high.x, q.head().x), max(high.y, q.head().y)}
	}
	gametest.Expect(t, "lowest", low, point{4, 4})
	gametest.Expect(t, "highest", high, point{32, 17})
}

func sparkAt(r *rules, i int) point { return r.board.edge[r.sparx[i].along] }

func TestSparxSetOutInOppositeDirections(t *testing.T) {
	r := start("sparx=5")
	for i, x := range []int{3, 35, 11, 19, 27} {
		gametest.Expect(t, "start", sparkAt(r, i), point{x, 1})
	}
	walk(r, "....")
	gametest.Expect(t, "the first, anticlockwise", sparkAt(r, 0), point{1, 3})
	gametest.Expect(t, "the second, clockwise", sparkAt(r, 1), point{37, 3})
}

// comeAt puts one spark that many cells to the player's left, coming closer.
func comeAt(r *rules, cells int) {
	r.sparx = []spark{{r.board.edge.step(r.player.along, cells), anticlockwise}}
}

func TestSparxAreHarmlessForTenSteps(t *testing.T) {
	for cells, men := range map[int]int{9: 5, 11: 4} {
		r := quiet()
		comeAt(r, cells)
		walk(r, times(12, "."))
		gametest.Expect(t, "men", r.men, men)
	}
}

func TestNobodyPassesThroughASpark(t *testing.T) {
	for _, cells := range []int{3, 4} {
		r := quiet()
		r.grace = 0
		comeAt(r, cells)
		walk(r, "l....")
		gametest.Expect(t, "men", r.men, 4)
	}
}

func TestSparxCannotReachAPlayerOffTheEdge(t *testing.T) {
	r := quiet()
	r.grace = 0
	comeAt(r, 3)
	walk(r, "us....")
	gametest.Expect(t, "men", r.men, 5)
	gametest.Expect(t, "the spark went by to", sparkAt(r, 0), point{21, 22})
}

func TestSparkWhoseEdgeIsFilledTravelsAwayFromThePlayer(t *testing.T) {
	r := quiet(point{5, 5})
	walk(r, "urrrr")
	r.sparx = []spark{{slices.Index(r.board.edge, point{20, 22}), anticlockwise}}
	walk(r, "d") // put beside the player at (22,22), and then takes its step
	gametest.Expect(t, "spark", sparkAt(r, 0), point{24, 22})
}

func TestFuseNeedsThreeCells(t *testing.T) {
	r := quiet()
	walk(r, "uus.....")
	gametest.Expect(t, "lit on two cells", r.fuse.lit, false)
	walk(r, "us")
	gametest.Expect(t, "lit on three", r.fuse.lit, true)
	walk(r, ".")
	gametest.Expect(t, "killer", r.lastDeath.killer, theFuse)
}

func TestFuseBurnsOnUntilTheShapeCloses(t *testing.T) {
	r := quiet(point{5, 5})
	walk(r, "uuuusr")
	gametest.Expect(t, "burnt to", r.fuse, fuse{lit: true, at: 2})
	walk(r, "dddd")
	gametest.Expect(t, "after closing", r.fuse, fuse{})
	gametest.Expect(t, "men", r.men, 5)
}

// halve draws a line straight up from the start, with 320 cells to its left and 360 to its right.
const halve = "u...................."

func TestWhichSideIsFilled(t *testing.T) {
	west, east := func(y int) point { return point{5, y} }, func(y int) point { return point{30, y} }
	for name, c := range map[string]struct {
		qixes          []point
		open, captures int
	}{
		"the one without a QIX, though larger": {[]point{west(3)}, 320, 0},
		"the one without a QIX":                {[]point{east(3)}, 360, 0},
		"the smaller, if the counts are close": {[]point{west(3), west(4), west(5), west(6), east(3)}, 360, 4},
		"the one with fewer, if by over three": {[]point{west(3), west(4), west(5), west(6), west(7), east(3)}, 320, 1},
	} {
		r := quiet(c.qixes...)
		walk(r, halve)
		gametest.Expect(t, name+": open cells", r.board.open, c.open)
		gametest.Expect(t, name+": captures", r.captures, c.captures)
	}
}

func TestEqualSidesFillToTheLeftOfTheLastStep(t *testing.T) {
	for path, filledAt := range map[string]point{"r" + halve: {5, 5}, "l" + times(17, ".") + "u" + times(21, ".") + "r" + times(17, ".") + "d" + times(20, "."): {30, 5}} {
		r := quiet(point{6, 6}, point{31, 6})
		walk(r, path)
		gametest.Expect(t, "open cells", r.board.open, 340)
		gametest.Expect(t, "the cell on the left", r.board.cells.at(filledAt), filled)
	}
}

func TestASideMayHaveSeveralPockets(t *testing.T) {
	r := quiet(point{5, 5})
	walk(r, "uurrdrruurrddd") // two arches, joined by a stretch that lies along the edge
	gametest.Expect(t, "claimed: 13 of trail and pockets of 1 and 2", r.lastClaim.area, 16)
	gametest.Expect(t, "first pocket", r.board.cells.at(point{19, 21}), filled)
	gametest.Expect(t, "second pocket", r.board.cells.at(point{23, 21}), filled)
}

func TestFillScoresTenForTwoCellsTimesTheLevel(t *testing.T) {
	r := quiet(point{5, 5}, point{6, 6}, point{7, 7})
	walk(r, "urrd")
	gametest.Expect(t, "three cells on level 3", r.score, 30)
}

func TestPercentRoundsAsTheOriginalDid(t *testing.T) {
	for open, want := range map[int]int{700: 0, 699: 1, 350: 50, 180: 74, 179: 75, 9: 100} {
		gametest.Expect(t, "percent", percentFilled(open), want)
	}
}

func TestLevelEndsWithABonusAndOneMoreQix(t *testing.T) {
	r := quiet(point{3, 3}, point{3, 4}, point{3, 5}, point{3, 6}, point{3, 7}, point{30, 5})
	walk(r, "l"+times(12, ".")+halve) // leaves 60 cells open, which is 91%
	const fill, excess, capture = 640 / 2 * 10 * 6, 16 * 500 * 6, 250
	gametest.Expect(t, "score", r.score, fill+excess+capture)
	gametest.Expect(t, "men, up to nine", r.men, 9)
	gametest.Expect(t, "next step", r.Due(), game.Never)
	changed, _ := r.Play(moveUp, 5000)
	gametest.Expect(t, "a direction on the bonus screen has an effect", changed, false)

	r.Play(moveContinue, 5000)
	gametest.Expect(t, "QIXes", len(r.qixes), 7)
	gametest.Expect(t, "open cells", r.board.open, 700)
	gametest.Expect(t, "next step", r.Due(), 5045)
}

func TestAnExtraManForEachTenThousand(t *testing.T) {
	for range 2 { // a second game counts afresh
		r := start()
		r.award(9990)
		gametest.Expect(t, "men at 9,990", r.men, 5)
		r.award(10)
		gametest.Expect(t, "men at 10,000", r.men, 6)
		r.award(20_000)
		gametest.Expect(t, "men at 30,000", r.men, 8)
	}
}

func TestLastManEndsTheGame(t *testing.T) {
	r := start("men=1", "sparx=0")
	r.qixes = nil
	walk(r, "uuus.")
	gametest.Expect(t, "outcome", r.Outcome(), game.Lost)
}

func TestScoreDoesNotWrapAt655350(t *testing.T) {
	r := quiet(point{5, 5})
	r.score = 655_340
	walk(r, "urrrd")
	gametest.Expect(t, "score", r.score, 655_360)
}

func TestTenAndTwelveQixesPlayOn(t *testing.T) {
	r := start("qixes=9", "sparx=0")
	for r.level < 12 {
		r.endLevel()
		r.Play(moveContinue, 1000)
		gametest.Expect(t, "QIXes", len(r.qixes), r.level)
		for range 500 {
			r.Step()
		}
		gametest.Expect(t, "time after 500 steps", r.Due(), 1000+501*40)
		checkBoard(t, r)
	}
	walk(r, "l")
	gametest.Expect(t, "the player moves to", r.player.at, point{17, 22})
}
