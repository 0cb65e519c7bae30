package match_test

import (
	"errors"
	"strings"
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/gametest/pump"
	"arcade/internal/match"
	"arcade/internal/record"
)

const header = "arcade record 1\ngame pump\nrules 1\nseed 1\n"

func replay(t *testing.T, text string) *match.Match {
	t.Helper()
	m, err := match.Replay(text, pump.Game)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestStepsDueAtAMovesTimeRunBeforeIt(t *testing.T) {
	gametest.Expect(t, "air", replay(t, header+"\n1000 pump\n").Rules.Stats().Value("air"), 1)
	gametest.Expect(t, "air", replay(t, header+"\n999 pump\n1000 end\n").Rules.Stats().Value("air"), 0)
}

func TestTheClockStopsWhenTheGameEnds(t *testing.T) {
	m := replay(t, header+"\n500 resign\n9000 end\n")
	gametest.Expect(t, "time", m.Now(), 500)
	gametest.Expect(t, "outcome", m.Rules.Outcome(), game.Lost)
}

func TestARecordGainsEveryOptionAndKeepsUnknownHeaders(t *testing.T) {
	gametest.Expect(t, "record", replay(t, header+"mood good\n\n5 pump\n").Record(), header+"option size 10\nmood good\n\n5 pump\n")
}

func TestReplayNamesTheLineOfAFault(t *testing.T) {
	for text, want := range map[string]string{
		strings.Replace(header, "pump", "pong", 1): `line 2: unknown game "pong": try pump`,
		header + "option colour red\n":             `line 5: unknown option "colour": try size`,
		header + "option size 51\n":                `line 5: size must be 2 to 50, not "51"`,
		header + "\n0 pump\n1 jump\n":              `line 7: unknown move "jump"`,
		header + "\n7 resign\n8 pump\n":            `line 7: move "pump" comes after the game ended, at 7`,
	} {
		if _, err := match.Replay(text, pump.Game); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestLaterRulesAreNotDamage(t *testing.T) {
	_, err := match.Replay(strings.Replace(header, "rules 1", "rules 2", 1)+"option new 1\n\n0 fly\n", pump.Game)
	gametest.Expect(t, "is ErrNewer", errors.Is(err, record.ErrNewer), true)
}
