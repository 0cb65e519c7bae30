package e2e

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// patience is how long anything is waited for. Only a failure takes that long.
const patience = 60 * time.Second

// scratch holds what the tests share: the command and the sites that it built.
var scratch string

func TestMain(m *testing.M) {
	var err error
	scratch, err = os.MkdirTemp("", "arcade-e2e-")
	if err != nil {
		panic(err)
	}
	code := m.Run()
	os.RemoveAll(scratch)
	os.Exit(code)
}

// shared returns a function that makes a file or folder once, for all the tests.
func shared(name string, command func(path string) *exec.Cmd) func(testing.TB) string {
	once := sync.OnceValues(func() (string, error) {
		path := filepath.Join(scratch, name)
		if output, err := command(path).CombinedOutput(); err != nil {
			return "", fmt.Errorf("making %s: %w\n%s", name, err, output)
		}
		return path, nil
	})
	return func(t testing.TB) string {
		t.Helper()
		path, err := once()
		if err != nil {
			t.Fatal(err)
		}
		return path
	}
}

var (
	// It links faster with nothing for a debugger, and a panic still gives its lines.
	binary = shared("arcade", func(path string) *exec.Cmd {
		return exec.Command("go", "build", "-ldflags=-s -w", "-o", path, "../cmd/arcade")
	})

	// Compressing a changed module takes longer than all the rest of a build, so
	// only the tests of size ask for compressedSite.
	plainSite      = sharedSite("plain", "--compress=false")
	compressedSite = sharedSite("compressed", "--compress=true")
)

func sharedSite(name, flag string) func(testing.TB) string {
	site := shared(name, func(path string) *exec.Cmd {
		return exec.Command(filepath.Join(scratch, "arcade"), "build", "--content", "../content", "--out", path, flag)
	})
	return func(t testing.TB) string {
		t.Helper()
		binary(t)
		return site(t)
	}
}

// A result is what a command printed, and its exit status.
type result struct {
	stdout, stderr string
	status         int
}

func runCommand(t testing.TB, cmd *exec.Cmd, stdin string) result {
	t.Helper()
	var stdout, stderr bytes.Buffer
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &stdout, &stderr
	if err := cmd.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		t.Fatal(err)
	}
	return result{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

// arcade runs the command, which must succeed, and returns its output.
func arcade(t testing.TB, stdin string, args ...string) string {
	t.Helper()
	r := runCommand(t, exec.Command(binary(t), args...), stdin)
	if r.status != 0 {
		t.Fatalf("arcade %v: status %d\n%s", args, r.status, r.stderr)
	}
	return r.stdout
}

// A server is `arcade serve` on loopback ports of its own.
type server struct {
	t       testing.TB
	cmd     *exec.Cmd
	url     string // of the site
	sshPort string
	banner  string // what it printed on starting
	log     bytes.Buffer
}

// serve starts a server for the length of the test. Later flags overrule its own.
func serve(t testing.TB, flags ...string) *server {
	t.Helper()
	return serveWith(t, func(*exec.Cmd) {}, flags...)
}

func serveWith(t testing.TB, prepare func(*exec.Cmd), flags ...string) *server {
	t.Helper()
	args := []string{"serve", "--http", "127.0.0.1:0", "--ssh", "127.0.0.1:0", "--public", plainSite(t), "--data", t.TempDir()}
	s := &server{t: t, cmd: exec.Command(binary(t), append(args, flags...)...)}
	prepare(s.cmd)
	s.start()
	return s
}

// start returns once the server has printed both of its addresses.
func (s *server) start() {
	t := s.t
	t.Helper()
	s.cmd.Stderr = &s.log
	stdout, err := s.cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := s.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.stop() })
	addresses := regexp.MustCompile(`(?s)(http://\S+).*ssh -p (\d+)`)
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		s.banner += lines.Text() + "\n"
		if match := addresses.FindStringSubmatch(s.banner); match != nil {
			s.url, s.sshPort = match[1], match[2]
			return
		}
	}
	s.stop()
	t.Fatalf("the server printed no addresses:\n%s%s", s.banner, &s.log)
}

// stop sends SIGTERM, and returns the exit status. The log can be read after it.
func (s *server) stop() int {
	if s.cmd.ProcessState == nil {
		s.cmd.Process.Signal(syscall.SIGTERM)
		defer time.AfterFunc(patience, func() { s.cmd.Process.Kill() }).Stop()
		s.cmd.Wait()
	}
	return s.cmd.ProcessState.ExitCode()
}
