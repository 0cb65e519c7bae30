package ssh

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"regexp"
	"runtime/pprof"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	gossh "golang.org/x/crypto/ssh"

	"arcade/internal/game"
	"arcade/internal/manual"
	"arcade/internal/poll"
	"arcade/internal/server"
	"arcade/internal/server/limits"
	"arcade/internal/server/store"
)

// patience is how long anything is waited for. Only a failure takes that long.
const patience = 20 * time.Second

// A transcript is a buffer that is read while it is written.
type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (s *transcript) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.Write(p)
}

func (s *transcript) String() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.String()
}

// A testServer is a server on a loopback port. Every test of one also checks, at its
// end, that no goroutine has outlived its connection.
type testServer struct {
	t      *testing.T
	addr   string
	log    transcript
	arcade *server.Server
	stop   func() // returns when Serve does
}

func startServer(t *testing.T, adjust ...func(*Config)) *testServer {
	t.Helper()
	return startServerWith(t, func(*server.Server) {}, adjust...)
}

// startServerWith prepares the world first, since its settings may not change while it is being served.
func startServerWith(t *testing.T, prepare func(*server.Server), adjust ...func(*Config)) *testServer {
	t.Helper()
	v := &testServer{t: t}
	config := Config{
		Games: []*game.Game{probeGame}, DataDir: t.TempDir(), Limits: DefaultLimits, Log: slog.New(slog.NewTextHandler(&v.log, nil)),
		Manuals: func() []manual.Text {
			return []manual.Text{{Game: "probe", Title: "Probe", Markdown: "- a bullet\n- a [link](https://example.org/) — and a dash\n"}}
		},
	}
	for _, change := range adjust {
		change(&config)
	}
	db, err := store.Open(t.Context(), config.DataDir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	config.Arcade = server.New(config.Games, db, limits.Defaults, config.Log)
	prepare(config.Arcade)
	server, err := NewServer(config)
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	v.addr = listener.Addr().String()

	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error)
	v.arcade = config.Arcade
	var upkeep sync.WaitGroup // which uses the database
	upkeep.Go(func() { config.Arcade.Run(ctx) })
	// A goroutine passes its labels on to those that it starts.
	go pprof.Do(ctx, pprof.Labels("server", v.addr), func(ctx context.Context) { served <- server.Serve(ctx, listener) })
	v.stop = sync.OnceFunc(func() {
		cancel()
		upkeep.Wait()
		if err := <-served; err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(func() {
		v.awaitNone("")
		v.stop()
	})
	return v
}

// goroutines returns the stacks, with some text in them, of those that serve connections.
func (v *testServer) goroutines(text string) (stacks []string) {
	var profile strings.Builder
	pprof.Lookup("goroutine").WriteTo(&profile, 1)
	for stack := range strings.SplitSeq(profile.String(), "\n\n") {
		if strings.Contains(stack, `"`+v.addr+`"`) && strings.Contains(stack, text) && !strings.Contains(stack, "(*Server).Serve") {
			stacks = append(stacks, stack)
		}
	}
	return stacks
}

func (v *testServer) awaitNone(text string) {
	v.t.Helper()
	if !poll.Until(patience, func() bool { return v.goroutines(text) == nil }) {
		v.t.Errorf("these goroutines are left:\n%s", strings.Join(v.goroutines(text), "\n\n"))
	}
}

func (v *testServer) logged(pattern string) {
	v.t.Helper()
	if re := regexp.MustCompile(pattern); !poll.Until(patience, func() bool { return re.MatchString(v.log.String()) }) {
		v.t.Fatalf("the log never matched %q:\n%s", pattern, &v.log)
	}
}

func newSigner(t *testing.T) gossh.Signer {
	_, key, _ := ed25519.GenerateKey(nil)
	signer, err := gossh.NewSignerFromKey(key)
	if err != nil {
		t.Fatal(err)
	}
	return signer
}

// A connection is one client's.
type connection struct {
	t *testing.T
	*gossh.Client
}

func (v *testServer) dial(user string, auth ...gossh.AuthMethod) (connection, error) {
	conn, err := gossh.Dial("tcp", v.addr, &gossh.ClientConfig{User: user, Auth: auth, HostKeyCallback: gossh.InsecureIgnoreHostKey()})
	if err == nil {
		v.t.Cleanup(func() { conn.Close() })
	}
	return connection{v.t, conn}, err
}

func (v *testServer) as(user string, auth ...gossh.AuthMethod) connection {
	v.t.Helper()
	c, err := v.dial(user, auth...)
	if err != nil {
		v.t.Fatal(err)
	}
	return c
}

func (v *testServer) guest() connection { return v.as("guest") }

func (c connection) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c connection) channel() *gossh.Session {
	c.t.Helper()
	session, err := c.NewSession()
	c.must(err)
	return session
}

// ask runs a command without a terminal, and returns all that it printed.
func (c connection) ask(command string) (output string, status int) {
	c.t.Helper()
	text, err := c.channel().CombinedOutput(command)
	return string(text), statusOf(err)
}

// statusOf is -1 for a command that ended without one.
func statusOf(err error) int {
	if exit := new(gossh.ExitError); errors.As(err, &exit) {
		return exit.ExitStatus()
	} else if err != nil {
		return -1
	}
	return 0
}

// await returns the result of a call that the server should soon end.
func await(t *testing.T, wait func() error) error {
	t.Helper()
	ended := make(chan error, 1)
	go func() { ended <- wait() }()
	select {
	case err := <-ended:
		return err
	case <-time.After(patience):
		t.Fatal("the server never ended it")
		return nil
	}
}

// A terminal is a channel with an emulator at its end.
type terminal struct {
	connection
	*gossh.Session
	keys        io.WriteCloser
	raw, stderr transcript

	mu       sync.Mutex
	emulator *vt.Emulator
}

// openTerminal asks for a terminal of some size. The environment may name its TERM.
func (c connection) openTerminal(width, height int, env ...string) *terminal {
	c.t.Helper()
	s, term := &terminal{connection: c, Session: c.channel(), emulator: vt.NewEmulator(300, 100)}, "xterm-256color"
	for _, variable := range env {
		if name, value, _ := strings.Cut(variable, "="); name == "TERM" {
			term = value
		} else {
			c.must(s.Setenv(name, value))
		}
	}
	c.must(s.RequestPty(term, height, width, nil))
	s.keys, _ = s.StdinPipe()
	s.Stdout, s.Stderr = s, &s.stderr
	return s
}

func (s *terminal) start(command string) *terminal {
	s.t.Helper()
	s.must(s.Start(command))
	return s
}

// play starts the probe at 80x24, and waits for its first screen.
func (c connection) play(options ...string) *terminal {
	c.t.Helper()
	command := "probe"
	for _, option := range options {
		command += " --set " + option
	}
	s := c.openTerminal(80, 24).start(command)
	s.see(`moves 0`)
	return s
}

// Write would block on a query, since nothing reads the emulator's replies. The
// arcade sends none.
func (s *terminal) Write(p []byte) (int, error) {
	s.raw.Write(p)
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.emulator.Write(p)
}

func (s *terminal) send(keys string) {
	s.t.Helper()
	_, err := io.WriteString(s.keys, keys)
	s.must(err)
}

func (s *terminal) screen() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.emulator.String()
}

