package e2e

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"os"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/sys/unix"

	"arcade/ssh/tui"
)

// roomy are the flags that let a whole crowd in from one address, and let it save its games.
var roomy = []string{"--max-connections", "5000", "--max-per-address", "5000", "--max-new-players", "100000", "--max-growth-mb", "1024"}

// A visitor is an SSH client that counts its frames and does not draw them, so
// as to leave the processors to the server.
type visitor struct {
	client  *gossh.Client
	session *gossh.Session
	keys    io.Writer
	frames  atomic.Int64
	bytes   atomic.Int64
	drawn   chan struct{} // gets a token for a frame
	gone    chan struct{}
}

const noKey = -1

// visit runs a command in a window, and returns once something is on the screen.
// Each identity but noKey has a key of its own, so the server stores its saves.
func (s *server) visit(identity int, command string, window tui.Size) (_ *visitor, err error) {
	signer, _ := gossh.NewSignerFromKey(ed25519.NewKeyFromSeed(fmt.Appendf(nil, "%032d", identity)))
	user := "player"
	if identity == noKey {
		user = "guest"
	}
	conn, err := net.Dial("tcp", "127.0.0.1:"+s.sshPort)
	if err != nil {
		return nil, err
	}
	defer time.AfterFunc(patience, func() { conn.Close() }).Stop()
	defer func() {
		if err != nil {
			conn.Close()
		}
	}()
	secured, channels, requests, err := gossh.NewClientConn(conn, "", &gossh.ClientConfig{
		User: user, Auth: []gossh.AuthMethod{gossh.PublicKeys(signer)}, HostKeyCallback: gossh.InsecureIgnoreHostKey(),
	})
	if err != nil {
		return nil, err
	}
	v := &visitor{client: gossh.NewClient(secured, channels, requests), drawn: make(chan struct{}, 1), gone: make(chan struct{})}
	v.session, err = v.client.NewSession()
	if err != nil {
		return nil, err
	}
	v.keys, _ = v.session.StdinPipe()
	v.session.Stdout = v
	if err = v.session.RequestPty("xterm-256color", window.Height, window.Width, nil); err == nil {
		err = v.session.Start(command)
	}
	if err != nil {
		return nil, err
	}
	go func() {
		v.session.Wait()
		close(v.gone)
	}()
	select {
	case <-v.drawn:
		return v, nil
	case <-v.gone:
		return nil, fmt.Errorf("%q ended without a screen", command)
	}
}

// Write takes a frame. Two that arrive together count as one.
func (v *visitor) Write(p []byte) (int, error) {
	v.frames.Add(1)
	v.bytes.Add(int64(len(p)))
	select {
	case v.drawn <- struct{}{}:
	default:
	}
	return len(p), nil
}

// every calls a function at an interval, from a random point in the first, until the context ends.
func every(ctx context.Context, interval time.Duration, f func()) {
	time.Sleep(rand.N(interval))
	for ticks := time.Tick(interval); ctx.Err() == nil; {
		f()
		select {
		case <-ctx.Done():
		case <-ticks:
		}
	}
}

// mash presses four keys a second, with which each game can be played. No run of
// them gets past a result card, so every ten seconds it presses Esc and then Enter.
// That begins the next game, or else opens the menu and resumes.
func (v *visitor) mash(ctx context.Context) {
	keys := []string{keyUp, keyDown, keyLeft, keyRight, keyUp, keyDown, keyLeft, keyRight, " ", keyEnter}
	const round = 40
	presses := rand.IntN(round)
	every(ctx, 250*time.Millisecond, func() {
		presses++
		switch presses % round {
		case 0:
			io.WriteString(v.keys, keyEsc)
		case 1:
			io.WriteString(v.keys, keyEnter)
		default:
			io.WriteString(v.keys, keys[rand.IntN(len(keys))])
		}
	})
}

// endlessQuix has no sparx, so a player who keeps to the edge lives for ever.
func endlessQuix(seed int) string { return "quix --set sparx=0 --seed " + strconv.Itoa(seed) }

