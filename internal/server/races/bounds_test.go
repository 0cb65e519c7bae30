package races_test

import (
	"strings"
	"testing"
	"time"

	"arcade/internal/api"
	"arcade/internal/gametest"
	"arcade/internal/server/limits"
	"arcade/internal/server/races"
	"arcade/internal/server/servertest"
)

func TestWrongCodesDoNotKeepARacerFromTheirSeat(t *testing.T) {
	s := newWholeServer(t)
	code, guest := s.newRace(), s.server.Guest("192.0.2.1")
	first := s.enterRace(guest, code, "-")
	seat, _ := first.Poll()
	first.Close()
	ann, _ := s.keyHolder("key", "Ann")
	s.enterRace(ann, code, "-").Close()
	for range limits.WrongRaceCodes {
		guest.Races.Summary(t.Context(), "WRONG")
		ann.Races.Summary(t.Context(), "WRONG")
	}

	_, err := guest.Races.Summary(t.Context(), code)
	servertest.ExpectRefusal(t, err, api.TooOften, "wrong race codes")
	right, wrong := heard(s.enterRace(guest, code, "-")), heard(s.enterRace(guest, "WRONG", "-"))
	if right != wrong || !strings.Contains(right, "wrong race codes") {
		t.Errorf("without a seat, a right guess is told %q, and a wrong one %q", right, wrong)
	}

	_, err = ann.Races.Summary(t.Context(), code)
	s.must(err)
	bo, _ := s.keyHolder("other", "Bo")
	for who, conn := range map[string]*races.Conn{
		"the guest with a secret": s.enterRace(guest, code, strings.TrimPrefix(seat, "seat ")),
		"the seated player":       s.enterRace(ann, code, "-"),
		"a player who is new":     s.enterRace(bo, code, "-"),
	} {
		if text := heard(conn); !strings.HasPrefix(text, "seat ") {
			t.Errorf("%s heard %q", who, text)
		}
	}
}

func TestPollingAndRejoiningNeitherReadNorWriteTheRecordsAgain(t *testing.T) {
	a, ann, bo := pumpRace(t)
	ann.pump(4)
	ann.disconnect()
	bo.disconnect()
	a.kill()
	a.store.gamesRead, a.store.gamesWritten = 0, 0
	for range 20 {
		a.races.Summary(t.Context(), a.code)
	}
	gametest.Expect(t, "games read for the standings", a.store.gamesRead, 0)

	for range 20 {
		conn, _ := a.races.Connect(t.Context(), a.code, races.Racer{})
		conn.Receive("join 1.1 pump " + ann.Cabinet.Player.Seats.Secret(a.code) + "\nAnn")
		gametest.Expect(t, "the racer is given their game", strings.Contains(heard(conn), "arcade record"), true)
		conn.Close()
		a.races.Save(t.Context())
	}
	gametest.Expect(t, "games read", a.store.gamesRead, 2)
	gametest.Expect(t, "games written", a.store.gamesWritten, 0)
	gametest.Expect(t, "a race that everybody has left is listed", len(a.races.Running()), 0)

	a.now = a.now.Add(time.Minute)
	a.races.Save(t.Context())
	conn, _ := a.races.Connect(t.Context(), a.code, races.Racer{})
	conn.Close()
	gametest.Expect(t, "games read once the race has left memory", a.store.gamesRead, 4)
}

// A wait for the busy race's lock would make this test deadlock.
func TestABusyRaceHoldsUpNeitherTheLiveListNorAnotherRace(t *testing.T) {
	s := newWholeServer(t)
	busy, other, guest := s.newRace(), s.newRace(), s.server.Guest("192.0.2.1")
	conn := s.enterRace(guest, busy, "-")
	conn.Receive("start")
	s.server.Live(t.Context())
	conn.WhileBusy(func() {
		gametest.Expect(t, "live races", len(s.server.Live(t.Context()).Races), 1)
		gametest.Expect(t, "another race is joined", strings.HasPrefix(heard(s.enterRace(guest, other, "-")), "seat "), true)
	})
}