// see waits for the screen to match a regular expression, and returns the submatches.
func (s *terminal) see(pattern string) (match []string) {
	s.t.Helper()
	if re := regexp.MustCompile(pattern); !poll.Until(patience, func() bool { match = re.FindStringSubmatch(s.screen()); return match != nil }) {
		s.t.Fatalf("the screen never matched %q:\n%s\n%s", pattern, strings.TrimSpace(s.screen()), &s.stderr)
	}
	return match
}

// seeSteps waits for the game to run on.
func (s *terminal) seeSteps(n int) {
	s.t.Helper()
	steps := func() (steps int) {
		fmt.Sscan(s.see(`steps (\d+)\.`)[1], &steps)
		return steps
	}
	if from := steps(); !poll.Until(patience, func() bool { return steps() >= from+n }) {
		s.t.Fatalf("the game has stopped:\n%s", strings.TrimSpace(s.screen()))
	}
}

// ends waits for the visit's end, and checks how it ended and that the terminal is as it was.
func (s *terminal) ends(status int, message string) {
	s.t.Helper()
	if got := statusOf(await(s.t, s.Session.Wait)); got != status || !strings.Contains(s.stderr.String(), message) {
		s.t.Errorf("status %d and %q, want %d and %q", got, &s.stderr, status, message)
	}
	raw := s.raw.String()
	if s.emulator.IsAltScreen() || s.emulator.CursorHidden() ||
		strings.LastIndex(raw, "[?1003h") > strings.LastIndex(raw, "[?1003l") || // the mouse
		strings.LastIndex(raw, "[?7l") > strings.LastIndex(raw, "[?7h") { // wrapping
		s.t.Errorf("the terminal was left after %q", raw[max(len(raw)-80, 0):])
	}
}
