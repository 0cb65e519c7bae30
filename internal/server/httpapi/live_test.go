package httpapi

import (
	"encoding/json"
	"fmt"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"arcade/games/quix"
	"arcade/internal/api"
	"arcade/internal/match"
	"arcade/internal/poll"
	"arcade/internal/server/limits"
	"arcade/internal/server/scores"
	"arcade/internal/server/spectate"
)

func (c *client) playLive(name string) *spectate.Game {
	c.Helper()
	m, err := match.Throttle(nil).Replay(strings.TrimSuffix(tenPoints, "500 resign\n"), quix.Game)
	if err != nil {
		c.Fatal(err)
	}
	return c.server.LiveGames.Add(quix.Game, name, spectate.State{Feed: m.Feed(), Score: 10, Time: 1200})
}

func TestLiveListsGamesAndRacesButNoCode(t *testing.T) {
	c := newClient(t, 30)
	server := httptest.NewServer(c.handler)
	defer server.Close()
	code := c.newRace()
	host := c.dial(server, code).say("join 1.1 quix -\nBo")
	host.hear("Bo")
	c.expect("live", "", 200, `{"games":[],"races":[],"rooms":[],"feats":[]}`)

	g := c.playLive("Ann")
	host.say("start").hear("count ")
	c.expect("live", "", 200, `{"id":"`+g.ID+`","game":"quix","title":"Quix","player":"Ann","state":"playing","score":10,"result":"10","ms":1000,"watching":0}`)
	if answer := c.expect("live", "", 200, `"races":[{"game":"quix","state":"running","players":[{"name":"Bo"`); strings.Contains(answer, code) {
		t.Errorf("the code is in %s", answer)
	}
}

func TestRecentScoresAreTheNewestEntriesAndGoWithThem(t *testing.T) {
	c := newClient(t, 30)
	for i := range 7 {
		c.expect(fmt.Sprint("scores?name=P", i), strings.Replace(tenPoints, "seed 42", fmt.Sprint("seed ", i), 1), 201, "place")
		c.expect("live", "", 200, fmt.Sprintf(`"claimed":false,"deed":"reached place %d in Quix with 10"`, i+1))
	}
	c.server.DB.Scores().RemoveName(t.Context(), "P5")
	c.now = c.now.Add(time.Minute)
	var now api.Live
	json.Unmarshal([]byte(c.expect("live", "", 200, "")), &now)
	names := ""
	for _, score := range now.RecentScores {
		names += score.Name
	}
	if names != "P6P4P3P2P1" {
		t.Errorf("the recent scores are those of %s", names)
	}
}

func TestTablesListsLaddersAndTheBoardsThatWerePlayed(t *testing.T) {
	c := newClient(t, 30)
	daily := match.Daily(quix.Game, scores.Day(c.now))
	c.expect("scores?name=Ann", daily.Board()+"0 up\n0 right\n200 down\n500 resign\n", 201, "place 1 in today's table")
	c.expect("live", "", 200, "in Quix, today's board, with 10")
	c.now = c.now.AddDate(0, 0, 3)
	c.expect("live", "", 200, "in Quix, the board of 2027-01-02, with 10")

	var tables []api.TableHeading
	json.Unmarshal([]byte(c.expect("tables", "", 200, `{"game":"quix","table":"main","title":"Quix","byTime":false,"detail":"Level"}`)), &tables)
	names := ""
	for _, table := range tables {
		c.expect("scores/"+table.Game+"?table="+table.Table, "", 200, "[")
		names += table.Game + "/" + table.Table + " "
	}
	if !strings.HasPrefix(names, "quix/main quix/daily-2027-01-05 quix/daily-2027-01-02 maze/main maze/daily-2027-01-05 mines/") {
		t.Errorf("the tables are %s", names)
	}
}

func TestAGameIsWatchedOverASocketWithinTheLimit(t *testing.T) {
	c := newClient(t, 30)
	c.server.Rates = limits.NewRates(limits.Config{Sockets: 2}, c.server.Now, c.server.Refusals)
	server := httptest.NewServer(c.handler)
	defer server.Close()
	watch := func(id string) socket {
		conn, _, err := websocket.Dial(t.Context(), server.URL+"/api/live/"+id+"/socket", nil)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { conn.CloseNow() })
		return socket{t, conn}
	}
	g := c.playLive("Ann")
	gone := watch("NOSUCH")
	gone.hear(`{"error":"That game is no longer being played."}`)
	first, second := watch(g.ID), watch(g.ID)
	first.hear("SCORE")
	second.hear(`"watching":2`)
	watch(g.ID).hear(`{"error":"The limit is 2 live sockets`)

	first.conn.CloseNow()
	second.hear(`"watching":1`)
	c.server.LiveGames.Remove(g)
	second.hear(`"state":"stopped"`)
	if _, _, err := second.conn.Read(t.Context()); websocket.CloseStatus(err) != websocket.StatusNormalClosure {
		t.Errorf("the socket ended with %v", err)
	}
	if !poll.Until(time.Minute, func() bool { return g.Watching() == 0 }) {
		t.Errorf("%d are still watching", g.Watching())
	}
}
