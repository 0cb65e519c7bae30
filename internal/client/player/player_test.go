package player

import (
	"strconv"
	"testing"

	"arcade/internal/api"
	"arcade/internal/game"
	"arcade/internal/gametest/pump"
	"arcade/internal/match"
)

// expect stands in for gametest.Expect, whose package imports this one.
func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func newPlayer() (*Player, Memory) {
	storage := Memory{}
	return Open(pump.Game, Config{Storage: storage, Witness: true, Tell: func(string) {}, Today: func() string { return "2027-01-02" }}), storage
}

// pumped returns a game in progress whose score is the number of strokes.
func pumped(t *testing.T, seed uint32, strokes int) *match.Match {
	t.Helper()
	m, err := match.New(pump.Game, seed, game.Values{"size": "50"})
	if err != nil {
		t.Fatal(err)
	}
	for range strokes {
		m.MustPlay("pump")
	}
	return m
}

func resigned(m *match.Match) *match.Match {
	m.MustPlay(game.Resign)
	return m
}

func TestTheBestTenScoresAreShownAndKeepTheirReplays(t *testing.T) {
	p, _ := newPlayer()
	for strokes := 1; strokes <= 12; strokes++ {
		p.Settle(resigned(pumped(t, 1, strokes)))
	}
	top := p.Scores.Load().Top("main")
	expect(t, "entries", len(top), 10)
	for i, entry := range top {
		m, err := p.Scores.Replay(entry)
		if err != nil {
			t.Fatal(err)
		}
		expect(t, "the score of the replay", m.Rules.Score(), 12-i)
	}
}

func TestADiscardedScoreTakesItsReplayWithIt(t *testing.T) {
	p, storage := newPlayer()
	entry := *p.Settle(resigned(pumped(t, 1, 3))).Score
	expect(t, "a replay is stored", storage[replayPrefix+entry.Replay] != "", true)
	p.Scores.Discard(entry)
	expect(t, "entries", len(p.Scores.Load().Top("main")), 0)
	expect(t, "the replay", storage[replayPrefix+entry.Replay], "")
}

func TestADayKeepsItsFirstResult(t *testing.T) {
	p, _ := newPlayer()
	for i, strokes := range []int{2, 5, 3} {
		expect(t, "it is the first", p.Activity.NoteResult(100, resigned(pumped(t, 1, strokes))) != nil, i == 0)
	}
	expect(t, "days", len(p.Activity.Results()), 1)
	expect(t, "the result", p.Activity.Results()[0], api.DailyResult{Game: "pump", Day: 100, Outcome: api.DailyGivenUp, Text: "given up at 2", Key: 2})
}

func TestTheSeatsOfTheLastFiftyRacesAreKept(t *testing.T) {
	p, _ := newPlayer()
	for n := range 51 {
		p.Seats.Keep(strconv.Itoa(n), "secret")
	}
	expect(t, "the oldest", p.Seats.Secret("0"), "")
	expect(t, "the next", p.Seats.Secret("1"), "secret")
	expect(t, "the last race", p.Seats.LastRace(), "50")
}

func TestAnImportThatClashesSetsOneSideAsideFromWhereItCanBeRestored(t *testing.T) {
	p, storage := newPlayer()
	storage[game.Profile] = "ours"
	changes := p.Importer.Plan(map[string]string{game.Profile: "theirs"})
	expect(t, "the effect", changes[0].Effect, Clashes)
	expect(t, "applying", p.Importer.Apply(changes[0], true), nil)
	expect(t, "the profile", storage[game.Profile], "theirs")

	expect(t, "restoring", p.Asides.Restore(p.Asides.List()[0]), nil)
	expect(t, "the profile", storage[game.Profile], "ours")
	expect(t, "items set aside", len(p.Asides.List()), 1)
	expect(t, "what is set aside", storage["profile-aside-1"], "theirs")
}

func TestAKeptGameIsCountedOnceHoweverOftenItEnds(t *testing.T) {
	p, storage := newPlayer()
	expect(t, "keeping", p.Kept.Store(pumped(t, 1, 2), ""), nil)
	p.Settle(resigned(pumped(t, 1, 3)))
	p.Settle(resigned(pumped(t, 1, 4)))
	expect(t, "the profile", storage[game.Profile], "lost\n")
}

func TestAStaleSaveIsRefusedAndEndsTheWitnessing(t *testing.T) {
	p, storage := newPlayer()
	dealt := pumped(t, 7, 0)
	version, _ := p.Saves.Write(dealt, "")
	p.Saves.NoteOrigin(dealt, true)
	expect(t, "the witness", storage["save-witness"], "7")
	p.Saves.Write(pumped(t, 7, 2), version)
	_, err := p.Saves.Write(pumped(t, 7, 1), version)
	expect(t, "the error", err, ErrStale)
	expect(t, "the saved score", p.Saves.Load().Match.Rules.Score(), 2)
	expect(t, "the witness", storage["save-witness"], "")
}

func TestEachSlotHasItsOwnGameWitnessAndGhost(t *testing.T) {
	p, _ := newPlayer()
	other := p.savesIn(newSlot("other", "other-ghost"))
	for seed, saves := range map[uint32]*Saves{1: p.Saves, 2: other} {
		m := pumped(t, seed, 0)
		saves.Write(m, "")
		saves.NoteOrigin(m, true)
	}
	other.SetGhost("a rival")
	expect(t, "the main seed", p.Saves.Load().Match.Setup().Seed, 1)
	expect(t, "the other seed", other.Load().Match.Setup().Seed, 2)
	expect(t, "the main ghost", p.Saves.Ghost(), "")
	expect(t, "the other ghost", other.Ghost(), "a rival")
	other.ClearWitness()
	expect(t, "the other is witnessed", other.takeWitness(pumped(t, 2, 0)), false)
	expect(t, "the main is witnessed", p.Saves.takeWitness(pumped(t, 1, 0)), true)
}

func TestAnEditStartsAgainIfAnotherWriterGetsInBetween(t *testing.T) {
	storage := Memory{"list": "a"}
	err := Edit(storage, "list", func(text string) string {
		if text == "a" {
			storage["list"] = "a b"
		}
		return text + " c"
	})
	expect(t, "the error", err, nil)
	expect(t, "the item", storage["list"], "a b c")
}
