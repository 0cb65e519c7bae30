package httpapi

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"strings"
	"testing"
	"time"

	"arcade/games/frac"
	"arcade/games/maze"
	"arcade/games/mines"
	"arcade/games/quix"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/server"
	"arcade/internal/server/scores"
	"arcade/internal/server/servertest"
)

// tenPoints claims two cells and resigns.
const tenPoints = "arcade record 1\ngame quix\nrules 1\nseed 42\n\n0 up\n0 right\n200 down\n500 resign\n"

type client struct {
	*testing.T
	server  *server.Server
	handler http.Handler
	now     time.Time
}

func newClient(t *testing.T, perMinute int, proxies ...netip.Prefix) *client {
	c := &client{T: t, now: time.Date(2027, 1, 2, 3, 4, 5, 0, time.UTC)}
	c.server, _ = servertest.New(t, perMinute, quix.Game, maze.Game, mines.Game, frac.Game)
	c.server.Now = func() time.Time { return c.now }
	c.handler = Handler(c.server, proxies)
	return c
}

// expect makes a request, a POST if it has a body, and returns the answer.
func (c *client) expect(target, body string, status int, want string, headers ...string) string {
	c.Helper()
	r, w := httptest.NewRequest("GET", "/api/"+target, strings.NewReader(body)), httptest.NewRecorder()
	if body != "" {
		r.Method = "POST"
	}
	for _, value := range headers {
		r.Header.Add("X-Forwarded-For", value)
	}
	c.handler.ServeHTTP(w, r)
	if w.Code != status || !strings.Contains(w.Body.String(), want) {
		c.Errorf("%s with %.200q: got %d %s, want %d %s", target, body, w.Code, w.Body, status, want)
	}
	return w.Body.String()
}

func TestTheScoreIsWhatTheRecordReplaysTo(t *testing.T) {
	c := newClient(t, 30)
	c.expect("scores/quix", "", 200, "[]")
	boastful := strings.Replace(tenPoints, "\n\n", "\nscore 999999\nwitnessed true\n\n", 1)
	c.expect("scores?witnessed=true&name="+url.QueryEscape("Zoe\u0308"), boastful, 201, "place 1 in the world table")
	c.expect("scores/quix", "", 200, `[{"id":1,"game":"quix","table":"main","place":1,"name":"Zoë","key":10,"score":10,"ms":500,"detail":"1","witnessed":false,"date":"2027-01-02","claimed":false}]`)
	if record := c.expect("records/1", "", 200, "500 resign"); strings.Contains(record, "999999") {
		t.Errorf("the sender's own words were published:\n%s", record)
	}
}

func TestRefusalsSayWhy(t *testing.T) {
	c := newClient(t, 30)
	c.expect("scores?name=Ann", tenPoints, 201, `"id":1`)
	with := func(old, new string) string { return strings.Replace(tenPoints, old, new, 1) }
	trainer, _ := match.New(maze.Game, 1, game.Values{"columns": "80"})
	modest, _ := match.New(frac.Game, 1, nil)
	for _, r := range []struct {
		record string
		status int
		want   string
	}{
		{tenPoints, 409, `already in the table","code":"repeated","entered":true`},
		{"\ufeff# mine\r\n" + with("500 resign", "300 pause\r\n500  resign\r\n900 end"), 409, "already in the table"},
		{with("200 down", "200 teleport"), 422, `line 8: unknown move`},
		{with("200 down", "200 up"), 422, "scored nothing"},
		{tenPoints + "600 up\n", 422, "after the game ended"},
		{tenPoints[:len(tenPoints)-4], 422, "line 9"},
		{with("500 resign\n", ""), 422, "unfinished"},
		{with("seed 42", "seed 42\nby autoplayer"), 422, "a demo"},
		{with("seed 42", "seed 42\noption men 9"), 422, "only Normal games"},
		{with("rules 1", "rules 2"), 422, "newer than this release"},
		{servertest.Play(trainer, 1, 5000), 422, "not ranked"},
		{servertest.Play(modest, 1, 5000), 422, "6000 or more"},
		{tenPoints + strings.Repeat("#\n", 4<<20), 413, "at most 8 MB"},
	} {
		c.expect("scores?name=Bob", r.record, r.status, r.want)
	}
	for _, name := range []string{"", "<script>", "a\x1b[2J", "' OR 1=1 --", strings.Repeat("a", 17)} {
		c.expect("scores?name="+url.QueryEscape(name), with("seed 42", "seed 43"), 422, "a name is")
	}
	c.expect("scores/pong", "", 404, "unknown game")
	c.expect("scores/quix?table=x", "", 404, "try main or daily")
	c.expect("records/2", "", 404, "no score")
}

func TestAnExpensiveRecordIsCutOff(t *testing.T) {
	c := newClient(t, 30)
	c.server.Replays.TimeLimit = 0
	c.expect("scores?name=Ann", "arcade record 1\ngame quix\nrules 1\nseed 1\noption qixes 20\noption sparx 0\n\n86400000 resign\n", 422, "over the limit")
}

func TestADaysBoardHasItsOwnTableEvenWhenSentLate(t *testing.T) {
	c := newClient(t, 30)
	for g, limit := range map[*game.Game]game.Millis{quix.Game: 60_000, mines.Game: 3_600_000} {
		c.expect("scores?name=Ann", servertest.Play(match.Daily(g, scores.Day(c.now)), 1, limit), 201, `"table":"daily-2027-01-02"`)
		c.expect("scores?name=Bob", servertest.Play(match.Daily(g, scores.Day(c.now)-3), 1, limit), 201, `"table":"daily-2026-12-30"`)
		c.expect("scores/"+g.ID+"?table=daily", "", 200, "Ann")
		c.expect("scores/"+g.ID+"?table=daily-2026-12-30", "", 200, "Bob")
		c.expect("scores/"+g.ID, "", 200, "[]")
	}
}

func TestACodeLastsAnHour(t *testing.T) {
	c := newClient(t, 30)
	var answer struct{ Code string }
	json.Unmarshal([]byte(c.expect("transfers", tenPoints, 201, "code")), &answer)
	c.now = c.now.Add(59 * time.Minute)
	c.expect("transfers/"+strings.ToLower(strings.ReplaceAll(answer.Code, "-", "")), "", 200, "200 down")
	c.now = c.now.Add(time.Minute)
	c.expect("transfers/"+answer.Code, "", 404, "over an hour old")
	c.expect("transfers", "a note to a friend", 422, "not an Arcade record")
}

func TestRequestsAreCountedByAddress(t *testing.T) {
	const refused = "the limit is 1 "
	c := newClient(t, 1)
	c.expect("transfers/X", "", 404, "", "198.51.100.1")
	c.expect("transfers/X", "", 429, refused, "198.51.100.2") // no proxy is trusted
	c.expect("scores?name=Ann", tenPoints, 429, refused)
	c.now = c.now.Add(time.Minute)
	c.expect("transfers/X", "", 404, "")

	c = newClient(t, 1, netip.MustParsePrefix("192.0.2.0/24")) // where httptest's requests come from
	c.expect("transfers/X", "", 404, "", "198.51.100.1")
	c.expect("transfers/X", "", 404, "", "198.51.100.2, 192.0.2.9")
	c.expect("transfers/X", "", 429, refused, "203.0.113.7", "198.51.100.1") // the client made up the first
	c.expect("transfers/X", "", 404, "", "2001:db8::1")
	c.expect("transfers/X", "", 429, refused, "2001:db8::2")
}
