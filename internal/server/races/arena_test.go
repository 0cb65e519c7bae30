package races_test

import (
	"context"
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"time"

	"arcade/internal/api/race"
	"arcade/internal/client/online"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/gametest/pump"
	"arcade/internal/server/races"
)

// An arena is a server and its racers, on one clock that moves only when told to.
type arena struct {
	surface game.Surface
	t       *testing.T
	game    *game.Game
	code    string
	now     time.Time
	store   *memoryStore
	races   *races.Referee
	racers  []*racer
}

func newArena(t *testing.T, g *game.Game) *arena {
	a := &arena{surface: gametest.Terminal, t: t, game: g, now: time.Unix(1e9, 0), store: newMemoryStore()}
	a.restart()
	var err error
	a.code, err = a.races.Create(a.t.Context(), races.Racer{From: "a"}, g, nil)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// restart is a server's death, with no chance to save anything.
func (a *arena) restart() {
	a.races = &races.Referee{
		Games: []*game.Game{a.game}, Store: a.store, Log: slog.Default(), Now: func() time.Time { return a.now },
		MayCreate: func(races.Racer) error { return nil },
		Name: func(_ context.Context, _ races.Racer, asked string) (string, error) {
			return asked, game.CheckName(asked)
		},
	}
	for _, r := range a.racers {
		r.conn = nil
		r.Online.Racer.Linked(false)
	}
}

// A racer is a cabinet, and its connection.
type racer struct {
	*gametest.Player
	arena   *arena
	conn    *races.Conn
	dialled string
	cut     bool // the network is down
	stalled bool // nothing is read
	visitor races.Racer
}

func (a *arena) join(name string) *racer {
	return a.open(player.Memory{"settings": "arcade settings 1\nname " + name})
}

func (a *arena) open(storage player.Storage) *racer {
	return a.openAs(races.Racer{From: "a"}, storage)
}

func (a *arena) openAs(visitor races.Racer, storage player.Storage) *racer {
	r := &racer{Player: gametest.NewPlayer(a.t, a.game, a.surface, storage), arena: a, visitor: visitor}
	a.racers = append(a.racers, r)
	r.Online.Connect(raceServer{racer: r}, online.Config{Addresses: online.Addresses{Site: "https://example.org/"}})
	r.Online.Racer.Join(a.code)
	a.deliver()
	return r
}

// A raceServer is the part of a server that a racer uses.
type raceServer struct {
	online.Server
	racer *racer
}

func (s raceServer) DialRace(code string)      { s.racer.dialled = code }
func (s raceServer) SendToRace(message string) { s.racer.Send(message) }

func (s raceServer) HangUp() {
	s.racer.drop()
	s.racer.dialled = ""
}

func (r *racer) Send(message string) {
	if r.conn != nil {
		r.conn.Receive(message)
	}
}

func (r *racer) drop() {
	if r.conn != nil {
		r.conn.Close()
		r.conn = nil
	}
}

func (r *racer) disconnect() {
	r.cut = true
	r.drop()
	r.Online.Racer.Linked(false)
	r.arena.deliver()
}

// step connects or takes one message, and reports whether there was anything to do.
func (r *racer) step() bool {
	if r.conn == nil && r.dialled != "" && !r.cut {
		conn, err := r.arena.races.Connect(r.arena.t.Context(), r.dialled, r.visitor)
		r.conn = conn
		if err != nil {
			r.Online.Racer.Receive(race.Say(race.Refuse, game.Sentence(err)))
		} else {
			r.Online.Racer.Linked(true)
		}
		return true
	}
	if r.conn == nil || r.stalled {
		return false
	}
	text, _ := r.conn.Poll()
	if text != "" {
		r.Online.Racer.Receive(text)
	}
	return text != ""
}

func (a *arena) deliver() {
	for busy := true; busy; {
		busy = false
		for _, r := range a.racers {
			busy = r.step() || busy
		}
	}
}

func (a *arena) pass(duration game.Millis) {
	a.deliver()
	for step := max(duration/200, min(100, duration)); duration > 0; duration -= step {
		a.now = a.now.Add(time.Duration(step) * time.Millisecond)
		for _, r := range a.racers {
			r.Pass(step)
		}
		a.deliver()
	}
}

func (a *arena) start(host *racer) {
	a.t.Helper()
	host.Press("Start", nil)
	a.pass(race.Countdown)
}

func (a *arena) expectStandings(want string) {
	a.t.Helper()
	a.deliver()
	summary, err := a.races.Summary(a.t.Context(), a.code)
	got := string(summary.State)
	for _, p := range summary.Players {
		got += fmt.Sprintf(", %d %s %d", p.Place, p.Name, p.Score)
	}
	if got != want || err != nil {
		a.t.Errorf("the standings are %q (%v), want %q", got, err, want)
	}
}

func (r *racer) expectText(want string) {
	r.T.Helper()
	r.arena.deliver()
	prompt, open := r.Prompt()
	if !open {
		r.T.Fatalf("no dialog is open to say %q", want)
	}
	if text := fmt.Sprint(prompt.Title, " ", prompt.Text, " ", prompt.Tables); !strings.Contains(text, want) {
		r.T.Errorf("the dialog says %q, want %q in it", text, want)
	}
}

// pump plays so many strokes, slowly enough that the balloon never fills.
func (r *racer) pump(strokes int) {
	for range strokes {
		r.Type("Up")
		r.arena.pass(500)
	}
}

func pumpRace(t *testing.T) (a *arena, ann, bo *racer) {
	a = newArena(t, pump.Game)
	ann, bo = a.join("Ann"), a.join("Bo")
	a.start(ann)
	return a, ann, bo
}
