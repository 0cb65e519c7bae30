package httpapi

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"arcade/games/quix"
	"arcade/internal/api"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/server"
	"arcade/internal/server/accounts"
	"arcade/internal/server/limits"
	"arcade/internal/server/races"
	"arcade/internal/server/store"
)

func (c *client) must(errs ...error) {
	c.Helper()
	for _, err := range errs {
		if err != nil {
			c.Fatal(err)
		}
	}
}

// keyHolder returns the visitor with an SSH key, who claims the name unless it is empty.
func (c *client) keyHolder(key, name string) (*server.Visitor, accounts.Account) {
	c.Helper()
	v, err := c.server.WithKey(c.Context(), "192.0.2.1", key, "")
	c.must(err)
	account, err := v.Device.Account()
	c.must(err)
	if name != "" {
		c.must(account.Claim(c.Context(), name))
	}
	return v, account
}

func (c *client) enterRace(v *server.Visitor, code, secret string) *races.Conn {
	c.Helper()
	conn, err := v.Races.Connect(c.Context(), code)
	c.must(err)
	c.Cleanup(conn.Close)
	conn.Receive("join 1.1 quix " + secret + "\nPlayer")
	return conn
}

// finishRace plays a seat to its end, and stays connected.
func (c *client) finishRace(v *server.Visitor, code string) *races.Conn {
	c.Helper()
	conn := c.enterRace(v, code, "-")
	conn.Receive("start")
	c.now = c.now.Add(4 * time.Second)
	conn.Receive("moves 0\n500 resign\n")
	return conn
}

func heard(conn *races.Conn) (all string) {
	for text, _ := conn.Poll(); text != ""; text, _ = conn.Poll() {
		all += text + "\n"
	}
	return all
}

func (c *client) expectRacers(code, want string) {
	c.Helper()
	summary, err := c.server.Races.Summary(c.Context(), code)
	var got []string
	for _, p := range summary.Players {
		got = append(got, fmt.Sprint(p.Name, " ", p.State, " ", p.Score))
	}
	if strings.Join(got, ", ") != want || err != nil {
		c.Errorf("the race has %q (%v), want %q", got, err, want)
	}
}

func (c *client) exportedRaces(v *server.Visitor) []api.ExportedRace {
	c.Helper()
	write, err := v.Export.Prepare(c.Context())
	c.must(err)
	var text strings.Builder
	var export struct{ Races []api.ExportedRace }
	c.must(write(&text), json.Unmarshal([]byte(text.String()), &export))
	return export.Races
}

func TestRaceResultsFollowAPlayerWhoIsLinked(t *testing.T) {
	for _, oldName := range []string{"Bo", ""} {
		for _, stays := range []bool{false, true} {
			c := newClient(t, 30)
			code := c.newRace()
			ann, annsAccount := c.keyHolder("first", "Ann")
			old, oldAccount := c.keyHolder("second", oldName)
			conn := c.finishRace(old, code)
			if !stays {
				conn.Close()
			}
			link, err := annsAccount.NewLink(t.Context())
			c.must(err)
			_, err = oldAccount.Link(t.Context(), link)
			c.must(err)
			c.expectRacers(code, "Ann finished 0")
			c.enterRace(ann, code, "-").Close()
			conn.Close()
			c.expectRacers(code, "Ann finished 0")
		}
	}
}

