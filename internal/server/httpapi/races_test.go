package httpapi

import (
	"encoding/json"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"arcade/internal/api"
	"arcade/internal/poll"
	"arcade/internal/server/limits"
	"arcade/internal/server/races"
)

func (c *client) newRace() string {
	c.Helper()
	var made struct{ Code string }
	json.Unmarshal([]byte(c.expect("races?game=quix", " ", 201, `"code"`)), &made)
	return made.Code
}

type socket struct {
	*testing.T
	conn *websocket.Conn
}

func (c *client) dial(server *httptest.Server, code string, protocols ...string) socket {
	c.Helper()
	conn, _, err := websocket.Dial(c.Context(), server.URL+"/api/races/"+code+"/socket", &websocket.DialOptions{Subprotocols: protocols})
	if err != nil {
		c.Fatal(err)
	}
	c.Cleanup(func() { conn.CloseNow() })
	return socket{c.T, conn}
}

func (s socket) say(text string) socket {
	s.conn.Write(s.Context(), websocket.MessageText, []byte(text))
	return s
}

// hear reads until a message has a text in it.
func (s socket) hear(want string) {
	s.Helper()
	for heard := ""; !strings.Contains(heard, want); {
		_, message, err := s.conn.Read(s.Context())
		heard += string(message) + "\n"
		if err != nil {
			s.Fatalf("%v, after %q, and never %q", err, heard, want)
		}
	}
}

func TestARaceIsMadeJoinedAndShownWithoutItsSeed(t *testing.T) {
	c := newClient(t, 30)
	server := httptest.NewServer(c.handler)
	defer server.Close()
	code := c.newRace()
	c.expect("races/"+strings.ToLower(code), "", 200, `{"game":"quix","state":"waiting","players":[]}`)

	var ann struct{ Token string }
	json.Unmarshal([]byte(c.expect("players?name=Ann", " ", 201, "token")), &ann)
	host := c.dial(server, code, socketProtocol, ann.Token).say("join 1.1 quix -\nPlayer")
	host.hear("\tAnn\t")
	c.dial(server, code).say("join 1.1 quix -\nann").hear("\tann (guest)\t")
	c.dial(server, code).say("join 1.1 quix -\n<b>\tx").hear("\tGuest\t")
	c.dial(server, code).say("join 1.1 maze -\nBo").hear("moved quix " + code)
	host.say("start").hear("count ")
	c.expect("races/"+code, "", 200, `"state":"running","players":[{"name":"Ann","state":"running","score":0,"progress":0,"ms":0,"place":1}`)

	c.expect("races/"+code+"/qr.png?link=https://example.org/quix/play/%23race="+code, "", 200, "PNG")
	c.expect("races/"+code+"/qr.png?link=https://example.org/", "", 422, "not a link to this race")
	c.expect("races?game=pong", " ", 404, "unknown game")
}

func TestARaceExpiresAndFreesItsRoom(t *testing.T) {
	c := newClient(t, 30)
	code := c.newRace()
	c.now = c.now.Add(races.Lifetime - time.Second)
	c.expect("races/"+code, "", 200, "waiting")
	c.now = c.now.Add(2 * time.Second)
	c.expect("races/"+code, "", 404, "seven days")
	c.server.DB.Sweep(t.Context())
	if used, err := c.server.DB.Usage(t.Context()); used != 0 || err != nil {
		t.Errorf("%d bytes are still counted (%v)", used, err)
	}
}

func TestOneAddressHasLimitsOnRacesSocketsAndWrongCodes(t *testing.T) {
	c := newClient(t, 30)
	c.server.Rates = limits.NewRates(limits.Config{Sockets: 1, RacesPerHour: 1}, c.server.Now, c.server.Refusals)
	server := httptest.NewServer(c.handler)
	defer server.Close()
	code := c.newRace()
	c.expect("races?game=quix", " ", 429, "1 race an hour")

	first := c.dial(server, code).say("join 1.1 quix -\nAnn")
	first.hear("Ann")
	c.dial(server, code).hear("refuse\nThe limit is 1 live socket")

	for range limits.WrongRaceCodes {
		c.expect("races/NOSUCH", "", 404, "no race with that code")
	}
	c.expect("races/"+code, "", 429, "wrong race codes")
	first.say("ping").hear("pong")
}

func TestARaceFollowsARename(t *testing.T) {
	c := newClient(t, 30)
	server := httptest.NewServer(c.handler)
	defer server.Close()
	code := c.newRace()
	var ann struct{ Token string }
	json.Unmarshal([]byte(c.expect("players?name=Annabel", " ", 201, "token")), &ann)
	host := c.dial(server, code, socketProtocol, ann.Token).say("join 1.1 quix -\nPlayer")
	host.hear("\tAnnabel\t")
	host.conn.CloseNow()

	expectName := func(want string) {
		t.Helper()
		var summary api.RaceSummary
		if !poll.Until(time.Minute, func() bool {
			summary, _ = c.server.Races.Summary(t.Context(), code)
			return summary.Players[0].Name == want
		}) {
			t.Fatalf("the race shows %v, and not %s", summary.Players, want)
		}
	}
	c.server.DB.Players().Rename(t.Context(), 1, "Polite")
	expectName("Polite")
}
