package main

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"
)

// mahjonggRun runs a command line, and returns its output, errors and status.
func mahjonggRun(t *testing.T, stdin string, args ...string) (stdout, stderr string, status int) {
	var out, errs bytes.Buffer
	status = run(t.Context(), args, strings.NewReader(stdin), &out, &errs)
	return out.String(), errs.String(), status
}

func TestWrongMahJonggUsageIsNamed(t *testing.T) {
	for line, want := range map[string]string{
		"mahjongg deal 65536":                "0 to 65535",
		"mahjongg solve 1 9-3":               `"9-3"`,
		"mahjongg solve 1 --effort 0":        "--effort",
		"mahjongg shuffle":                   "shuffle",
		"statgen x -e -b":                    "choose one",
		"statgen -b":                         "file's name",
		"play mahjongg -b":                   "board must be 0 to 65535",
		"play mahjongg -t1000":               "minutes must be 0 to 999",
		"play mahjongg -C16":                 "0 to 15",
		"play quix --layout a.lay":           "--layout is for one game",
		"play --layout a.lay":                "--layout is for one game",
		"play mahjongg -x":                   "no such flag",
		"play mahjongg -u":                   "straight after",
		"play mahjongg -umahjongg_test.go":   "this is text",
		"play mahjongg -fmahjongg_test.go":   "not Mah Jongg statistics",
		"play mahjongg -uno-such-folder/til": "no-such-folder",
	} {
		if out, errs, status := mahjonggRun(t, "", strings.Fields(line)...); status != 2 || out != "" || !strings.Contains(errs, want) {
			t.Errorf("%s: status %d, output %q, errors %q", line, status, out, errs)
		}
	}
}

func TestAFailureOfMahJonggsCommandsIsNotWrongUsage(t *testing.T) {
	t.Chdir(t.TempDir())
	for line, want := range map[string]int{"statgen new -b": 1, "statgen missing": 1, "play mahjongg --layout missing": 1, "mahjongg deal 1": 0} {
		if _, errs, status := mahjonggRun(t, "ten\n", strings.Fields(line)...); status != want {
			t.Errorf("%s: status %d, errors %q", line, status, errs)
		}
	}
}

func TestALayoutFileBecomesTheGamesOption(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("pair.layout", []byte("kmahjongg-layout-v1.1\nw4\nh2\nd1\n1212\n4343\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	flags := playCommand().Flags()
	if err := flags.Parse([]string{"--layout", "pair.layout"}); err != nil {
		t.Fatal(err)
	}
	err := setLayout(flags, []string{"MahJongg"}, "pair.layout")
	if set, _ := flags.GetStringArray("set"); err != nil || !slices.Equal(set, []string{"layout=_pair.4.2.01"}) {
		t.Errorf("the options are %q: %v", set, err)
	}
}