func TestAPlayersRacesAreExportedAndDeletedWithThem(t *testing.T) {
	for _, name := range []string{"Ann", ""} {
		c := newClient(t, 30)
		code, next := c.newRace(), c.newRace()
		bo, _ := c.keyHolder("other", "Bo")
		c.finishRace(bo, code)
		before, _ := c.server.DB.Usage(t.Context())
		v, account := c.keyHolder("key", name)
		conn := c.finishRace(v, code)
		c.enterRace(v, next, "-").Receive("start")

		races := map[string]api.ExportedRace{}
		for _, seat := range c.exportedRaces(v) {
			races[seat.Code] = seat
		}
		if got := races[code]; len(races) != 2 || got.Game != "quix" || got.State != "finished" || !strings.Contains(got.Record, "500 resign") {
			t.Errorf("the export has %+v", races)
		}
		if races[next].Record != "" {
			t.Error("the export gives a board away during its countdown")
		}

		c.must(account.Forget(t.Context()))
		conn.Receive("name\nBack") // a write that comes before the race has heard of the deletion
		c.server.Races.FollowPlayers(t.Context())
		if text := heard(conn); !strings.Contains(text, "refuse\nYour seat is gone") {
			t.Errorf("the racer heard %q", text)
		}
		c.expectRacers(code, "Bo finished 0")
		c.expectRacers(next, "")
		if after, _ := c.server.DB.Usage(t.Context()); after > before {
			t.Errorf("%d bytes of the player's are still stored", after-before)
		}
	}
}

func TestABannedRacerIsShownWithoutTheirName(t *testing.T) {
	c := newClient(t, 30)
	code := c.newRace()
	ann, _ := c.keyHolder("key", "Ann")
	c.finishRace(ann, code)
	c.must(c.server.DB.Players().SetBanned(t.Context(), 1, true))
	c.expectRacers(code, "Somebody finished 0")
}

func TestALateGuestDoesNotGetTheSeatThatAnotherHasDroppedOutOf(t *testing.T) {
	c := newClient(t, 30)
	code := c.newRace()
	join := func(login string) *races.Conn {
		guest := c.server.SSHGuest("192.0.2.1", login)
		conn, err := guest.Races.Connect(c.Context(), code)
		c.must(err)
		t.Cleanup(conn.Close)
		conn.Receive("join 1.1 quix -\nPlayer")
		return conn
	}
	first := join("ann")
	first.Receive("start")
	first.Close()
	join("bo")
	join("ann")
	c.expectRacers(code, "Player running 0, Player 2 waiting 0")
}

// The folder's races.json has what the release that wrote the database said of its races.
func TestTheRacesOfDatabase3OpenWhole(t *testing.T) {
	const stored = "../../../e2e/testdata/stored/3"
	c, dir := &client{T: t}, t.TempDir()
	var released struct {
		Now            time.Time
		Raced, Empty   string // codes
		Token, Secret  string // of the named racer and of the guest
		Summary        api.RaceSummary
		Record, Paused string // of those two
	}
	text, err := os.ReadFile(filepath.Join(stored, "races.json"))
	c.must(err, json.Unmarshal(text, &released), os.CopyFS(dir, os.DirFS(stored)))
	db, err := store.Open(t.Context(), dir)
	c.must(err)
	t.Cleanup(func() { db.Close() })
	c.server = server.New([]*game.Game{quix.Game}, db, limits.Defaults, slog.New(slog.DiscardHandler))
	c.server.Now = func() time.Time { return released.Now }

	c.expectRacers(released.Empty, "")
	summary, err := c.server.Races.Summary(c.Context(), released.Raced)
	if len(summary.Players) != 3 || fmt.Sprint(summary) != fmt.Sprint(released.Summary) {
		t.Errorf("the race is %v (%v), want %v", summary, err, released.Summary)
	}
	if text := heard(c.enterRace(c.server.Guest("192.0.2.1"), released.Raced, released.Secret)); !strings.Contains(text, released.Paused) {
		t.Errorf("the guest heard %q, want their game %q", text, released.Paused)
	}
	ann, err := c.server.WithToken(t.Context(), "192.0.2.1", released.Token)
	c.must(err)
	races := c.exportedRaces(ann)
	if len(races) != 1 || races[0].Record != released.Record {
		t.Fatalf("the export has %+v, want the record %q", races, released.Record)
	}
	if m, err := match.Replay(races[0].Record, quix.Game); err != nil || m.Rules.Score() != races[0].Score {
		t.Errorf("the record does not replay to %d (%v)", races[0].Score, err)
	}
}
