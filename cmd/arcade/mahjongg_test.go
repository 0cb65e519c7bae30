package main

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"arcade/games/mahjongg"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/launch"
	"arcade/internal/play"
)

// mahjonggRun runs a command line, and returns its output, errors and status.
func mahjonggRun(t *testing.T, stdin string, args ...string) (stdout, stderr string, status int) {
	var out, errs bytes.Buffer
	status = run(t.Context(), args, strings.NewReader(stdin), &out, &errs)
	return out.String(), errs.String(), status
}

func TestDealPrintsTheDraws(t *testing.T) {
	if out, _, _ := mahjonggRun(t, "", "mahjongg", "deal", "12345"); !regexp.MustCompile(`^33 20 7 6 14 28( \d+){138}\n$`).MatchString(out) {
		t.Errorf("got %q", out)
	}
}

func TestSolvePrintsALineForEachBoardInOrder(t *testing.T) {
	const pairs = `( [A-O][1-9]-[A-O][1-9]){72}\n`
	out, _, _ := mahjonggRun(t, "", "mahjongg", "solve", "2044", "1-2", "2120")
	if !regexp.MustCompile(`^2044 unwinnable\n1 winnable` + pairs + `2 winnable` + pairs + `2120 unwinnable\n$`).MatchString(out) {
		t.Errorf("got %q", out)
	}
	if out, _, _ := mahjonggRun(t, "", "mahjongg", "solve", "8", "--effort", "1"); out != "8 undecided\n" {
		t.Errorf("with no time to think, got %q", out)
	}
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

func TestTheOriginalFlagsSetTheGameUp(t *testing.T) {
	const kept = "arcade record 1\ngame mahjongg\nrules 1\nseed 290\n"
	p := gametest.NewPlayer(t, mahjongg.Game, gametest.Terminal, play.Memory{"kept": kept, game.Profile: "arcade mahjongg profile 1\nwon 290\n"})
	var wishes launch.Wishes
	for _, flag := range strings.Fields("-n -Y -m -c1 -D14 -h -LI -t5 -f -R") {
		if err := readMahjonggFlag(flag, false, &wishes); err != nil {
			t.Fatal(flag, err)
		}
	}
	for _, apply := range append(wishes.Before, wishes.Instead) {
		apply(p.Cabinet)
	}
	for name, want := range (game.Values{"confirm": "off", "mouse": "on", "background": "navy", "cursor": "yellow", "display": "inverse"}) {
		if got := p.Preferences()[name]; got != want {
			t.Errorf("%s is %s, not %s", name, got, want)
		}
	}
	if !strings.Contains(p.Screen(), "Board 290  144") {
		t.Errorf("the saved game is not on show, free of the usual statistics:\n%s", p.Screen())
	}
	if p.Type("n", "Enter"); !strings.Contains(p.Screen(), "Board 291  144 tiles  5:00 left") {
		t.Errorf("the next board is not timed:\n%s", p.Screen())
	}
}

const listsShown = "Boards won\n  200 201\n\nOther boards played\n  100 101 102\n"

func TestStatgenTakesABatchAsDOSWroteIt(t *testing.T) {
	for _, batch := range []string{
		"200\n201\n-1\n100\n101\n102\n-1\n",
		"\ufeff200\r\n\r\n 201 \r\n-1\r\n100\r\n101\r\n102\r\n200\r\n-1\r\n\x1a",
		"201\n200\n-1\n102\n101\n100\n-1\x1a\x1aleft in the sector",
	} {
		file := filepath.Join(t.TempDir(), "mahstats")
		out, errs, status := mahjonggRun(t, batch, "statgen", file, "-b")
		if shown, _, _ := mahjonggRun(t, "", "statgen", file); status != 0 || errs != "" || !strings.HasSuffix(out, listsShown) || shown != out {
			t.Errorf("%q: status %d, %s\n%s\nand then\n%s", batch, status, errs, out, shown)
		}
	}
}

func TestStatgenNamesABadLineAndLeavesTheFile(t *testing.T) {
	const before = "arcade mahjongg profile 1\nwon 7\n"
	file := filepath.Join(t.TempDir(), "mahstats")
	if err := os.WriteFile(file, []byte(before), 0o600); err != nil {
		t.Fatal(err)
	}
	for batch, want := range map[string]string{
		"1\n\nten\n-1\n-1\n":        `line 3: "ten"`,
		"1\n-1\n65536\n-1\n":        `line 3: "65536"`,
		"1\n-2\n-1\n":               `line 2: "-2"`,
		"1\n-1\n2\n":                "ends after line 3",
		"-1\n-1\n5\n":               `line 3: "5" comes after`,
		strings.Repeat("9", 70_000): "line 1",
	} {
		_, errs, status := mahjonggRun(t, batch, "statgen", file, "-b")
		if after, _ := os.ReadFile(file); status != 1 || !strings.Contains(errs, want) || string(after) != before {
			t.Errorf("%.20q: status %d, %s, and the file is %q", batch, status, errs, after)
		}
	}
}

func TestStatgenAsksWhenGivenNothingAndLetsASlipBeRetyped(t *testing.T) {
	file := filepath.Join(t.TempDir(), "stats.me")
	if _, errs, status := mahjonggRun(t, file+"\nd\n", "statgen"); status != 1 || !strings.Contains(errs, "stats.me") {
		t.Errorf("displaying a missing file: status %d, %s", status, errs)
	}
	out, prompts, status := mahjonggRun(t, file+"\nx\nE\n200\n2O1\n201\n-1\n100\n101\n102\n-1\n", "statgen")
	if status != 0 || !strings.HasSuffix(out, listsShown) || !strings.Contains(prompts, `"2O1" is not a board`) {
		t.Errorf("status %d\n%s\n%s", status, prompts, out)
	}
}

// BenchmarkSolveRange is "arcade mahjongg solve 0-999", on all cores.
func BenchmarkSolveRange(b *testing.B) {
	boards, _ := parseBoards([]string{"0-999"})
	for b.Loop() {
		if err := solveBoards(b.Context(), io.Discard, boards, 10_000_000); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*len(boards)), "ms/board")
}
