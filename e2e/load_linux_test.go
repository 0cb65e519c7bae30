package e2e

import (
	"context"
	"flag"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"arcade/internal/poll"
	"arcade/ssh/tui"
)

// These benchmarks run for set times, whatever -benchtime says, and print tables of their own.
var (
	players    = flag.Int("players", 400, "the size of the crowd in the SSH benchmarks")
	soakLength = flag.Duration("soak", 10*time.Minute, "how long BenchmarkSoak runs")
)

var stockServer = shared("stock", func(path string) *exec.Cmd { return exec.Command("go", "build", "-o", path, "./testdata/stock") })

// BenchmarkSSHBesideTheStockRenderer has the same Quix players, with the same
// seeds and keys, on the arcade and then on bubbletea's own renderer. The
// ratio includes saving, which the baseline does not do; guests are shown apart.
// It is the median of five rounds, since waking a process costs more at one time than another.
func BenchmarkSSHBesideTheStockRenderer(b *testing.B) {
	n := *players / 4 // few enough for the stock renderer to keep up
	cost := func(s *server, guests bool) (msPerSecond, frameRate float64) {
		defer s.cmd.Process.Kill()
		c := crowd{b: b, server: s, guests: guests}
		got := c.measure(5*time.Second, c.add(n, endlessQuix, (*visitor).pace), func() {})
		return got.cores * 1000 / float64(n), got.frameRate
	}

	fmt.Printf("\nSSH CPU for one of %d players of Quix, in ms for a second of play (and frames a second):\n", n)
	fmt.Println("    with saves        arcade         stock  ratio")
	var ratios []float64
	for range 5 {
		saving, savingRate := cost(serve(b, roomy...), false)
		ours, ourRate := cost(serve(b, roomy...), true)
		baseline := &server{t: b, cmd: exec.Command(stockServer(b), filepath.Join(b.TempDir(), "key"))}
		baseline.start()
		stock, stockRate := cost(baseline, true)
		if stockRate < savingRate/2 {
			b.Fatalf("the baseline drew %.1f frames a second and the arcade %.1f, so they cannot be compared", stockRate, savingRate)
		}
		ratios = append(ratios, saving/stock)
		fmt.Printf("  %6.2f (%.1f)  %6.2f (%.1f)  %6.2f (%.1f)  %.3f\n", saving, savingRate, ours, ourRate, stock, stockRate, saving/stock)
	}
	b.ReportMetric(median(ratios), "of-stock-CPU")
	b.ReportMetric(0, "ns/op")
}

// The metronome is Quix at its fastest, where an idle player gets a frame for each step.
const (
	metronome     = "quix --set speed=fast --set qixes=9 --set sparx=0"
	metronomeRate = 25 // steps a second
)

// latencies are the times from a key to its frame.
type latencies struct {
	mu    sync.Mutex
	times []time.Duration
}

// probe moves the cursor of Mah Jongg, which always changes the screen.
func (l *latencies) probe(v *visitor, ctx context.Context) {
	every(ctx, 100*time.Millisecond, func() {
		select {
		case <-v.drawn: // the clock's
		default:
		}
		began := time.Now()
		io.WriteString(v.keys, keyRight)
		select {
		case <-v.drawn:
			l.mu.Lock()
			defer l.mu.Unlock()
			l.times = append(l.times, time.Since(began))
		case <-ctx.Done():
		}
	})
}

// take returns the median and the 99th percentile, in milliseconds, since it was last called.
func (l *latencies) take() (median, p99 float64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	times := l.times
	l.times = nil
	if times == nil {
		return math.NaN(), math.NaN()
	}
	slices.Sort(times)
	return times[len(times)/2].Seconds() * 1000, times[len(times)*99/100].Seconds() * 1000
}

// capacityP99 is the slowest key-to-screen time, in milliseconds, at which a server still holds its players.
const capacityP99 = 20

// BenchmarkSSHLoad finds how many players one core holds. The server is pinned to one
// core and its clients to another. It begins with three quarters of the crowd, and adds a
// quarter at a time until the server falls behind or has one and a half times the crowd.
//
// The players are spread over the games, and all who press keys send keystroke chaff.
// Some are instruments: metronomes show whether every step is drawn, and players of Mah Jongg time their keys.
func BenchmarkSSHLoad(b *testing.B) {
	const instruments = 10
	ids, c := gameIDs(b), crowd{b: b, server: servePinned(b, roomy...), chaff: true}
	empty := c.server.megabytes()
	metronomes := c.add(instruments, func(int) string { return metronome }, nil)
	var keys latencies
	if slices.Contains(ids, "mahjongg") {
		c.add(instruments, func(int) string { return "mahjongg" }, keys.probe)
	}

	fmt.Printf("\nSSH load, of %v, with the server on one core and the clients on another:\n", ids)
	fmt.Println("  players  server cores  client cores  stolen cores  MB each  steps drawn  key to screen: median, p99")
	sound := 0
	for quarters := 3; quarters <= 6; quarters++ {
		n := *players * quarters / 4
		c.add(max(n-len(c.visitors), 0), func(i int) string { return ids[i%len(ids)] }, (*visitor).mash)
		got := c.measure(30*time.Second, metronomes, func() { keys.take() })
		median, p99 := keys.take()
		each, drawn := (c.server.megabytes()-empty)/float64(len(c.visitors)), 100*got.frameRate/metronomeRate
		fmt.Printf("  %7d  %12.2f  %12.2f  %12.2f  %7.2f  %10.1f%%  %18.1f, %.1f ms\n", len(c.visitors), got.cores, got.clientCores, got.stolenCores, each, drawn, median, p99)
		if drawn < 95 || p99 > capacityP99 {
			break
		}
		sound = len(c.visitors)
	}
	b.ReportMetric(float64(sound), "players/core")
	b.ReportMetric(0, "ns/op")
}

