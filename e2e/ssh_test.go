package e2e

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	coloured = regexp.MustCompile(`\x1b\[[\d;]*;(3|4|9|10)\d[;m]`)
	nonASCII = regexp.MustCompile(`[^\x00-\x7f]`)
)

func TestEverythingWorksInASCIIWithoutColour(t *testing.T) {
	t.Parallel()
	s := serve(t)
	for _, id := range gameIDs(t) {
		term := s.ssh(plainTerminal, id)
		term.see(`\S`)
		term.send(keyEsc)
		term.see(`> Resume`)
		term.choose("How to play")
		term.see(`\[ Close \] \[ Next lesson \] \[ Manual \]`)
		term.send(keyRight, keyRight, keyEnter)
		term.see(`Manual: .* 0%`)
		term.send(strings.Repeat(" ", 200))
		term.see(`Manual: .* 100%`)
		term.send("q")
		term.see(`How to play`)
		term.send(keyEsc)
		term.see(`Back to the lobby`)
		term.send("q")
		term.see(`\(in progress\)`)
		if output := term.output(); coloured.MatchString(output) || nonASCII.MatchString(output) {
			t.Errorf("%s sent %q and %q", id, coloured.FindString(output), nonASCII.FindString(output))
		}
	}
}

func TestTheClientsEnvironmentDecidesAndTheVisitorOverrules(t *testing.T) {
	t.Parallel()
	// The server's own must not matter.
	term := serveWith(t, func(cmd *exec.Cmd) { cmd.Env = append(cmd.Environ(), "NO_COLOR=1") }).ssh(modernTerminal)
	term.see(`█(?s:.*)Q quit`)
	// Both colours are always set, for terminals with a light background.
	if both := regexp.MustCompile(`38;5;\d+;48;5;\d+m`); !both.MatchString(term.output()) {
		t.Error("there is no colour")
	}
	term.send("a")
	term.see(`######(?s:.*)Q quit`)
}

func TestTheWindowIsFollowed(t *testing.T) {
	t.Parallel()
	term := serve(t).ssh(modernTerminal, "quix")
	term.see(`SCORE`)
	term.resize(79, 24)
	term.see(`too small(?s:.*)79x24`)
	term.resize(120, 40)
	term.see(`(?m)^.{110,}(?s:.*)Paused`)
}

func TestLeavingRestoresTheTerminal(t *testing.T) {
	t.Parallel()
	term := serve(t).ssh(modernTerminal)
	term.see(`Q quit`)
	term.send("q")
	if status := term.exit(); status != 0 || term.emulator.IsAltScreen() || term.emulator.CursorHidden() {
		t.Errorf("status %d, after %q", status, term.output()[len(term.output())-60:])
	}
}

func TestCommandsWithoutATerminal(t *testing.T) {
	t.Parallel()
	s := serve(t)
	for _, c := range []struct {
		command string
		status  int
		want    string
	}{
		{"help", 0, "slow, normal or fast"},
		{"manual quix", 0, "Anthony C. Howe"},
		{"manual /etc/passwd", 2, `there is no manual or page "/etc/passwd"`},
		{"quix", 2, "ssh -t"},
		{"quix --set men=0", 2, "men must be 1 to 9"},
		{"sh -c id", 2, `unknown command "sh"`},
		{"\x1b[2J", 2, `unknown command "\x1b[2J"`},
	} {
		r := runCommand(t, s.sshCommand([]string{"-T"}, c.command), "")
		if all := r.stdout + r.stderr; r.status != c.status || !strings.Contains(all, c.want) || strings.Contains(all, "\x1b") {
			t.Errorf("%q: %+v, want status %d and %q", c.command, r, c.status, c.want)
		}
	}
	s.stop()
	if strings.Contains(s.log.String(), "\x1b") || !strings.Contains(s.log.String(), `command=... `) {
		t.Errorf("the log has what clients send:\n%q", &s.log)
	}
}

// newKey returns the options that make ssh use a new key.
func newKey(t *testing.T) []string {
	file := filepath.Join(t.TempDir(), "key")
	if r := runCommand(t, exec.Command("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", file), ""); r.status != 0 {
		t.Fatal(r.stderr)
	}
	return []string{"-o", "PubkeyAuthentication=yes", "-o", "IdentitiesOnly=yes", "-i", file}
}

func TestAnyoneGetsInWithoutBeingAsked(t *testing.T) {
	t.Parallel()
	s, batch := serve(t), []string{"-T", "-o", "BatchMode=yes"}
	for name, options := range map[string][]string{
		"any user with a key, in batch mode": append(newKey(t), batch...),
		"guest without one, in batch mode":   append(batch, "-l", "guest"),
		"any user without one":               {"-T", "-l", "whoever"},
	} {
		if r := runCommand(t, s.sshCommand(options, "help"), ""); r.status != 0 || r.stderr != "" {
			t.Errorf("%s: %+v", name, r)
		}
	}
}

func TestTheHostKeyIsMadeOnceInTheDataFolder(t *testing.T) {
	t.Parallel()
	data := filepath.Join(t.TempDir(), "new", "data")
	fingerprint := func() string {
		s := serve(t, "--data", data)
		defer s.stop()
		return regexp.MustCompile(`SHA256:[^)\s]+`).FindString(s.banner)
	}
	first := fingerprint()
	listed := runCommand(t, exec.Command("ssh-keygen", "-l", "-f", filepath.Join(data, "ssh_host_ed25519_key")), "")
	if first == "" || fingerprint() != first || !strings.Contains(listed.stdout, first) {
		t.Errorf("the first fingerprint was %q, and the file's is %+v", first, listed)
	}
}

func TestStoppingTellsThePlayers(t *testing.T) {
	t.Parallel()
	s := serve(t)
	term := s.ssh(modernTerminal, "quix")
	term.see(`SCORE`)
	if status := s.stop(); status != 0 {
		t.Errorf("status %d\n%s", status, &s.log)
	}
	term.exit()
	term.see(`the server is stopping`)
	if term.emulator.IsAltScreen() {
		t.Error("the terminal was not restored")
	}
}
