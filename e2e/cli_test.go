package e2e

import (
	"encoding/json"
	"image/png"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const twoCells = "../games/quix/testdata/two-cells.arcade"

func TestReplayPrintsHowTheGameStands(t *testing.T) {
	t.Parallel()
	var got struct {
		Game, Outcome, Hash string
		Score, Ms           int
		Stats               map[string]int
	}
	picture := filepath.Join(t.TempDir(), "last.png")
	if err := json.Unmarshal([]byte(arcade(t, "", "replay", "--png", picture, twoCells)), &got); err != nil {
		t.Fatal(err)
	}
	if got.Game != "quix" || got.Outcome != "playing" || got.Score != 10 || got.Ms != 900 || got.Stats["men"] != 5 || len(got.Hash) != 16 {
		t.Errorf("got %+v", got)
	}
	if _, err := png.Decode(strings.NewReader(readFile(t, picture))); err != nil {
		t.Error(err)
	}
	if screen := arcade(t, readFile(t, twoCells), "replay", "-", "--screen"); !regexp.MustCompile(`SCORE +10\n`).MatchString(screen) {
		t.Errorf("the screen is\n%s", screen)
	}
}

func TestDemoIsRepeatableAndKeepsItsLimit(t *testing.T) {
	t.Parallel()
	demo := arcade(t, "", "demo", "--seed", "7", "quix", "--set", "speed=slow", "--limit", "10s")
	if again := arcade(t, "", "demo", "quix", "--limit=10s", "--set=speed=slow", "--seed=7"); again != demo {
		t.Error("two demos of one seed differ")
	}
	if !strings.Contains(demo, "seed 7\nby autoplayer\n") || !strings.Contains(demo, "option speed slow\n") || !strings.HasSuffix(demo, "\n10000 end\n") {
		t.Errorf("the demo is\n%s", demo)
	}
}

func TestFailuresAndWrongUsageAreToldApart(t *testing.T) {
	t.Parallel()
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	for _, c := range []struct {
		line   string
		status int
		want   string
	}{
		{"dance", 2, `unknown command "dance"`},
		{"demo", 2, "takes one argument"},
		{"demo pong", 2, `unknown game "pong": try quix`},
		{"demo quix --fast", 2, "unknown flag"},
		{"demo quix --set men=10", 2, "men must be 1 to 9"},
		{"demo quix --set men", 2, "NAME=VALUE"},
		{"demo quix --seed -1", 2, "seed must be 0 to 4294967295"},
		{"build --base-url example.org", 2, "https://"},
		{"serve --http off --ssh off", 2, "nothing to serve"},
		{"replay -", 1, `standard input: line 8: unknown move "fly"`},
		{"replay nothing.arcade", 1, "nothing.arcade"},
		{"play quix --data " + t.TempDir(), 1, "needs a terminal"},
		{"build --content nowhere", 1, "nowhere is not a folder"},
		{"serve --ssh off --public " + t.TempDir(), 1, "run arcade build"},
		{"serve --ssh off --data " + t.TempDir() + " --public " + plainSite(t) + " --http " + taken.Addr().String(), 1, "choose another address with --http"},
		{"serve --http off --data " + os.DevNull + "/data", 1, "choose a writable folder with --data"},
	} {
		r := runCommand(t, exec.Command(binary(t), strings.Fields(c.line)...), calmQuix+"\n0 fly\n")
		if r.status != c.status || !strings.Contains(r.stderr, c.want) || r.stdout != "" {
			t.Errorf("arcade %s: %+v, want status %d and %q", c.line, r, c.status, c.want)
		}
	}
}

func TestEveryCommandHasHelpWithAnExample(t *testing.T) {
	t.Parallel()
	var check func(path ...string)
	check = func(path ...string) {
		help := arcade(t, "", append(path, "--help")...)
		if !strings.Contains(help, "Examples:") {
			t.Errorf("arcade %v has no example", path)
		}
		_, commands, _ := strings.Cut(help, "Available Commands:\n")
		commands, _, _ = strings.Cut(commands, "\n\n")
		for line := range strings.Lines(commands) {
			if name := strings.Fields(line)[0]; name != "help" && name != "completion" {
				check(append(path[:len(path):len(path)], name)...)
			}
		}
	}
	check()
}

func TestLocalPlayResumesItsSave(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	term := newTerminal(t, exec.Command(binary(t), "play", "quix", "--seed", "42", "--set", "sparx=0", "--data", data), modernTerminal)
	term.see(`SCORE +0`)
	term.send(keyLeft)
	term.see(`(?m)^ +@ \+`)
	term.resize(60, 20)
	term.see(`too small`)
	term.send("\x03")
	if status := term.exit(); status != 0 {
		t.Errorf("status %d", status)
	}

	term = newTerminal(t, exec.Command(binary(t), "play", "quix", "--data", data), modernTerminal)
	term.see(`(?ms)^ +@ \+.*Paused`)
}
