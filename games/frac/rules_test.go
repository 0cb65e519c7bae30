package frac

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
)

func TestTheBlockMovesInEightDirections(t *testing.T) {
	for _, by := range directions {
		b := newFixture(t, 1)
		b.block = box(2, 2, 1, 2, 2, 5)
		b.play(by.move())
		gametest.Expect(t, string(by.move()), b.block, box(2, 2, 1, 2+by.dx, 2+by.dy, 5))
	}
}

func TestABlockedDiagonalTriesSidewaysThenFrontOrBack(t *testing.T) {
	corner, side, front := cell(3, 3), cell(3, 2), cell(2, 3)
	for taken, want := range map[layer]step{side | front: {1, 1}, corner: {1, 0}, corner | side: {0, 1}, corner | side | front: {}} {
		b := newFixture(t, 1)
		b.block = box(1, 1, 1, 2, 2, 0)
		b.well.fill(0, taken, dirt)
		gametest.Expect(t, "moved", b.play("move 1 1"), want != step{})
		gametest.Expect(t, fmt.Sprintf("among %o", taken), b.block, box(1, 1, 1, 2+want.dx, 2+want.dy, 0))
	}
}

func TestTurning(t *testing.T) {
	for _, c := range []struct {
		name     string
		move     game.Move
		from, to block
	}{
		{"depth becomes width", moveTurn, box(1, 3, 1, 2, 1, 6), box(3, 1, 1, 1, 2, 6)},
		{"turning back undoes it", moveTurnBack, box(3, 1, 1, 1, 2, 6), box(1, 3, 1, 2, 1, 6)},
		{"a shift rounds towards zero", moveTurn, box(1, 4, 1, 2, 1, 6), box(4, 1, 1, 1, 2, 6)},
		{"growing taller keeps the top", moveTurn, box(4, 1, 1, 1, 2, 6), box(1, 1, 4, 2, 2, 3)},
		{"growing shorter is about the middle", moveTurn, box(1, 1, 3, 2, 2, 4), box(1, 3, 1, 2, 1, 5)},
		{"the left wall pushes", moveTurn, box(1, 4, 1, 0, 0, 6), box(4, 1, 1, 0, 1, 6)},
		{"the right wall pushes", moveTurn, box(1, 4, 1, 5, 0, 6), box(4, 1, 1, 2, 1, 6)},
		{"the front pushes", moveTurn, box(3, 1, 3, 0, 5, 6), box(1, 3, 3, 1, 3, 6)},
		{"the floor pushes", moveTurn, box(3, 1, 1, 0, 0, 0), box(1, 1, 3, 1, 0, 0)},
		{"a cube stays as it is", moveTurn, box(2, 2, 2, 1, 1, 5), box(2, 2, 2, 1, 1, 5)},
		{"a cube in the way refuses", moveTurn, box(1, 3, 1, 4, 3, 2), box(1, 3, 1, 4, 3, 2)},
	} {
		b := newFixture(t, 1)
		b.block = c.from
		b.well.fill(2, cell(5, 4), dirt)
		gametest.Expect(t, c.name+": changed", b.play(c.move), c.to != c.from)
		gametest.Expect(t, c.name, b.block, c.to)
	}
}

func TestLowerRestartsTheDriftAndLandsWhenItCannotGoDown(t *testing.T) {
	b := newFixture(t, 1)
	b.block = box(1, 1, 1, 0, 0, 1)
	b.wait(2000)
	b.play(moveLower)
	gametest.Expect(t, "next drift", b.Due(), 4500)
	gametest.Expect(t, "blocks landed", b.landed(), 0)
	b.play(moveLower)
	gametest.Expect(t, "the floor", b.well.stack[0], cell(0, 0))
}

func TestABlockSlidesUnderAnOverhang(t *testing.T) {
	b := newFixture(t, 1)
	b.well.fill(1, cell(1, 0), dirt)
	b.block = box(1, 1, 1, 0, 0, 1)
	b.play(moveLower, "move 1 0", moveDrop)
	gametest.Expect(t, "the well", b.well.stack, stack{cell(1, 0), cell(1, 0)})
}

func TestTheNextBlockIsTheOneThatComes(t *testing.T) {
	b := newFixture(t, 1)
	next := b.next
	b.play(moveDrop)
	gametest.Expect(t, "the block", b.block, next)
}

func TestLayersAboveFullOnesMoveDownWhole(t *testing.T) {
	b := newFixture(t, 1)
	b.prime(3)
	b.well.stack[1] &^= cell(4, 4)
	b.well.fill(3, cell(4, 4), 7)
	b.play(moveDrop)
	gametest.Expect(t, "the well", b.well.stack, stack{fullLayer &^ cell(4, 4), cell(4, 4)})
	gametest.Expect(t, "the kind of the cube over the hole", b.well.kinds[1][4][4], 7)
	gametest.Expect(t, "score for two layers apart", b.score, 20+300)
}

