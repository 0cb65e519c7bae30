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
	"arcade/internal/match"
	"arcade/internal/poll"
	"arcade/internal/server/live"
	"arcade/internal/server/world"
)

func (c *client) playLive(name string) *live.Game {
	c.Helper()
	m, err := match.Throttle(nil).Replay(strings.TrimSuffix(tenPoints, "500 resign\n"), quix.Game)
	if err != nil {
		c.Fatal(err)
	}
	return c.world.LiveGames.Add(quix.Game, name, live.State{Feed: m.Feed(), Score: 10, Time: 1200})
}

func TestLiveListsGamesAndRacesButNoCode(t *testing.T) {
	c := newClient(t, 30)
	server := httptest.NewServer(c.handler)
	defer server.Close()
	code := c.newRace()
	host := c.dial(server, code).say("join 1.1 quix -\nBo")
	host.hear("Bo")
	c.expect("live", "", 200, `{"games":[],"races":[],"feats":[]}`)

	g := c.playLive("Ann")
	host.say("start").hear("count ")
	c.expect("live", "", 200, `{"id":"`+g.ID+`","game":"quix","title":"Quix","player":"Ann","state":"playing","score":10,"result":"10","ms":1000,"watching":0}`)
	if answer := c.expect("live", "", 200, `"races":[{"game":"quix","state":"running","players":[{"name":"Bo"`); strings.Contains(answer, code) {
		t.Errorf("the code is in %s", answer)
	}
}

func TestFeatsAreTheNewestEntriesAndGoWithThem(t *testing.T) {
	c := newClient(t, 30)
	for i := range 7 {
		c.expect(fmt.Sprint("scores?name=P", i), strings.Replace(tenPoints, "seed 42", fmt.Sprint("seed ", i), 1), 201, "place")
		c.expect("live", "", 200, fmt.Sprintf(`"claimed":false,"deed":"took place %d in Quix with 10"`, i+1))
	}
	c.world.DB.Scores().RemoveName("P5")
	c.now = c.now.Add(time.Minute)
	var now world.Happening
	json.Unmarshal([]byte(c.expect("live", "", 200, "")), &now)
	names := ""
	for _, feat := range now.Feats {
		names += feat.Name
	}
	if names != "P6P4P3P2P1" {
		t.Errorf("the feats are those of %s", names)
	}
}

func TestTablesListsLaddersAndTheBoardsThatWerePlayed(t *testing.T) {
	c := newClient(t, 30)
	daily := match.Daily(quix.Game, world.Day(c.now))
	c.expect("scores?name=Ann", daily.Board()+"0 up\n0 right\n200 down\n500 resign\n", 201, "2027-01-02")
	c.expect("live", "", 200, "in Quix, today's board, with 10")
	c.now = c.now.AddDate(0, 0, 3)
	c.expect("live", "", 200, "in Quix, the board of 2027-01-02, with 10")

	var tables []world.TableHeading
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
	c.world.LimitLive(world.LiveLimits{Sockets: 2})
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
	c.world.LiveGames.Remove(g)
	second.hear(`"state":"stopped"`)
	if _, _, err := second.conn.Read(t.Context()); websocket.CloseStatus(err) != websocket.StatusNormalClosure {
		t.Errorf("the socket ended with %v", err)
	}
	if !poll.Until(time.Minute, func() bool { return g.Watching() == 0 }) {
		t.Errorf("%d are still watching", g.Watching())
	}
}
