package e2e

import (
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"

	"arcade/internal/poll"
)

// What a terminal sends for some keys.
const (
	keyUp    = "\x1b[A"
	keyDown  = "\x1b[B"
	keyRight = "\x1b[C"
	keyLeft  = "\x1b[D"
	keyEnter = "\r"
	keyEsc   = "\x1b"

	keyUnused = "\x1b[24~" // F12
)

// The environments of two kinds of terminal.
var (
	modernTerminal = []string{"TERM=xterm-256color", "LANG=en_GB.UTF-8"}
	plainTerminal  = []string{"TERM=vt100", "LANG=C"}
)

// A terminal is an emulator, usually of 80x24, with a program running in it.
type terminal struct {
	t       testing.TB
	cmd     *exec.Cmd
	pty     *os.File
	changed chan struct{}
	ended   chan struct{}
	lastKey string

	mu       sync.Mutex
	emulator *vt.Emulator
	raw      []byte // all that the program has written
}

func newTerminal(t testing.TB, cmd *exec.Cmd, env []string) *terminal {
	t.Helper()
	return newWindow(t, cmd, env, 80, 24)
}

func newWindow(t testing.TB, cmd *exec.Cmd, env []string, width, height int) *terminal {
	t.Helper()
	cmd.Env = append([]string{"PATH=" + os.Getenv("PATH"), "HOME=" + t.TempDir()}, env...)
	file, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)})
	if err != nil {
		t.Fatal(err)
	}
	term := &terminal{t: t, cmd: cmd, pty: file, emulator: vt.NewEmulator(width, height), changed: make(chan struct{}, 1), ended: make(chan struct{})}
	go io.Copy(file, term.emulator) // it blocks unless its replies are read
	go func() {
		io.Copy(term, file)
		cmd.Wait()
		close(term.ended)
	}()
	t.Cleanup(func() {
		cmd.Process.Kill()
		<-term.ended
		file.Close()
	})
	return term
}

func (term *terminal) Write(p []byte) (int, error) {
	term.mu.Lock()
	defer term.mu.Unlock()
	term.raw = append(term.raw, p...)
	select {
	case term.changed <- struct{}{}:
	default:
	}
	return term.emulator.Write(p)
}

// sshCommand is OpenSSH's client with no key, agent or configuration. The
// arguments are what follows the host.
func (s *server) sshCommand(options []string, args ...string) *exec.Cmd {
	s.t.Helper()
	if _, err := exec.LookPath("ssh"); err != nil {
		s.t.Fatal("there is no ssh: run make test, which installs it or says how to")
	}
	return exec.Command("ssh", slices.Concat(options, []string{
		"-F", os.DevNull, "-p", s.sshPort, "-o", "StrictHostKeyChecking=no", "-o", "UserKnownHostsFile=" + os.DevNull, "-o", "LogLevel=ERROR",
		"-o", "IdentityAgent=none", "-o", "PubkeyAuthentication=no", "-o", "SendEnv=LANG NO_COLOR", "--", "127.0.0.1",
	}, args)...)
}

// ssh connects in a terminal, as ssh -t does.
func (s *server) ssh(env []string, args ...string) *terminal {
	s.t.Helper()
	return newTerminal(s.t, s.sshCommand([]string{"-t"}, args...), env)
}

// send types as a person who reads the screen does. It waits while that is
// inactive, and sets a key apart from the same one before it, which might be
// taken for a held key's repeat.
func (term *terminal) send(keys ...string) {
	term.t.Helper()
	if !poll.Until(patience, func() bool { return !strings.Contains(term.screen(), "... one moment") }) {
		term.t.Fatalf("the screen stays inactive:\n%s", term.screen())
	}
	var typed string
	for _, key := range keys {
		if key == term.lastKey && len(key) == 1 && key != keyEsc {
			typed += keyUnused
		}
		typed, term.lastKey = typed+key, key
	}
	if _, err := term.pty.WriteString(typed); err != nil {
		term.t.Fatal(err)
	}
}

func (term *terminal) resize(width, height int) {
	term.t.Helper()
	term.mu.Lock()
	term.emulator.Resize(width, height)
	term.mu.Unlock()
	if err := pty.Setsize(term.pty, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}); err != nil {
		term.t.Fatal(err)
	}
}

func (term *terminal) screen() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.emulator.String()
}

func (term *terminal) output() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return string(term.raw)
}

// see waits for the screen to match a regular expression, and returns the submatches.
func (term *terminal) see(pattern string) []string {
	term.t.Helper()
	re, deadline := regexp.MustCompile(pattern), time.After(patience)
	for ended := false; ; {
		if match := re.FindStringSubmatch(term.screen()); match != nil {
			return match
		}
		if ended {
			term.t.Fatalf("the screen never matched %q:\n%s", pattern, term.screen())
		}
		select {
		case <-term.changed:
		case <-term.ended:
			ended = true
		case <-deadline:
			ended = true
		}
	}
}

// exit waits for the program to end, and returns its status.
func (term *terminal) exit() int {
	term.t.Helper()
	select {
	case <-term.ended:
	case <-time.After(patience):
		term.t.Fatalf("the program never ended:\n%s", term.screen())
	}
	return term.cmd.ProcessState.ExitCode()
}
