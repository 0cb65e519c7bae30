package races_test

import (
	"testing"

	"arcade/games/mahjongg"
	"arcade/internal/api/race"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/record"
)

func TestAPastedSolutionWinsNoRace(t *testing.T) {
	a := newArena(t, mahjongg.Game)
	ann, eve := a.join("Ann"), a.join("Eve")
	a.start(ann)
	solved := ann.Match().Opening()
	solved.Autoplay(record.MaxTime)
	paste := func(r *racer, at game.Millis) {
		m, _ := match.Replay(solved.Board(), mahjongg.Game)
		m.Advance(at)
		for _, e := range solved.Moves() {
			m.MustPlay(e.Move)
		}
		r.Send(race.Say(race.Moves, m.Feed().Since(0), "0"))
	}
	a.pass(1100)
	paste(eve, 1100)
	eve.expectText("faster than a hand can play")
	a.pass(40_000)
	paste(ann, 41_100) // as after a cut in the network
	a.expectStandings("finished, 1 Ann 0, 2 Eve 0")
}
