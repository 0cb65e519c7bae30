package client_test

import (
	"fmt"
	"testing"

	"arcade/internal/client"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/gametest/pump"
)

func TestAChallengeIsRacedAsAnOrdinaryGameAndOutlastsAReload(t *testing.T) {
	ghost, sentence := "", ""
	bo := gametest.NewPlayer(t, pump.Game, gametest.Laptop, player.Memory{}, func(c *client.Config) {
		c.Cabinet.Name, c.Menu.Challenge = "Bo", func(record, text string) { ghost, sentence = record, text }
	})
	bo.MustStart(77, game.Values{"size": "50"})
	for range 3 {
		bo.Pass(1000)
		bo.Type("Up")
	}
	bo.Type("q", "y")
	bo.Press("Share", nil)
	gametest.Expect(t, "what is shared", sentence, "I scored 3 at "+pump.Game.Title+". Can you beat that?")

	p := open(t, player.Memory{})
	if err := p.RaceGhost(ghost); err != nil {
		t.Fatal(err)
	}
	gametest.Expect(t, "board", p.Match().Board(), bo.Match().Board())
	gametest.Expect(t, "mark", p.Mark().Kind, game.Ranked)
	p.Type("Up")
	gametest.Expect(t, "at first", p.Rivals().Summary, "You lead Bo by 1.")
	p.Pass(2100)
	gametest.Expect(t, "later", fmt.Sprint(p.Rivals()), "{[{Bo 2 1000 false} {You 1 500 true}] Bo leads by 1. }")
	p.Pause()

	p = playing(t, p.Storage)
	gametest.Expect(t, "after a reload", p.Rivals().Summary, "Bo leads by 1.")
	p.Type("q", "y")
	gametest.Expect(t, "at the end, against all of the ghost's game", p.Rivals().Summary, "Bo wins by 2.")
	p.SeeInFront("Bo wins by 2.")
	viaMenu(p, "More", "Watch Bo's replay")
	gametest.Expect(t, "the caption", p.Caption(), "Bo's replay")
	p.Pass(5000)
	gametest.Expect(t, "the replay's score", p.Match().Rules.Score(), 3)

	p.Type("Esc")
	viaMenu(p, "Last result", "Play again")
	gametest.Expect(t, "rivals on another board", len(p.Rivals().Rivals), 0)
	p.Show(game.RacePage)
	p.Press("Your best", nil)
	gametest.Expect(t, "seed", p.Match().Setup().Seed, 77)
	gametest.Expect(t, "against one's best", p.Rivals().Summary, "Your best leads by 1.")
}

func TestTheAutoplayerIsRacedAtThreePacesAndAlwaysLabelled(t *testing.T) {
	for _, g := range allGames {
		var results []string
		for _, pace := range []string{"Gentle", "Steady", "Fast"} {
			p := gametest.NewPlayer(t, g, gametest.Terminal, player.Memory{})
			p.Show(game.RacePage)
			p.PressEach("The autoplayer", pace)
			gametest.Expect(t, g.ID+"'s mark", p.Mark().Kind, game.Ranked)
			p.Match().Advance(25_000)
			p.Pass(1)
			leader := p.Rivals().Rivals[0]
			if leader.You { // only by a tie, or the points that come of doing nothing
				leader = p.Rivals().Rivals[1]
			}
			gametest.Expect(t, g.ID+"'s rival", leader.Name, "Autoplayer")
			results = append(results, leader.Result)
		}
		if results[0] == results[2] {
			t.Errorf("%s: the paces give %v", g.ID, results)
		}
	}

	demo := gametest.NewMatch(t, pump.Game, 1, nil)
	demo.Autoplay(3000)
	p := open(t, player.Memory{})
	p.RaceEntry("Ann", demo.Record())
	gametest.Expect(t, "a demo under a name", p.Rivals().Rivals[0].Name, "Autoplayer")
}

func TestAChallengeInALinkSaysWhatToBeatAndWaits(t *testing.T) {
	const challenge = header + "player Zoe\n\n0 pump\n0 pump\n0 resign\n"
	storage := player.Memory{}
	p := open(t, storage)
	p.Client.Menu.Challenges.Take(challenge)
	p.Pass(60_000)
	p.SeeInFront("Zoe scored 2 at " + pump.Game.Title)
	gametest.Expect(t, "the save before Start", storage["save"], "")
	p.Press("Start", nil)
	p.Type("Up")
	gametest.Expect(t, "once it has begun", p.Notice()+p.Rivals().Summary, "Zoe leads by 1.")

	p.TakeChallenge(challenge)
	p.SeeInFront("A game is in progress. Give it up?")
}
