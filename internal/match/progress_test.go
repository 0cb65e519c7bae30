package match_test

import (
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/gametest/pump"
	"arcade/internal/match"
)

func TestEndingSoonerIsNoAdvantageUnlessItIsAWin(t *testing.T) {
	forTime := &game.Game{Ladders: []game.Ladder{{ByTime: true}}}
	quickLoss := match.Progress{Outcome: game.Lost, Score: 90, Done: 900, Time: 1000}
	for name, c := range map[string]struct {
		game  *game.Game
		other match.Progress
		want  int
	}{
		"a slow win":              {forTime, match.Progress{Outcome: game.Won, Done: 1000, Time: 900_000}, -1},
		"more done, later":        {forTime, match.Progress{Outcome: game.Lost, Done: 901, Time: 900_000}, -1},
		"as much done, later":     {forTime, match.Progress{Outcome: game.Playing, Done: 900, Time: 900_000}, 0},
		"more points, later":      {pump.Game, match.Progress{Outcome: game.Lost, Score: 91, Time: 180_000}, -1},
		"as many points, later":   {pump.Game, match.Progress{Outcome: game.Playing, Score: 90, Time: 180_000}, 0},
		"fewer points, and a win": {pump.Game, match.Progress{Outcome: game.Won, Score: 89, Time: 500}, 1},
	} {
		gametest.Expect(t, "a quick loss against "+name, match.Compare(c.game, quickLoss, c.other), c.want)
		gametest.Expect(t, name+" against a quick loss", match.Compare(c.game, c.other, quickLoss), -c.want)
	}
}

func TestProgressAtATimeLeavesOutTheMovesFromThenOn(t *testing.T) {
	m, err := match.Replay("arcade record 1\ngame pump\nrules 1\nseed 1\n\n0 pump\n1999 pump\n2000 pump\n3000 resign\n", pump.Game)
	if err != nil {
		t.Fatal(err)
	}
	gametest.Expect(t, "progress", match.ProgressAt(m, 2000), match.Progress{Outcome: game.Playing, Score: 2, Time: 2000})
}
