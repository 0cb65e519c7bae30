package match_test

import (
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/gametest/pump"
	"arcade/internal/match"
)

func TestAFeedSentAsTextPlaysBackTheSameGame(t *testing.T) {
	m := gametest.NewMatch(t, pump.Game, 1, game.Values{"size": "50"})
	received, err := match.ParseFeed(m.Feed().String())
	if err != nil {
		t.Fatal(err)
	}
	playback, _ := match.NewPlayback(pump.Game, received)
	for turn := range 20 {
		for range turn % 3 {
			m.MustPlay("pump")
		}
		m.Advance(m.Now() + 700)
		received, err = received.Extend(m.Feed().Since(received.Len()))
		if err != nil {
			t.Fatal(err)
		}
		playback.Follow(received)
		playback.Wind(game.Never, nil)
		gametest.Expect(t, "record", playback.Match.Record(), m.Record())
	}
}

func TestAFeedRefusesTimeThatGoesBack(t *testing.T) {
	feed, _ := match.ParseFeed(header + "\n900 end\n")
	_, err := feed.Extend("800 pump\n")
	gametest.Expect(t, "refused", err != nil, true)
}

func TestAPlaybackStopsAtAnIllegalMove(t *testing.T) {
	feed, _ := match.ParseFeed(header + "\n5 pump\n6 jump\n7 pump\n")
	playback, _ := match.NewPlayback(pump.Game, feed)
	playback.Wind(game.Never, nil)
	gametest.Expect(t, "error", playback.Err().Error(), `unknown move "jump"`)
	gametest.Expect(t, "score", playback.Match.Rules.Score(), 1)
}
