package play_test

import (
	"testing"

	"arcade/internal/game"
	"arcade/internal/play"
)

const fourStrokes = header + "\n500 pump\n500 pump\n4200 pump\n9000 pump\n9500 resign\n"

func TestAReplayRunsPausesSpeedsUpAndSeeks(t *testing.T) {
	storage := play.Memory{}
	p := open(t, storage)
	if err := p.Watch(fourStrokes); err != nil {
		t.Fatal(err)
	}
	at := func(what string, time game.Millis, score int) {
		t.Helper()
		expect(t, what+": time", p.Match().Now(), time)
		expect(t, what+": score", p.Match().Rules.Score(), score)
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
	at("at the end", 9500, 4)
	expect(t, "hash", p.Match().Hash(), replay(t, fourStrokes).Hash())
	expect(t, "wait", p.Wait(), game.Never)
	p.Type("Space")
	at("started again", 0, 0)
	expect(t, "items stored", len(storage), 0)
}

func TestTheOwnGameWaitsBehindAReplay(t *testing.T) {
	p := playing(t, play.Memory{})
	p.Type("Up")
	p.Watch(fourStrokes)
	p.Pass(20_000)
	p.Type("Esc")
	expect(t, "phase", p.Phase(), game.Paused)
	expect(t, "moves", moves(p), "0 pump, 0 pause")
}

func TestATopScoreCanBeWatchedLater(t *testing.T) {
	p := open(t, play.Memory{})
	finish(p, 3)
	p = open(t, p.Storage)
	p.Show(game.ScoresPage)
	p.Press("Replays", nil)
	p.Press("Player", nil)
	p.Press("Watch the replay", nil)
	p.Pass(100)
	expect(t, "showing", p.Showing(), "REPLAY")
	expect(t, "score", p.Match().Rules.Score(), 3)
}

func TestASpectatorFollowsAtAnyPace(t *testing.T) {
	player, eager, slow := playing(t, play.Memory{}), open(t, play.Memory{}), open(t, play.Memory{})
	for turn := range 30 {
		if turn == 20 {
			player.Start(5, nil)
		}
		player.Type("Up")
		player.Pass(900)
		feed, _ := player.Feed()
		eager.Follow(feed)
		eager.Pass(5000) // its own clock must not run the game on
		expect(t, "the eager one's record", eager.Match().Record(), player.Match().Record())
		if turn%13 == 0 {
			slow.Follow(feed)
			expect(t, "the slow one's state", slow.Match().Hash(), player.Match().Hash())
		}
	}
}
