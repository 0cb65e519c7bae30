package guard

import (
	"testing"

	"arcade/internal/game"
)

func TestInputIsIgnoredUntilItHasStopped(t *testing.T) {
	enter, space, left := Input{Key: "Enter"}, Input{Key: "Space"}, Input{Key: "Left"}
	type step struct {
		in      Input
		at      game.Millis
		refused bool
	}
	for name, c := range map[string]struct {
		ignored Input
		steps   []step
	}{
		"each repeat starts the rest again":   {enter, []step{{enter, 499, true}, {enter, 798, true}, {enter, 1098, false}}},
		"an early repeat shortens nothing":    {enter, []step{{enter, 1, true}, {enter, 499, true}}},
		"another key ends the wait":           {enter, []step{{left, 1, false}, {enter, 2, false}}},
		"everything includes keys and taps":   {Everything, []step{{left, 400, true}, {TapAt(9, 9), 600, true}, {enter, 900, false}}},
		"the keys for a button count as one":  {ButtonKeys, []step{{space, 1, true}, {enter, 2, true}, {left, 3, false}}},
		"a tap is repeated only on that spot": {TapAt(100, 100), []step{{TapAt(100, 131), 1, true}, {TapAt(100, 132), 2, false}}},
	} {
		var g Guard
		g.Ignore(c.ignored, 500, 300)
		for _, s := range c.steps {
			if refused := g.Refuses(s.in, s.at); refused != s.refused {
				t.Errorf("%s: %v at %d ms: refused is %v", name, s.in, s.at, refused)
			}
		}
	}
}
