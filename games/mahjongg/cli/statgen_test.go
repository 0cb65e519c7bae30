package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const listsShown = "Boards won\n  200 201\n\nOther boards played\n  100 101 102\n"

func TestStatgenTakesABatchAsDOSWroteIt(t *testing.T) {
	for _, batch := range []string{
		"200\n201\n-1\n100\n101\n102\n-1\n",
		"\ufeff200\r\n\r\n 201 \r\n-1\r\n100\r\n101\r\n102\r\n200\r\n-1\r\n\x1a",
		"201\n200\n-1\n102\n101\n100\n-1\x1a\x1aleft in the sector",
		"201\n200\n-1\n102\n101\n100\n-1\n\x1a\xe5\xe5",
		inUTF16("200\r\n201\r\n-1\r\n100\r\n101\r\n102\r\n-1\r\n"),
	} {
		file := filepath.Join(t.TempDir(), "mahstats")
		out, errs, err := run(t, batch, "statgen", file, "-b")
		if shown, _, _ := run(t, "", "statgen", file); err != nil || errs != "" || !strings.HasSuffix(out, listsShown) || shown != out {
			t.Errorf("%q: %v, %s\n%s\nand then\n%s", batch, err, errs, out, shown)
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
		"1\n\nten\n-1\n-1\n":            `line 3: "ten"`,
		"1\n-1\n65536\n-1\n":            `line 3: "65536"`,
		"1\r\n\r\nten\r\n":              `line 3: "ten"`,
		"1\r\rten\r":                    `line 3: "ten"`,
		"1\xa0\n-1\n-1\n":               "UTF-8",
		strings.Repeat("1", maxInput+1): "over 8 MB",
		"1\n-2\n-1\n":                   `line 2: "-2"`,
		"1\n-1\n2\n":                    "ends after line 3",
		"-1\n-1\n5\n":                   `line 3: "5" comes after`,
		strings.Repeat("9", 70_000):     "line 1",
	} {
		_, _, err := run(t, batch, "statgen", file, "-b")
		if after, _ := os.ReadFile(file); !failsWith(err, want) || string(after) != before {
			t.Errorf("%.20q: %v, and the file is %q", batch, err, after)
		}
	}
}

func TestStatgenAsksWhenGivenNothingAndLetsASlipBeRetyped(t *testing.T) {
	file := filepath.Join(t.TempDir(), "stats.me")
	if _, _, err := run(t, file+"\nd\n", "statgen"); !failsWith(err, "stats.me") {
		t.Errorf("displaying a missing file: %v", err)
	}
	out, prompts, err := run(t, file+"\nx\nE\n200\n2O1\n201\n-1\n100\n101\n102\n-1\n", "statgen")
	if err != nil || !strings.HasSuffix(out, listsShown) || !strings.Contains(prompts, `"2O1" is not a board`) {
		t.Errorf("%v\n%s\n%s", err, prompts, out)
	}
}

func TestStatgenTakesLinesThatEndInCR(t *testing.T) {
	for _, mode := range []string{"-b", "-e"} {
		out, _, err := run(t, "14\r290\r-1\r37\r-1\r", "statgen", filepath.Join(t.TempDir(), "stats"), mode)
		if err != nil || !strings.HasSuffix(out, "Boards won\n  14 290\n\nOther boards played\n  37\n") {
			t.Errorf("%s: %v\n%s", mode, err, out)
		}
	}
}

func TestStatgenReadsStatisticsSavedAsUTF16(t *testing.T) {
	file := filepath.Join(t.TempDir(), "stats")
	if err := os.WriteFile(file, []byte(inUTF16("arcade mahjongg profile 1\r\nwon 7\r\n")), 0o600); err != nil {
		t.Fatal(err)
	}
	if out, _, err := run(t, "", "statgen", file); err != nil || !strings.Contains(out, "Boards won\n  7\n") {
		t.Errorf("%v\n%s", err, out)
	}
}

// inUTF16 returns ASCII as Notepad saves it under "Unicode".
func inUTF16(text string) string {
	return "\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00"
}
