package races_test

import (
	"testing"

	"arcade/internal/gametest"
)

func TestGivingUpWhileAheadDoesNotWinALiveRace(t *testing.T) {
	a, ann, bo := pumpRace(t)
	ann.pump(2)
	ann.Type("q", "y")
	a.expectStandings("running, 1 Ann 2, 2 Bo 0")
	gametest.Expect(t, "while Bo plays on", ann.Rivals().Summary, "You lead Bo by 2.")
	bo.pump(3)
	bo.Type("q", "y")
	a.expectStandings("finished, 1 Bo 3, 2 Ann 2")
	gametest.Expect(t, "at the end", ann.Rivals().Summary, "Bo wins by 1.")
}
