package daily_test

import (
	"cmp"
	"testing"

	"arcade/games/mahjongg"
	"arcade/games/mines"
	"arcade/games/quix"
	"arcade/internal/api"
	"arcade/internal/daily"
	"arcade/internal/game"
	"arcade/internal/match"
)

func TestResultsAreOrderedAndWorded(t *testing.T) {
	for g, worstFirst := range map[*game.Game][]api.DailyResult{
		mines.Game: {
			{Outcome: api.DailyLost, Key: 409, Text: "lost at 40%"},
			{Outcome: api.DailyGivenUp, Key: 500, Text: "given up at 50%"},
			{Outcome: api.DailyWon, Key: 9000, Helped: true, Text: "won with help in 0:09.0"},
			{Outcome: api.DailyWon, Key: 8000, Helped: true, Text: "won with help in 0:08.0"},
			{Outcome: api.DailyWon, Key: 83_400, Text: "won in 1:23.4"},
			{Outcome: api.DailyWon, Key: 60_000, Text: "won in 1:00.0"},
		},
		quix.Game: {
			{Outcome: api.DailyLost, Key: 9000, Helped: true, Text: "9000, in words"},
			{Outcome: api.DailyLost, Key: 10, Text: "10"},
			{Outcome: api.DailyGivenUp, Key: 20, Text: "given up at 20"},
		},
	} {
		for i, a := range worstFirst {
			if got := daily.Text(g, a); got != a.Text {
				t.Errorf("got %q, want %q", got, a.Text)
			}
			for j, b := range worstFirst {
				if got := daily.Compare(g, a, b); got != cmp.Compare(i, j) {
					t.Errorf("%q against %q gives %d", a.Text, b.Text, got)
				}
			}
		}
	}
}

func TestLossesThatReadTheSameAreATie(t *testing.T) {
	a, b := api.DailyResult{Outcome: api.DailyLost, Key: 531}, api.DailyResult{Outcome: api.DailyLost, Key: 538}
	if got := daily.Compare(mines.Game, a, b); got != 0 {
		t.Errorf("%q against %q gives %d", daily.Text(mines.Game, a), daily.Text(mines.Game, b), got)
	}
}

func TestResigningAtADeadEndIsALoss(t *testing.T) {
	const unwinnable = 2044
	for limit, want := range map[game.Millis]api.DailyOutcome{game.Never: api.DailyLost, 0: api.DailyGivenUp} {
		m, _ := match.New(mahjongg.Game, unwinnable, nil)
		m.Autoplay(limit)
		m.Play(game.Resign) // unless the autoplayer has
		if got := daily.ResultOf(m, 1); got.Outcome != want {
			t.Errorf("got %+v, want %s", got, want)
		}
	}
}

func TestAStreakStandsUntilAWholeDayIsMissed(t *testing.T) {
	days := []int{1, 2, 2, 3, 5, 6}
	for today, want := range map[int][2]int{3: {3, 3}, 4: {3, 3}, 5: {1, 3}, 7: {2, 3}, 8: {0, 3}} {
		if current, best := daily.Streaks(days, today); [2]int{current, best} != want {
			t.Errorf("on day %d: got %d and %d, want %v", today, current, best, want)
		}
	}
}