// pace turns about on the edge twice a second.
func (v *visitor) pace(ctx context.Context) {
	presses := 0
	every(ctx, 500*time.Millisecond, func() { io.WriteString(v.keys, []string{"a", "d"}[presses%2]); presses++ })
}

// A crowd is the visitors of one server. They leave at the benchmark's end.
type crowd struct {
	b        *testing.B
	server   *server
	guests   bool     // they have no keys
	chaff    bool     // those who press keys send it
	window   tui.Size // or zero, for 80x24
	visitors []*visitor
}

// add lets n visitors in, a few at a time, and has each one behave in its way.
func (c *crowd) add(n int, command func(i int) string, behave func(*visitor, context.Context)) []*visitor {
	c.b.Helper()
	const atOnce = 4
	first, added := len(c.visitors), make([]*visitor, n)
	var arriving sync.WaitGroup
	for lane := range atOnce {
		arriving.Go(func() {
			for i := lane; i < n; i += atOnce {
				identity := first + i
				if c.guests {
					identity = noKey
				}
				v, err := c.server.visit(identity, command(first+i), cmp.Or(c.window, tui.Size{Width: 80, Height: 24}))
				if err != nil {
					c.b.Errorf("visitor %d: %v", first+i, err)
					return
				}
				added[i] = v
				c.b.Cleanup(func() { v.client.Close() })
				if behave != nil {
					go behave(v, c.b.Context())
				}
				if behave != nil && c.chaff {
					go v.chaff(c.b.Context())
				}
			}
		})
	}
	arriving.Wait()
	if c.b.Failed() {
		c.b.FailNow()
	}
	c.visitors = append(c.visitors, added...)
	return added
}

func frames(visitors []*visitor) (n int64) {
	for _, v := range visitors {
		n += v.frames.Load()
	}
	return n
}

// A stretch is what happened over some time.
type stretch struct {
	cores, clientCores float64 // CPU time over real time
	stolenCores        float64 // the same, of what a virtual machine's host kept from it
	frameRate          float64 // a second, for each of the visitors that were asked about
}

// measure lets arrivals settle, calls begin, and then watches for a time.
func (c *crowd) measure(length time.Duration, counted []*visitor, begin func()) stretch {
	c.b.Helper()
	time.Sleep(2 * time.Second)
	begin()
	pid := c.server.cmd.Process.Pid
	began, server, client, drawn := time.Now(), cpuTime(c.b, pid), cpuTime(c.b, os.Getpid()), frames(counted)
	stolen := stolenTime(c.b)
	time.Sleep(length)
	seconds := time.Since(began).Seconds()
	s := stretch{
		cores:       (cpuTime(c.b, pid) - server).Seconds() / seconds,
		clientCores: (cpuTime(c.b, os.Getpid()) - client).Seconds() / seconds,
		stolenCores: (stolenTime(c.b) - stolen).Seconds() / seconds,
		frameRate:   float64(frames(counted)-drawn) / seconds / float64(len(counted)),
	}
	for i, v := range c.visitors {
		select {
		case <-v.gone:
			c.b.Fatalf("visitor %d was dropped", i)
		default:
		}
	}
	return s
}

// cpuTime is a process's user and system time, from its CPU clock.
func cpuTime(b *testing.B, pid int) time.Duration {
	var used unix.Timespec
	if err := unix.ClockGettime(int32(^pid<<3|2), &used); err != nil { // the id that clock_getcpuclockid(3) gives
		b.Fatal(err)
	}
	return time.Duration(used.Nano())
}

// stolenTime is how long the processors have waited for a virtual machine's host.
func stolenTime(b *testing.B) time.Duration {
	const steal, tick = 8, 10 * time.Millisecond // see proc_stat(5)
	ticks, _ := strconv.Atoi(strings.Fields(readFile(b, "/proc/stat"))[steal])
	return time.Duration(ticks) * tick
}

// megabytes is the server's resident memory.
func (s *server) megabytes() float64 {
	pages, _ := strconv.Atoi(strings.Fields(readFile(s.t, "/proc", strconv.Itoa(s.cmd.Process.Pid), "statm"))[1])
	return float64(pages*os.Getpagesize()) / 1e6
}