func TestTheGameEndsOnlyWhenANewBlockDoesNotFit(t *testing.T) {
	for taken, want := range map[layer]game.Outcome{cell(2, 0): game.Playing, cell(1, 1): game.Lost} {
		b := newFixture(t, 1)
		b.block, b.next = box(1, 1, 1, 5, 5, 11), box(2, 2, 1, 0, 0, 11)
		b.well.fill(11, taken, dirt)
		b.play(moveDrop)
		gametest.Expect(t, "outcome", b.Outcome(), want)
	}
}

func TestBadMovesAreNamedAndChangeNothing(t *testing.T) {
	for move, want := range map[game.Move]string{
		"jump": `unknown move "jump"`, "drop 1": `unknown move "drop 1"`,
		"move 1": "it takes 2 arguments, not 1", "move 1 x": `"x" is not a whole number`,
		"move 2 0": "must be -1, 0 or 1", "move 0 -9223372036854775808": "must be -1, 0 or 1",
	} {
		b := newFixture(t, 1)
		before := b.match.Hash()
		if _, err := b.match.Play(move); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", move, err, want)
		}
		gametest.Expect(t, "hash", b.match.Hash(), before)
	}
	gametest.Expect(t, "a move to nowhere changes something", newFixture(t, 1).play("move 0 0"), false)
}

func cubesIn(s *stack) (cubes int) {
	for _, l := range s {
		cubes += l.count()
	}
	return cubes
}

// The games mix the autoplayer's moves, which complete layers, with random
// ones, which make overhangs and reach the rim.
func TestCubesAreConservedAndNothingOverlapsOrLeavesTheWell(t *testing.T) {
	volumes := [kinds]int{1, 2, 3, 4, 4, 8, 12, 9, 27}
	moves := []game.Move{moveTurn, moveTurn, moveTurnBack, moveTurnBack, moveLower, moveLower, moveLower, moveDrop, moveNextLevel}
	layers, lost := 0, 0
	games := gametest.Sweep(300, 30)
	for seed := range uint32(games) {
		rand := game.Rand(seed)
		b := newFixture(t, seed, "level="+strconv.Itoa(rand.Between(1, 9)), "dirty="+strconv.Itoa(rand.Below(9)), "blocks="+[]string{"ifrac", "dos"}[seed%2])
		player, randomness, dirty := newAutoplayer(b.rules, seed), rand.Between(1, 10), cubesIn(&b.well.stack)
		for turn := 0; turn < 600 && !b.match.Over(); turn++ {
			b.checkBlock(volumes[b.block.kind])
			if t.Failed() {
				t.Fatalf("after\n%s", b.match.Record())
			}
			switch roll := rand.Below(30); {
			case roll >= 3*randomness:
				if move, _ := player.Next(b.match.Now()); move != "" {
					b.play(move)
				}
			case roll%3 == 0:
				b.play(moves[rand.Below(len(moves))])
			case roll%3 == 1:
				b.play(step{rand.Between(-1, 1), rand.Between(-1, 1)}.move())
			default:
				b.wait(game.Millis(rand.Below(1000)))
			}
			want := dirty - 36*b.layers
			for k, count := range b.tally {
				want += count * volumes[k]
			}
			gametest.Expect(t, "cubes in the well", cubesIn(&b.well.stack), want)
			for z, l := range b.well.stack {
				if l >= 1<<36-1 {
					t.Errorf("layer %d is full, or has cubes outside the well: %o", z, l)
				}
			}
		}
		layers += b.layers
		if b.match.Over() {
			lost++
		}
	}
	if layers < games || lost < games/3 {
		t.Errorf("the games completed %d layers and %d were lost: too few to prove much", layers, lost)
	}
}

// checkBlock goes cube by cube, so as not to trust the rules' own geometry.
func (b fixture) checkBlock(volume int) {
	at := b.block
	gametest.Expect(b.t, "cubes in the block", at.w*at.d*at.h, volume)
	for i := range volume {
		x, y, z := at.x+i%at.w, at.y+i/at.w%at.d, at.z+i/at.w/at.d
		if min(x, y, z) < 0 || max(x, y) >= 6 || z >= 12 {
			b.t.Errorf("%+v is outside the well", at)
		} else if b.well.stack[z]>>(6*y+x)&1 != 0 {
			b.t.Errorf("%+v overlaps the cube at %d,%d,%d", at, x, y, z)
		}
	}
}
