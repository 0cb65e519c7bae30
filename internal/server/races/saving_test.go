package races_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"arcade/internal/api/race"
	"arcade/internal/gametest"
	"arcade/internal/gametest/pump"
	"arcade/internal/server/races"
)

type storedSeat struct {
	player     int64
	data, game []byte
}

type memoryStore struct {
	races   map[string][]byte
	seats   map[string]map[int]storedSeat
	written []int  // the ID of each seat that was written
	failure error  // of every write
	onCall  func() // is called at the start of every call

	gamesRead, gamesWritten int
}

func newMemoryStore() *memoryStore {
	return &memoryStore{races: map[string][]byte{}, seats: map[string]map[int]storedSeat{}, onCall: func() {}}
}

func (m *memoryStore) SaveRace(_ context.Context, _, code string, _ time.Time, data []byte) error {
	m.onCall()
	if m.failure != nil {
		return m.failure
	}
	if m.races[code] == nil {
		m.seats[code] = map[int]storedSeat{}
	}
	m.races[code] = data
	return nil
}

func (m *memoryStore) LoadRace(_ context.Context, code string) ([]byte, error) {
	m.onCall()
	return m.races[code], nil
}

func (m *memoryStore) SaveSeat(_ context.Context, _, code string, id int, player int64, data, game []byte) (bool, error) {
	m.onCall()
	if m.failure != nil {
		return false, m.failure
	}
	if game == nil {
		game = m.seats[code][id].game
	} else {
		m.gamesWritten++
	}
	m.seats[code][id] = storedSeat{player, data, game}
	m.written = append(m.written, id)
	return true, nil
}

func (m *memoryStore) LoadSeat(_ context.Context, code string, id int) ([]byte, error) {
	m.onCall()
	return m.seats[code][id].data, nil
}

func (m *memoryStore) LoadSeatGame(_ context.Context, code string, id int) ([]byte, error) {
	m.onCall()
	m.gamesRead++
	return m.seats[code][id].game, nil
}

func (m *memoryStore) DeleteSeat(_ context.Context, code string, id int) error {
	m.onCall()
	if m.failure == nil {
		delete(m.seats[code], id)
	}
	return m.failure
}

func (m *memoryStore) Owners(_ context.Context, code string) (owners []races.Owner, err error) {
	m.onCall()
	for _, id := range slices.Sorted(maps.Keys(m.seats[code])) {
		owners = append(owners, races.Owner{Seat: id, Player: m.seats[code][id].player})
	}
	return owners, nil
}

// kill is the death of a server and of the terminals in it, which cannot send their moves again.
func (a *arena) kill() {
	a.racers = nil
	a.restart()
}

func TestAKilledServerLosesUnderTwoSecondsOfARace(t *testing.T) {
	for strokes := 1; strokes <= 8; strokes++ {
		a, ann, _ := pumpRace(t)
		ann.pump(strokes) // two a second
		a.kill()
		if score := a.open(ann.Storage).Match().Rules.Score(); score < strokes-3 || score > strokes {
			t.Errorf("of %d strokes, %d were kept", strokes, score)
		}
	}
}

func TestTheLastMoveBeforeASilenceIsStored(t *testing.T) {
	a, ann, _ := pumpRace(t)
	ann.Type("Up")
	a.now = a.now.Add(1500 * time.Millisecond)
	a.races.Save(a.t.Context())
	a.kill()
	a.expectStandings("running, 1 Ann 1, 2 Bo 0")
}

func TestARacersMovesWriteOnlyTheirOwnSeatAndOnceASecond(t *testing.T) {
	a, ann, bo := pumpRace(t)
	ann.Type("q", "y")
	a.pass(3000)
	a.store.written = nil
	bo.pump(8)
	if got := a.store.written; len(got) < 3 || len(got) > 4 || slices.Contains(got, 1) {
		t.Errorf("in four seconds of seat 2's moves, these seats were written: %v", got)
	}
}

// The store and the check of names each stand still until another visitor has been
// served. A lock that was held over either call would make this test deadlock.
func TestNobodyWaitsForAnotherVisitorsCallToTheDatabase(t *testing.T) {
	a := newArena(t, pump.Game)
	other, _ := a.races.Connect(a.t.Context(), a.code, races.Racer{})
	calls, serving := 0, false
	serveAnother := func() {
		if serving {
			return
		}
		serving = true
		calls++
		a.races.Running()
		other.Receive("ping")
		text, _ := other.Poll()
		gametest.Expect(t, "the answer", text, "pong")
		a.now = a.now.Add(10 * time.Millisecond) // to keep within the limit on messages
		serving = false
	}
	a.store.onCall = serveAnother
	a.races.Name = func(_ context.Context, _ races.Racer, asked string) (string, error) {
		serveAnother()
		return asked, nil
	}
	a.join("Cy").Press("Leave the race", nil)
	ann := a.join("Ann")
	ann.Send("name\nAnna")
	a.start(ann)
	ann.pump(4)
	ann.Type("q", "y")
	a.pass(3000)
	ann.Press("Rematch", nil)
	a.deliver()
	gametest.Expect(t, "the old link leads to the rematch", a.join("Bo").Online.Racer.Code(), ann.Online.Racer.Code())
	gametest.Expect(t, "the database was called", calls > 0, true)
}

func TestOnAFullDiskNobodyIsToldFinishedUntilTheResultIsStored(t *testing.T) {
	a, ann, bo := pumpRace(t)
	a.store.failure = errors.New("the server has no room left")
	ann.pump(2)
	ann.Type("q", "y")
	ann.expectText("Your result is not stored yet. The server has no room left.")
	a.pass(race.ScoreDeadline)
	expectStates := func(want string) {
		t.Helper()
		summary, _ := a.races.Summary(a.t.Context(), a.code)
		gametest.Expect(t, "the states", fmt.Sprint(summary.Players[0].State, " ", summary.Players[1].State), want)
	}
	expectStates("running running")
	gametest.Expect(t, "Bo is told who won", strings.Contains(bo.Rivals().Summary, "wins"), false)

	ann.disconnect()
	bo.disconnect()
	a.open(ann.Storage).expectText("Your result is not stored yet.")
	a.racers[2].disconnect()
	a.store.failure = nil
	a.now = a.now.Add(5 * time.Second)
	a.races.Save(a.t.Context())
	a.kill()
	expectStates("finished finished")
	a.expectStandings("finished, 1 Ann 2, 2 Bo 0")
}

func TestASeatThatIsGivenUpIsDeleted(t *testing.T) {
	a := newArena(t, pump.Game)
	ann, _ := a.join("Ann"), a.join("Bo")
	ann.Press("Leave the race", nil)
	a.kill()
	a.expectStandings("waiting, 0 Bo 0")
}
