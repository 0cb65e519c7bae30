package ssh

import (
	"slices"
	"strings"
	"testing"
	"time"

	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/poll"
	"arcade/internal/server/scores"
)

func TestTheServerSeesTheFirstAttemptAndThenShowsTodaysRecords(t *testing.T) {
	resignable := *probeGame
	resignable.Actions = append(slices.Clone(probeGame.Actions), game.Action{Name: "resign", Label: "Resign", Keys: []game.Key{"x"}})
	v := startServer(t, func(c *Config) { c.Games = []*game.Game{&resignable} })
	leader := match.Daily(probeGame, scores.Day(time.Now()))
	leader.MustPlay("up")
	leader.MustPlay(game.Resign)
	c := v.newKey()
	_, err := v.arcade.Guest("127.0.0.1").Scores.Submit(t.Context(), "Ann", strings.NewReader(leader.Record()), false)
	c.must(err)
	c.openTerminal(80, 24).start("replay 1").ends(1, "finish the board yourself")

	term := c.openTerminal(80, 30).start("probe --daily")
	term.see(`moves 0`)
	term.send("u")
	term.see(`moves 1`)
	term.send("x")
	stored := func() bool {
		results, _ := v.arcade.DB.Results().Of(t.Context(), 1, 0)
		return len(results) == 1 && results[0].Key == 1
	}
	if !poll.Until(10*time.Second, stored) {
		t.Fatal("the attempt was not stored")
	}
	c.openTerminal(80, 24).start("replay 1").see(`moves 1(?s:.*)seek`)
	if _, table, err := v.arcade.Scores.Table(t.Context(), "probe", "daily"); len(table) != 1 {
		t.Errorf("the player did not ask to enter the table, which is %+v (%v)", table, err)
	}
}
