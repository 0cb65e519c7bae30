package client_test

import (
	"testing"

	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/match"
)

const fourStrokes = header + "\n500 pump\n500 pump\n4200 pump\n9000 pump\n9500 resign\n"

func TestAReplayRunsPausesSpeedsUpAndSeeks(t *testing.T) {
	storage := player.Memory{}
	p := open(t, storage)
	if err := p.Watch(fourStrokes); err != nil {
		t.Fatal(err)
	}
	at := func(what string, time game.Millis, score int) {
		t.Helper()
		gametest.Expect(t, what+": time", p.Match().Now(), time)
		gametest.Expect(t, what+": score", p.Match().Rules.Score(), score)
	}
	p.Pass(1000)
	at("after a second", 1000, 2)
	p.Type("Space", "w")
	p.Pass(5000)
	at("paused, and deaf to the game's keys", 1000, 2)
	p.Type("Up", "Up", "Up")
	p.Pass(1000)
	at("after a second at 4x", 5000, 3)
	p.Point(game.Input{Event: game.Adjust, Action: "position", Value: 2})
	at("sought back", 2000, 2)
	p.Pass(60_000)
	whole, _ := match.Replay(fourStrokes, p.Cabinet.Game)
	at("at the end", 9500, 4)
	gametest.Expect(t, "hash", p.Match().Hash(), whole.Hash())
	gametest.Expect(t, "wait", p.Wait(), game.Never)
	p.Type("Space")
	at("started again", 0, 0)
	gametest.Expect(t, "items stored", len(storage), 0)
}

func TestTheOwnGameWaitsBehindAReplay(t *testing.T) {
	p := playing(t, player.Memory{})
	p.Type("Up")
	p.Watch(fourStrokes)
	p.Pass(20_000)
	p.Type("Esc")
	gametest.Expect(t, "phase", p.Phase(), game.Paused)
	gametest.Expect(t, "moves", moves(p), "0 pump, 0 pause")
}

func TestATopScoreCanBeWatchedLater(t *testing.T) {
	p := open(t, player.Memory{})
	finish(p, 3)
	p = open(t, p.Storage)
	p.Show(game.ScoresPage)
	p.PressEach("Mine", "Player, 3", "Watch")
	p.Pass(100)
	gametest.Expect(t, "showing", p.Mode().Banner(), "REPLAY")
	gametest.Expect(t, "score", p.Match().Rules.Score(), 3)
}

func TestASpectatorFollowsAtAnyPace(t *testing.T) {
	own, eager, slow := playing(t, player.Memory{}), open(t, player.Memory{}), open(t, player.Memory{})
	for turn := range 30 {
		if turn == 20 {
			own.Start(5, nil)
		}
		own.Type("Up")
		own.Pass(900)
		feed, _ := own.Feed()
		eager.Follow(feed)
		eager.Pass(5000) // its own clock must not run the game on
		gametest.Expect(t, "the eager one's record", eager.Match().Record(), own.Match().Record())
		if turn%13 == 0 {
			slow.Follow(feed)
			gametest.Expect(t, "the slow one's state", slow.Match().Hash(), own.Match().Hash())
		}
	}
}
