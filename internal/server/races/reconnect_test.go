package races_test

import (
	"testing"

	"arcade/games/frac"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/gametest/pump"
)

func TestMovesMadeWhileCutOffOutlastAReload(t *testing.T) {
	for _, ending := range [][]game.Key{nil, {"q", "y"}} {
		a := newArena(t, pump.Game)
		a.surface = gametest.Laptop
		ann, _ := a.join("Ann"), a.join("Bo")
		a.start(ann)
		ann.disconnect()
		ann.pump(3)
		ann.Type(ending...)
		ann.Pause() // as the page closes
		a.racers = a.racers[1:]
		ann = a.open(ann.Storage)
		a.expectStandings("running, 1 Ann 3, 2 Bo 0")
		gametest.Expect(t, "whether it is over", ann.Phase() == game.Over, ending != nil)
		kept, _ := ann.Storage.Load("race")
		gametest.Expect(t, "whether it is still kept", kept != "", ending == nil)
	}
}

func TestTheRacePageLeadsBackToTheLastRace(t *testing.T) {
	a, ann, _ := pumpRace(t)
	ann.pump(2)
	ann.Show(game.MenuPage)
	ann.Press("Standings", nil)
	ann.Press("Leave the race", nil)
	ann.Show(game.RacePage)
	ann.Press("Back to your last race", nil)
	a.deliver()
	gametest.Expect(t, "the score", ann.Match().Rules.Score(), 2)
}

func TestAWindowThatLostItsSeatCanTakeItBack(t *testing.T) {
	a := newArena(t, pump.Game)
	first := a.join("Ann")
	second := a.open(first.Storage)
	first.expectText("in another window")
	first.Press("Join again", nil)
	first.expectText("You are the host")
	second.expectText("in another window")
	a.expectStandings("waiting, 0 Ann 0")
}

func TestALostConnectionOrAReloadKeepsTheSeatAndRecordsNoPause(t *testing.T) {
	a := newArena(t, frac.Game)
	ann, bo := a.join("Ann"), a.join("Bo")
	a.start(ann)
	ann.disconnect()
	ann.Type("Space")
	a.pass(2000)
	gametest.Expect(t, "the strip", ann.Rivals().Summary, "Reconnecting. Your seat is kept.")
	a.expectStandings("running, 1 Ann 0, 1 Bo 0")
	ann.cut = false
	a.expectStandings("running, 1 Ann 20, 2 Bo 0")

	bo.Type("Space")
	a.pass(1000)
	bo.Pause()
	bo.disconnect()
	bo = a.open(bo.Storage)
	bo.Begin()
	bo.Type("Space")
	bo.ExpectMoves("drop", "drop")
	a.expectStandings("running, 1 Bo 40, 2 Ann 20")

	a.open(bo.Storage)
	bo.expectText("another window")
}

func TestARestartKeepsTheRaceAndItsResults(t *testing.T) {
	a, ann, bo := pumpRace(t)
	ann.pump(2)
	ann.Type("q", "y")
	bo.pump(3) // of which the server has not stored the last
	a.restart()
	a.expectStandings("running, 1 Bo 3, 2 Ann 2")
	bo.pump(1)
	a.expectStandings("running, 1 Bo 4, 2 Ann 2")
}
