package play_test

import (
	"errors"
	"strings"
	"testing"

	"arcade/internal/game"
	"arcade/internal/play"
	"arcade/internal/record"
)

const header = "arcade record 1\ngame pump\nrules 1\nseed 1\n"

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func replay(t *testing.T, text string) *play.Match {
	t.Helper()
	m, err := play.Replay(text, Pump)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestStepsDueAtAMovesTimeRunBeforeIt(t *testing.T) {
	expect(t, "air", replay(t, header+"\n1000 pump\n").Rules.Stats().Value("air"), 1)
	expect(t, "air", replay(t, header+"\n999 pump\n1000 end\n").Rules.Stats().Value("air"), 0)
}

func TestTheClockStopsWhenTheGameEnds(t *testing.T) {
	m := replay(t, header+"\n500 resign\n9000 end\n")
	expect(t, "time", m.Now(), 500)
	expect(t, "outcome", m.Rules.Outcome(), game.Lost)
}

func TestARecordGainsEveryOptionAndKeepsUnknownHeaders(t *testing.T) {
	expect(t, "record", replay(t, header+"mood good\n\n5 pump\n").Record(), header+"option size 10\nmood good\n\n5 pump\n")
}

func TestReplayNamesTheLineOfAFault(t *testing.T) {
	for text, want := range map[string]string{
		strings.Replace(header, "pump", "pong", 1): `line 2: unknown game "pong": try pump`,
		header + "option colour red\n":             `line 5: unknown option "colour": try size`,
		header + "option size 51\n":                `line 5: size must be 2 to 50, not "51"`,
		header + "\n0 pump\n1 jump\n":              `line 7: unknown move "jump"`,
		header + "\n7 resign\n8 pump\n":            `line 7: move "pump" comes after the game ended, at 7`,
	} {
		if _, err := play.Replay(text, Pump); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestLaterRulesAreNotDamage(t *testing.T) {
	_, err := play.Replay(strings.Replace(header, "rules 1", "rules 2", 1)+"option new 1\n\n0 fly\n", Pump)
	expect(t, "is ErrNewer", errors.Is(err, record.ErrNewer), true)
}
