package race_test

import (
	"reflect"
	"testing"

	"arcade/internal/api/race"
	"arcade/internal/game"
	"arcade/internal/match"
)

var state = race.State{Phase: race.Running, You: 2, Host: 1, Rematch: race.NoSeat, Players: []race.Player{
	{ID: 2, Name: "Zoë B", Phase: race.Finished, Place: 1, Progress: match.Progress{Outcome: game.Won, Done: 1000, Time: 61_500}},
	{ID: 1, Name: "Ann", Phase: race.Running, Away: true, Place: 2, Progress: match.Progress{Outcome: game.Playing, Score: 70, Done: 513}},
}}

func TestAStateSurvivesItsMessage(t *testing.T) {
	m, err := race.Parse(state.Message())
	if err != nil || !reflect.DeepEqual(m.State(), state) {
		t.Errorf("got %+v, %v", m, err)
	}
}

func TestACodeIsReadHoweverItIsTyped(t *testing.T) {
	if code := race.TidyCode(" k7m-q2x\n"); code != "K7MQ2X" {
		t.Errorf("got %q", code)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{state.Message(), "join 1.1 quix -\nAnn", "moves 0\n5 up\n9 end\n", "watch x", "ping\n", "go"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := race.Parse(text)
		if err != nil {
			return
		}
		if again, err := race.Parse(race.Say(m.Verb, m.Body, m.Args...)); err != nil || !reflect.DeepEqual(again, m) {
			t.Errorf("%+v was written and read as %+v, %v", m, again, err)
		}
		if m.Verb == race.Players {
			m.State()
		}
	})
}
