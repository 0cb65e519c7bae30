package races_test

import (
	"errors"
	"strings"
	"testing"

	"arcade/internal/api/race"
	"arcade/internal/gametest"
	"arcade/internal/gametest/pump"
	"arcade/internal/server/races"
)

func TestWhoeverBreaksTheRulesIsToldWhyAndHarmsNobody(t *testing.T) {
	for why, messages := range map[string][]string{
		`Unknown move "fly"`:    {"moves 0\n0 fly\n"},
		"Your clock runs ahead": {"moves 0\n2001 pump\n"},
		"no hints":              {"moves 0\n0 hint\n"},
		"the server has 0":      {"moves 7\n0 pump\n"},
		"Too many messages":     strings.Fields(strings.Repeat("ping ", 400)),
		"update Arcade":         {"teleport 3"},
		"at most 256 kB":        {"moves 0\n" + strings.Repeat("#", race.MaxMessage)},
	} {
		a, ann, bo := pumpRace(t)
		for _, message := range messages {
			bo.Send(message)
		}
		bo.expectText(why)
		ann.pump(1)
		a.expectStandings("running, 1 Ann 1, 2 Bo 0")
	}
}

func TestAWrongCodeAFullRaceAndAnotherReleaseAreRefused(t *testing.T) {
	a := newArena(t, pump.Game)
	_, err := a.races.Connect(a.t.Context(), "NOSUCH", races.Racer{})
	gametest.Expect(t, "a wrong code", errors.Is(err, races.ErrNoRace), true)

	for _, release := range []string{"0.1", "1.2"} {
		conn, _ := a.races.Connect(a.t.Context(), strings.ToLower(a.code), races.Racer{})
		conn.Receive("join " + release + " pump -\nAnn")
		text, _ := conn.Poll()
		gametest.Expect(t, release, strings.HasPrefix(text, "refuse\n") && strings.Contains(text, "update Arcade"), true)
		conn.Close()
	}
	for range race.MostAtOnce {
		a.join("Ann")
	}
	a.join("Bo").expectText("This race is full")
	a.racers[0].expectText("You are the host")
}

func TestAReaderThatStallsHoldsNobodyUpAndGetsOnlyWhatIsNew(t *testing.T) {
	a, ann, bo := pumpRace(t)
	bo.stalled = true
	ann.pump(8)
	for range 50 {
		bo.Send("ping")
	}
	a.expectStandings("running, 1 Ann 8, 2 Bo 0")
	waiting := 0
	for bo.stalled = false; bo.step(); {
		waiting++
	}
	gametest.Expect(t, "messages that waited: a pong and the standings", waiting, 2)
	gametest.Expect(t, "the strip", bo.Rivals().Summary, "Ann leads by 8.")
}

func FuzzReceive(f *testing.F) {
	for _, seed := range []string{"moves 0\n5 pump\n9 end\n", "moves -1", "watch 2", "name\n\x1b[2J", "rematch", "leave", "join 1.1 pump -"} {
		f.Add(seed, "moves 0\n0 resign\n")
	}
	f.Fuzz(func(t *testing.T, first, second string) {
		a, ann, bo := pumpRace(t)
		bo.stalled = true
		bo.Send(first)
		bo.Send(second)
		ann.pump(1)
		if summary, _ := a.races.Summary(a.t.Context(), a.code); len(summary.Players) != 2 || ann.Match().Rules.Score() != 1 || len(ann.Rivals().Rivals) != 2 {
			t.Errorf("Ann has %+v, and the server %+v", ann.Rivals(), summary)
		}
	})
}
