package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"arcade/games/frac"
	"arcade/internal/api/race"
	"arcade/internal/game"
	"arcade/internal/match"
)

// A socketRacer is a browser without the pictures.
type socketRacer struct {
	conn  *websocket.Conn
	board chan *match.Match

	mu     sync.Mutex
	score  int       // the latest that it has sent
	sentAt time.Time // and when; zero once the rival has seen it
}

func joinBySocket(b *testing.B, url, code string) *socketRacer {
	conn, _, err := websocket.Dial(b.Context(), url+"api/races/"+code+"/socket", nil)
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { conn.CloseNow() })
	r := &socketRacer{conn: conn, board: make(chan *match.Match, 1)}
	r.say(b.Context(), race.Join, "Socket", race.Release(frac.Game), "frac", race.NoSeat)
	conn.Read(b.Context()) // its seat, so that seats are numbered in the order of these calls
	return r
}

func (r *socketRacer) say(ctx context.Context, verb race.Verb, body string, args ...string) {
	r.conn.Write(ctx, websocket.MessageText, []byte(race.Say(verb, body, args...)))
}

// listen notes how long each new score of a rival took to arrive.
func (r *socketRacer) listen(b *testing.B, rival *socketRacer, rivalID int, times *latencies) {
	for {
		_, text, err := r.conn.Read(b.Context())
		if err != nil {
			return
		}
		switch m, _ := race.Parse(string(text)); m.Verb {
		case race.Go:
			board, _ := match.Replay(m.Body, frac.Game)
			r.board <- board
		case race.Refuse, race.Notice:
			b.Error(m.Body)
		case race.Players:
			if rival == nil {
				continue
			}
			shown := race.State{You: rivalID, Players: m.State().Players}.Me().Score
			rival.mu.Lock()
			if !rival.sentAt.IsZero() && shown >= rival.score {
				times.mu.Lock()
				times.times, rival.sentAt = append(times.times, time.Since(rival.sentAt)), time.Time{}
				times.mu.Unlock()
			}
			rival.mu.Unlock()
		}
	}
}

// play sends the autoplayer's moves four times a second.
func (r *socketRacer) play(ctx context.Context) {
	m, sent := <-r.board, 0
	began := time.Now()
	auto := match.NewAutoplay(m)
	every(ctx, 250*time.Millisecond, func() {
		auto.Run(game.Millis(time.Since(began).Milliseconds()))
		r.mu.Lock()
		if score := m.Rules.Score(); score > r.score && r.sentAt.IsZero() {
			r.score, r.sentAt = score, time.Now()
		}
		r.mu.Unlock()
		r.say(ctx, race.Moves, m.Feed().Since(sent), strconv.Itoa(sent))
		sent = len(m.Moves())
	})
}

// BenchmarkRaces runs races of Frac, each with two players on WebSocket, two over
// SSH, and two who have finished and watch one of the others.
func BenchmarkRaces(b *testing.B) {
	races := *players / 4
	s := serve(b, slices.Concat(roomy, []string{"--max-sockets", "5000", "--max-races", "5000"})...)
	c, ctx := crowd{b: b, server: s, guests: true}, b.Context()
	var times latencies
	var hosts []*socketRacer
	for range races {
		response, err := http.Post(s.url+"api/races?game=frac", "", nil)
		if err != nil {
			b.Fatal(err)
		}
		var made struct{ Code string }
		json.NewDecoder(response.Body).Decode(&made)
		response.Body.Close()

		host, rival := joinBySocket(b, s.url, made.Code), joinBySocket(b, s.url, made.Code)
		hosts = append(hosts, host)
		go host.listen(b, rival, 2, &times)
		go rival.listen(b, host, 1, &times)
		go host.play(ctx)
		go rival.play(ctx)
		for watched := range 2 {
			spectator := joinBySocket(b, s.url, made.Code)
			go spectator.listen(b, nil, 0, nil)
			go func() {
				<-spectator.board
				spectator.say(ctx, race.Moves, "0 resign\n", "0")
				spectator.say(ctx, race.Watch, "", strconv.Itoa(watched+1))
			}()
		}
		for _, v := range c.add(2, func(int) string { return "race " + made.Code }, nil) {
			io.WriteString(v.keys, "Racer"+keyEnter)
		}
	}
	time.Sleep(time.Second) // the last racers are still giving their names
	for _, host := range hosts {
		host.say(ctx, race.Start, "")
	}
	time.Sleep(time.Duration(race.Countdown+1000) * time.Millisecond)
	for _, v := range c.visitors {
		keys := []string{keyUp, keyDown, keyLeft, keyRight, "x"}
		go every(ctx, 250*time.Millisecond, func() { io.WriteString(v.keys, keys[rand.IntN(len(keys))]) })
	}

	got := c.measure(10*time.Second, c.visitors, func() { times.take() })
	median, p99 := times.take()
	fmt.Printf("\n%d races: the server took %.2f cores and the clients %.2f; %.1f frames a second over SSH; a score reached the rival in %.1f ms, p99 %.1f\n",
		races, got.cores, got.clientCores, got.frameRate, median, p99)
	b.ReportMetric(got.cores, "cores")
	b.ReportMetric(p99, "p99-ms")
	b.ReportMetric(0, "ns/op")
}
