package races_test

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
	"arcade/internal/server/servertest"
	"arcade/internal/server/store"
)

// A wholeServer has a real database, which the arena of the other tests does not.
type wholeServer struct {
	*testing.T
	server *server.Server
	now    *time.Time
}

func newWholeServer(t *testing.T) *wholeServer {
	s, now := servertest.New(t, 30, quix.Game)
	return &wholeServer{t, s, now}
}

func (s *wholeServer) newRace() string {
	s.Helper()
	code, err := s.server.Guest("192.0.2.1").Races.Create(s.Context(), "quix", nil)
	s.must(err)
	return code
}

func (s *wholeServer) must(errs ...error) {
	s.Helper()
	for _, err := range errs {
		if err != nil {
			s.Fatal(err)
		}
	}
}

// keyHolder returns the visitor with an SSH key, who claims the name unless it is empty.
func (s *wholeServer) keyHolder(key, name string) (*server.Visitor, accounts.Account) {
	s.Helper()
	v, err := s.server.WithKey(s.Context(), "192.0.2.1", key, "")
	s.must(err)
	account, err := v.Device.Account()
	s.must(err)
	if name != "" {
		s.must(account.Claim(s.Context(), name))
	}
	return v, account
}

func (s *wholeServer) enterRace(v *server.Visitor, code, secret string) *races.Conn {
	s.Helper()
	conn, err := v.Races.Connect(s.Context(), code)
	s.must(err)
	s.Cleanup(conn.Close)
	conn.Receive("join 1.1 quix " + secret + "\nPlayer")
	return conn
}

// finishRace plays a seat to its end, and stays connected.
func (s *wholeServer) finishRace(v *server.Visitor, code string) *races.Conn {
	s.Helper()
	conn := s.enterRace(v, code, "-")
	conn.Receive("start")
	*s.now = s.now.Add(4 * time.Second)
	conn.Receive("moves 0\n500 resign\n")
	return conn
}

func heard(conn *races.Conn) (all string) {
	for text, _ := conn.Poll(); text != ""; text, _ = conn.Poll() {
		all += text + "\n"
	}
	return all
}

func (s *wholeServer) expectRacers(code, want string) {
	s.Helper()
	summary, err := s.server.Races.Summary(s.Context(), code)
	var got []string
	for _, p := range summary.Players {
		got = append(got, fmt.Sprint(p.Name, " ", p.State, " ", p.Score))
	}
	if strings.Join(got, ", ") != want || err != nil {
		s.Errorf("the race has %q (%v), want %q", got, err, want)
	}
}

func (s *wholeServer) exportedRaces(v *server.Visitor) []api.ExportedRace {
	s.Helper()
	write, err := v.Export.Prepare(s.Context())
	s.must(err)
	var text strings.Builder
	var export struct{ Races []api.ExportedRace }
	s.must(write(&text), json.Unmarshal([]byte(text.String()), &export))
	return export.Races
}

func TestRaceResultsFollowAPlayerWhoIsLinked(t *testing.T) {
	for _, oldName := range []string{"Bo", ""} {
		for _, stays := range []bool{false, true} {
			s := newWholeServer(t)
			code := s.newRace()
			ann, annsAccount := s.keyHolder("first", "Ann")
			old, oldAccount := s.keyHolder("second", oldName)
			conn := s.finishRace(old, code)
			if !stays {
				conn.Close()
			}
			link, err := annsAccount.NewLink(t.Context())
			s.must(err)
			_, err = oldAccount.Link(t.Context(), link)
			s.must(err)
			s.expectRacers(code, "Ann finished 0")
			s.enterRace(ann, code, "-").Close()
			conn.Close()
			s.expectRacers(code, "Ann finished 0")
		}
	}
}

func TestAPlayersRacesAreExportedAndDeletedWithThem(t *testing.T) {
	for _, name := range []string{"Ann", ""} {
		s := newWholeServer(t)
		code, next := s.newRace(), s.newRace()
		bo, _ := s.keyHolder("other", "Bo")
		s.finishRace(bo, code)
		before, _ := s.server.DB.Usage(t.Context())
		v, account := s.keyHolder("key", name)
		conn := s.finishRace(v, code)
		s.enterRace(v, next, "-").Receive("start")

		exported := map[string]api.ExportedRace{}
		for _, seat := range s.exportedRaces(v) {
			exported[seat.Code] = seat
		}
		if got := exported[code]; len(exported) != 2 || got.Game != "quix" || got.State != "finished" || !strings.Contains(got.Record, "500 resign") {
			t.Errorf("the export has %+v", exported)
		}
		if exported[next].Record != "" {
			t.Error("the export gives a board away during its countdown")
		}

		s.must(account.Forget(t.Context()))
		conn.Receive("name\nBack") // a write that comes before the race has heard of the deletion
		s.server.Races.FollowPlayers(t.Context())
		if text := heard(conn); !strings.Contains(text, "refuse\nYour seat is gone") {
			t.Errorf("the racer heard %q", text)
		}
		s.expectRacers(code, "Bo finished 0")
		s.expectRacers(next, "")
		if after, _ := s.server.DB.Usage(t.Context()); after > before {
			t.Errorf("%d bytes of the player's are still stored", after-before)
		}
	}
}

func TestABannedRacerIsShownWithoutTheirName(t *testing.T) {
	s := newWholeServer(t)
	code := s.newRace()
	ann, _ := s.keyHolder("key", "Ann")
	s.finishRace(ann, code)
	s.must(s.server.DB.Players().SetBanned(t.Context(), 1, true))
	s.expectRacers(code, "Somebody finished 0")
}

// The folder's races.json has what the release that wrote the database said of its races.
func TestTheRacesOfDatabase3OpenWhole(t *testing.T) {
	const stored = "../../../e2e/testdata/stored/3"
	s, dir := &wholeServer{T: t}, t.TempDir()
	var released struct {
		Now            time.Time
		Raced, Empty   string // codes
		Token, Secret  string // of the named racer and of the guest
		Summary        api.RaceSummary
		Record, Paused string // of those two
	}
	text, err := os.ReadFile(filepath.Join(stored, "races.json"))
	s.must(err, json.Unmarshal(text, &released), os.CopyFS(dir, os.DirFS(stored)))
	db, err := store.Open(t.Context(), dir)
	s.must(err)
	t.Cleanup(func() { db.Close() })
	s.server = server.New([]*game.Game{quix.Game}, db, limits.Defaults, slog.New(slog.DiscardHandler))
	s.server.Now = func() time.Time { return released.Now }

	s.expectRacers(released.Empty, "")
	summary, err := s.server.Races.Summary(s.Context(), released.Raced)
	if len(summary.Players) != 3 || fmt.Sprint(summary) != fmt.Sprint(released.Summary) {
		t.Errorf("the race is %v (%v), want %v", summary, err, released.Summary)
	}
	if text := heard(s.enterRace(s.server.Guest("192.0.2.1"), released.Raced, released.Secret)); !strings.Contains(text, released.Paused) {
		t.Errorf("the guest heard %q, want their game %q", text, released.Paused)
	}
	ann, err := s.server.WithToken(t.Context(), "192.0.2.1", released.Token)
	s.must(err)
	exported := s.exportedRaces(ann)
	if len(exported) != 1 || exported[0].Record != released.Record {
		t.Fatalf("the export has %+v, want the record %q", exported, released.Record)
	}
	if m, err := match.Replay(exported[0].Record, quix.Game); err != nil || m.Rules.Score() != exported[0].Score {
		t.Errorf("the record does not replay to %d (%v)", exported[0].Score, err)
	}
}
