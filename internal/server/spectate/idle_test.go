package spectate_test

import (
	"testing"
	"testing/synctest"
	"time"

	"arcade/internal/gametest"
	"arcade/internal/gametest/pump"
	"arcade/internal/match"
	"arcade/internal/server/spectate"
)

func TestTheListDropsFinishedAndIdleGames(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var games spectate.Games
		m, _ := match.New(pump.Game, 1, nil)
		g := games.Add(pump.Game, "Ann", spectate.State{Feed: m.Feed()})
		time.Sleep(119 * time.Second)
		g.Publish(spectate.State{Feed: m.Feed(), Time: 119_000})
		gametest.Expect(t, "listed within two minutes", len(games.List()), 1)
		time.Sleep(time.Second)
		gametest.Expect(t, "listed after two minutes without a move", len(games.List()), 0)
		m.Play("pump")
		g.Publish(spectate.State{Feed: m.Feed()})
		gametest.Expect(t, "listed after a move", len(games.List()), 1)
		g.Publish(spectate.State{Feed: m.Feed(), Over: true})
		gametest.Expect(t, "listed when finished", len(games.List()), 0)
		gametest.Expect(t, "found for its spectators", games.Find(g.ID), g)
	})
}
