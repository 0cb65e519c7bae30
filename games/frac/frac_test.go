package frac

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/match"
)

func TestContract(t *testing.T) { gametest.Conform(t, Game) }

// A fixture is a match whose well and blocks a test may arrange.
type fixture struct {
	*rules
	match *match.Match
	t     testing.TB
}

// newFixture takes options as NAME=VALUE.
func newFixture(t testing.TB, seed uint32, options ...string) fixture {
	t.Helper()
	m := gametest.NewMatch(t, Game, seed, gametest.Options(options...))
	return fixture{m.Rules.(*rules), m, t}
}

// play makes moves, and reports whether the last had an effect.
func (b fixture) play(moves ...game.Move) (changed bool) {
	b.t.Helper()
	for _, move := range moves {
		var err error
		changed, err = b.match.Play(move)
		if err != nil {
			b.t.Fatal(err)
		}
	}
	return changed
}

func (b fixture) wait(d game.Millis) { b.match.Advance(b.match.Now() + d) }

// box returns a block of some edges at a place.
func box(w, d, h, x, y, z int) block { return block{x: x, y: y, z: z, w: w, d: d, h: h} }

// prime empties the well, then arranges for a drop to complete some layers.
func (r *rules) prime(layers int) {
	r.well = well{}
	for z := range layers {
		r.well.fill(z, fullLayer&^cell(0, 0), dirt)
	}
	r.block = box(1, 1, layers, 0, 0, wellHeight-layers)
}

// complete completes some layers at once, and returns the points beyond the block's 20.
func (b fixture) complete(layers int) int {
	b.t.Helper()
	before := b.score
	b.prime(layers)
	b.play(moveDrop)
	return b.score - before - 20
}

// printed returns some figures, having checked that they are a row of a table in the manual.
func printed[T any](t *testing.T, label string, figures ...T) []T {
	t.Helper()
	manual, err := os.ReadFile("../../content/frac/index.md")
	if err != nil {
		t.Fatal(err)
	}
	row := "| " + label + " |"
	for _, figure := range figures {
		row += fmt.Sprintf(" %v |", figure)
	}
	if !strings.Contains(string(manual), "\n"+row+"\n") {
		t.Errorf("the manual has no row %s", row)
	}
	return figures
}
