package e2e

import (
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// completions returns what a shell is offered at the end of a line.
func completions(t *testing.T, line string) (words []string) {
	offered := arcade(t, "", append([]string{"__completeNoDesc"}, strings.Split(line, " ")...)...)
	words = strings.Fields(offered)
	return words[:len(words)-1] // the last is an instruction to the shell
}

func TestTheShellCompletesGamesAndOptions(t *testing.T) {
	t.Parallel()
	for _, line := range []string{"play ", "demo "} {
		if got := completions(t, line); !slices.Equal(slices.Sorted(slices.Values(got)), gameIDs(t)) {
			t.Errorf("%q: %v", line, got)
		}
	}
	for line, want := range map[string]string{
		"play q":                   "quix",
		"play quix ":               "",
		"play quix --set ":         "men= qixes= sparx= speed=",
		"demo quix --set sp":       "sparx= speed=",
		"demo quix --set speed=":   "speed=slow speed=normal speed=fast",
		"demo quix --set=speed=f":  "speed=fast",
		"demo quix --set men=":     "men=5",
		"demo --set ":              "",
		"demo pong --set ":         "",
		"demo quix --set nothing=": "",
	} {
		if got := strings.Join(completions(t, line), " "); got != want {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
	}
}

func TestEveryServeFlagHasAVariableAndIsDocumented(t *testing.T) {
	t.Parallel()
	guide := readFile(t, "../docs/hosting.md")
	flags := regexp.MustCompile(`(?m)^ +--([a-z-]+).*$`).FindAllStringSubmatch(arcade(t, "", "serve", "--help"), -1)
	for _, flag := range flags {
		variable := "ARCADE_" + strings.ToUpper(strings.ReplaceAll(flag[1], "-", "_"))
		if !strings.Contains(flag[0], "[$"+variable+"]") {
			t.Errorf("the help has no %s: %s", variable, flag[0])
		}
		if !regexp.MustCompile("(?m)^\\| `--" + flag[1] + "[ `].*`" + variable + "`").MatchString(guide) {
			t.Errorf("docs/hosting.md has no row for --%s", flag[1])
		}
	}
	if rows := strings.Count(guide, "\n| `--"); rows != len(flags) {
		t.Errorf("docs/hosting.md lists %d flags, and the help %d", rows, len(flags))
	}
}

func TestAFlagOverrulesItsVariable(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ env, flags, want string }{
		{"ARCADE_HTTP=off ARCADE_SSH=off", "", "nothing to serve"},
		{"ARCADE_HTTP=127.0.0.1:0 ARCADE_SSH=off", "--http off", "nothing to serve"},
		{"ARCADE_IDLE_TIMEOUT=soon", "--http off --ssh off", `ARCADE_IDLE_TIMEOUT: invalid argument "soon"`},
		{"ARCADE_IDLE_TIMEOUT=soon", "--http off --ssh off --idle-timeout 1m", "nothing to serve"},
		{"ARCADE_IDLE_TIMEOUT=", "--http off --ssh off", "nothing to serve"},
	} {
		cmd := exec.Command(binary(t), strings.Fields("serve "+c.flags)...)
		cmd.Dir, cmd.Env = t.TempDir(), strings.Fields(c.env)
		if r := runCommand(t, cmd, ""); r.status != 2 || !strings.Contains(r.stderr, c.want) {
			t.Errorf("%+v: %+v", c, r)
		}
	}
}
