package maze

import (
	"slices"
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
)

func TestRexIsHeardFromWhereHeIs(t *testing.T) {
	for plan, want := range map[string]game.Sound{
		"R.....^":         {Cue: rexCue, Distance: 26, Pan: -100},
		"R.....v":         {Cue: rexCue, Distance: 26, Pan: 100},
		"R.^":             {Cue: rexCue, Distance: 0, Pan: -100},
		"R.............>": {Cue: rexCue, Distance: 80, Pan: 0},
	} {
		p := playIn(t, gametest.Laptop, nil, plan)
		p.Type("Up") // into the wall
		p.Pass(500)
		if heard := p.Sounds(); len(heard) == 0 || heard[0] != want {
			t.Errorf("%q: heard %+v, want %+v", plan, heard, want)
		}
	}
}

func TestEachEventHasItsCue(t *testing.T) {
	for plan, want := range map[string]string{longPassage: stepCue, "R#>X": escapeCue, "R<": deathCue, "R.....^": growlCue} {
		p := playIn(t, gametest.Laptop, nil, plan)
		p.Type("Up")
		p.Pass(500)
		if heard := p.Sounds(); !slices.ContainsFunc(heard, func(s game.Sound) bool { return s.Cue == want }) {
			t.Errorf("%q: heard %+v, want %s", plan, heard, want)
		}
	}
}
