package cli

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"arcade/games/mahjongg/tile"
)

func convertTiles(t *testing.T, args ...string) error {
	_, _, err := run(t, "", append([]string{"mahjongg", "tiles"}, args...)...)
	return err
}

func TestTilesGoToASheetAndBack(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, args := range [][]string{
		{"flags", "FLAGS.TIL"},
		{"FLAGS.TIL", "sheet.png"},
		{"sheet.png", "back.til"},
		{"sheet.png", "named.til", "--name", "Mine"},
	} {
		if err := convertTiles(t, args...); err != nil {
			t.Fatalf("%q: %v", args, err)
		}
	}
	if back, _ := os.ReadFile("back.til"); !bytes.Equal(back, tile.Flags().Bytes()) {
		t.Error("the set does not come back as it was")
	}
	if named, _ := os.ReadFile("named.til"); !bytes.HasPrefix(named, []byte("Mine\x00\x00")) {
		t.Error("--name does not name the set")
	}
}

func TestTilesNamesWhatIsWrongAndLeavesTheOutputAlone(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"short.til", "short.png", "out.til"} {
		if err := os.WriteFile(name, make([]byte, 100), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for args, want := range map[string]string{
		"short.til out.til":      "short.til: the file is cut short",
		"short.png out.til":      "short.png: this is not a PNG picture",
		"missing.til out.til":    "missing.til",
		"set.gif out.til":        "set.gif: the name must end in .til or .png",
		"flags blank":            "blank: the name must end in .til or .png",
		"flags out.til --name x": "--name is for",
		"out.til":                "two arguments",
	} {
		if err := convertTiles(t, strings.Fields(args)...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error with %q", args, err, want)
		}
	}
	if out, _ := os.ReadFile("out.til"); len(out) != 100 {
		t.Error("the output was written over")
	}
}