// BenchmarkSSHBytes counts what is sent to players who press four keys a second,
// in 256 colours, from after their first screen.
func BenchmarkSSHBytes(b *testing.B) {
	const each, length = 4, 10 * time.Second
	c, groups := crowd{b: b, server: serve(b, roomy...), guests: true}, map[string][]*visitor{}
	add := func(id string) {
		command := func(seed int) string { return fmt.Sprint(id, " --seed ", seed+1) }
		groups[fmt.Sprintf("%s-%dx%d", id, c.window.Width, c.window.Height)] = c.add(each, command, (*visitor).mash)
	}
	c.window = tui.Size{Width: 80, Height: 24}
	add("quix")
	c.window = tui.Size{Width: 200, Height: 55}
	for _, id := range gameIDs(b) {
		add(id)
	}
	c.measure(length, c.visitors, func() {
		for _, v := range c.visitors {
			v.bytes.Store(0)
		}
	})
	for name, visitors := range groups {
		var most int64
		for _, v := range visitors {
			most = max(most, v.bytes.Load())
		}
		b.ReportMetric(float64(most)/1000/length.Seconds(), "kB/s-"+name)
	}
	b.ReportMetric(0, "ns/op")
}

// BenchmarkSSHIdle has half its visitors in the lobby and half in paused games.
func BenchmarkSSHIdle(b *testing.B) {
	ids, c := gameIDs(b), crowd{b: b, server: serve(b, roomy...)}
	empty := c.server.megabytes()
	c.add(*players/2, func(int) string { return "" }, nil)
	c.add(*players/2, func(i int) string { return ids[i%len(ids)] }, func(v *visitor, _ context.Context) { io.WriteString(v.keys, keyEsc) })
	time.Sleep(tui.DemoTime) // until the lobby's demos have stopped
	got := c.measure(5*time.Second, c.visitors, func() {})
	fmt.Printf("\n%d idle visitors take %.2f%% of one core, and %.2f MB each.\n", len(c.visitors), 100*got.cores, (c.server.megabytes()-empty)/float64(len(c.visitors)))
	b.ReportMetric(100*got.cores, "%core")
	b.ReportMetric(0, "ns/op")
}

// BenchmarkSoak keeps a server full of people who come, play for a while and
// leave in every way. It fails if they leave memory, or descriptors, behind.
func BenchmarkSoak(b *testing.B) {
	const periods = 10
	ids, s := gameIDs(b), serve(b, roomy...)
	descriptors := func() int {
		open, _ := os.ReadDir(fmt.Sprintf("/proc/%d/fd", s.cmd.Process.Pid))
		return len(open)
	}
	farewells := []func(*visitor){
		func(v *visitor) { io.WriteString(v.keys, "\x03"+keyUp+keyUp); <-v.gone },
		func(v *visitor) { v.session.Close() },
		func(*visitor) {},
	}

	ctx, stop := context.WithCancel(b.Context())
	var seats sync.WaitGroup
	defer seats.Wait()
	defer stop()
	var visits atomic.Int64
	longestStay, before := *soakLength/periods, descriptors()
	for seat := range *players {
		seats.Go(func() {
			time.Sleep(rand.N(longestStay / 4))
			for ctx.Err() == nil {
				identity := seat + *players*rand.IntN(20) // some have been here before
				v, err := s.visit(identity, ids[rand.IntN(len(ids))], tui.Size{})
				if err != nil {
					b.Error(err)
					return
				}
				stay, leave := context.WithTimeout(ctx, rand.N(longestStay))
				v.mash(stay)
				leave()
				hangUp := time.AfterFunc(patience, func() { v.client.Close() })
				farewells[rand.IntN(len(farewells))](v)
				hangUp.Reset(0)
				visits.Add(1)
			}
		})
	}

	fmt.Printf("\nSoak, with %d players at a time:\n    after  visits  resident MB (mean)\n", *players)
	var memory [periods]float64
	for period := range periods {
		const samples = 20
		for range samples {
			time.Sleep(*soakLength / periods / samples)
			memory[period] += s.megabytes() / samples
		}
		fmt.Printf("  %7v  %6d  %11.1f\n", *soakLength/periods*time.Duration(period+1), visits.Load(), memory[period])
	}
	stop()
	seats.Wait()

	// The first three periods are for the heap to find its size.
	growth := 100 * ((memory[7]+memory[8]+memory[9])/(memory[3]+memory[4]+memory[5]) - 1)
	if growth > 10 {
		b.Errorf("memory is not flat: it grew by %.1f%%", growth)
	}
	const databases = 20 // what a pool of connections to it may keep open
	if !poll.Until(patience, func() bool { return descriptors() <= before+databases }) {
		b.Errorf("the server has %d open files, and began with %d", descriptors(), before)
	}
	b.ReportMetric(growth, "%growth")
	b.ReportMetric(0, "ns/op")
}
