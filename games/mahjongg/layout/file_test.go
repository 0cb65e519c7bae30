package layout_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"arcade/games/mahjongg/layout"
)

// step is three tiles in a row, with a fourth across the first two.
const (
	step = `kmahjongg-layout-v1.1
# a comment
w8
h3
d2
........
.121212.
.434343.
# Level 2
........
..12....
..43....
`
	stepSpelt = "_step.6.2.0118"
)

// filled returns a grid of the empty character with a 1 at each position.
func filled(size int, empty string, positions ...int) string {
	grid := []byte(strings.Repeat(empty, size))
	for _, position := range positions {
		grid[position] = '1'
	}
	return string(grid)
}

var (
	stepDigits = filled(3400, "0", 35, 37, 39, 680+36)
	kyodaiStep = "Kyodai 6.0\nStep\n" + stepDigits + "\n"
)

func TestALayoutIsTheSameHoweverItWasSaved(t *testing.T) {
	for name, text := range map[string]string{
		"KMahjongg 1.1":  step,
		"KMahjongg 1.0":  "kmahjongg-layout-v1.0\n" + filled(2560, ".", 0, 2, 4, 513),
		"no first k":     step[1:],
		"Notepad":        "\ufeff" + strings.ReplaceAll(step, "\n", "\r\n"),
		"UTF-16":         "\xff\xfe" + strings.Join(strings.Split(step, ""), "\x00") + "\x00",
		"big-endian":     "\xfe\xff\x00" + strings.Join(strings.Split(step, ""), "\x00"),
		"old Mac":        strings.ReplaceAll(step, "\n", "\r"),
		"blanks":         "\n" + strings.ReplaceAll(step, "\n", " \t\n\n  "),
		"DOS":            strings.ToUpper(step) + "\x1a",
		"Kyodai 6":       kyodaiStep,
		"Kyodai 3":       "Kyodai 3.0\r\nStep :: Stairs\r\n" + stepDigits,
		"no name":        "Kyodai 6.0\n\n" + stepDigits,
		"wrapped digits": "Kyodai 6.0\nStep\n" + stepDigits[:70] + "\n" + stepDigits[70:],
		"in the air":     "Kyodai 6.0\nStep\n" + filled(3400, "0", 680, 682, 684, 1361),
	} {
		if l, err := layout.Read(`C:\boards/step.layout`, []byte(text)); err != nil || l.Option() != stepSpelt {
			t.Errorf("%s: %v, %v", name, l, err)
		}
	}
}

func TestATitleIsPlainTextAndSurvivesItsSpelling(t *testing.T) {
	for name, want := range map[string]string{
		"Steps by A. Mason :: Stairs": "Steps by A. Mason",
		"\x1b[2J#1\tof  <b>-_":        "[2J#1 of <b>-_",
		"Caf\ufffd":                   "Caf?",
		"麻雀 É\u202e":                  "麻雀 É",
		"101":                         "101",
		":: Stairs":                   "Two steps",
		"\x07":                        "Untitled",
		strings.Repeat("é", 99):       strings.Repeat("é", 40),
	} {
		l, err := layout.Read("two_steps.lay", []byte("Kyodai 6.0\n"+name+"\n"+stepDigits))
		if err != nil || l.Title != want {
			t.Fatalf("%q: %v, %v", name, l, err)
		}
		checkPlayable(t, l)
	}
}

func TestAKMahjonggCommentMayGiveTheTitle(t *testing.T) {
	if l, err := layout.Read("a.layout", []byte(strings.Replace(step, "a comment", "name: Low Step", 1))); err != nil || l.Title != "Low Step" {
		t.Errorf("%v, %v", l, err)
	}
}

func TestEachFaultOfAFileIsNamed(t *testing.T) {
	sized := func(size string, cells int, positions ...int) string {
		return "kmahjongg-layout-v1.1\n" + strings.ReplaceAll(size, " ", "\n") + "\n" + filled(cells, ".", positions...)
	}
	for text, want := range map[string]string{
		" \n":                                     "the file is empty",
		"Kyodai 9.0\n":                            `line 1: a layout begins with kmahjongg-layout-v1.0 or v1.1, or with Kyodai 3.0 or 6.0, not "Kyodai 9.0"`,
		"K\x00y\x00":                              "line 1: this is not UTF-8 text",
		"Kyodai 6.0\nCaf\xe9\n" + stepDigits:      "line 2: this is not UTF-8 text",
		step + strings.Repeat("\n", 64<<10):       "over the limit of 64 kB",
		strings.Replace(step, "w8", "w-8", 1):     `line 3: a size is w, h or d and a number from 1 to 1000, not "w-8"`,
		strings.Replace(step, "..43", "…43", 1):   `line 12: the grid has "…"`,
		strings.Replace(step, ".1212", "1212", 1): "line 7: the grid has 47 characters, not the 48 of 2 levels of 3 rows of 8",
		step + "........":                         "the grid has 56 characters",
		kyodaiStep[:1000]:                         "line 3: the grid has 984 characters, not the 3400",
		"Kyodai 6.0":                              "the grid has 0 characters",
		sized("w8 h2 d1", 16):                     "has no tiles",
		sized("w8 h2 d1", 16, 0, 2, 4):            "an odd number of tiles, 3",
		sized("w8 h4 d2", 64, 34, 43):             "two tiles overlap on level 2: at row 1, column 3 and at row 2, column 4",
		sized("w2 h2 d2", 8, 0, 4):                "no way to clear",
		sized("w54 h2 d1", 108, 0, 51):            "27 tiles across, over the limit of 26",
		sized("w2 h54 d1", 108, 0, 102):           "27 tiles down, over the limit of 26",
		sized("w4 h2 d11", 88, 0, 82):             "11 levels, over the limit of 10",
		"Kyodai 6.0\nMany\n" + strings.Repeat("10", 290) + strings.Repeat("0", 3400-580): "290 tiles, over the limit of 288",
	} {
		if _, err := layout.Read("a.layout", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %s", text, err, want)
		}
	}
}

func TestEveryShapeSurvivesItsSpelling(t *testing.T) {
	for _, l := range layout.Builtin() {
		checkPlayable(t, custom(t, l.Title, l.Sites))
	}
	checkPlayable(t, custom(t, "Far corners", []layout.Site{{}, {X: 50, Y: 50, Level: layout.MaxLevels - 1}}))
}

func TestADamagedSpellingIsRefused(t *testing.T) {
	for word, want := range map[string]string{
		"pagodda": `there is no layout "pagodda": choose turtle, pebble, fan`, "": "there is no layout",
		"_step.6.2.011": "odd number", "_step.6.2.01": "not a layout spelt out whole", "_step.6.2": "spelt out whole",
		"_step.0.2.0118": "spelt out whole", "_step.06.2.0118": "spelt out whole", "_step.6.2.0118z": "spelt out whole",
		"_027.6.2.0118": "spelt out whole", "_step.6.2.01!8": "spelt out whole", "a.4.2.00": "overlap", "a.2.2.03": "no way to clear",
	} {
		if _, err := layout.Find(word); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", word, err, want)
		}
	}
}

func TestAStackOfATallLayoutHasTwoDigits(t *testing.T) {
	l, _ := layout.Find("Pagoda")
	for name, want := range map[string]bool{"C12": true, "12c": true, "C13": false, "J12": false, "C012": false, "C+12": false, "1C2": false} {
		if column, row, ok := l.ParseStack(name); ok != want || ok && (column != 2 || row != 11) {
			t.Errorf("%s is column %d, row %d, %v", name, column, row, ok)
		}
	}
}

var oneWord = regexp.MustCompile(`\A[a-z0-9_][a-z0-9._-]+\z`)

// checkPlayable checks that a layout can travel in a record, and be won.
func checkPlayable(t *testing.T, l *layout.Layout) {
	t.Helper()
	again, err := layout.Find(strings.ToUpper(l.Option()))
	if err != nil || !oneWord.MatchString(l.Option()) || again.Title != l.Title ||
		!slices.EqualFunc(l.Sites, again.Sites, func(a, b layout.Site) bool { return a.X == b.X && a.Y == b.Y && a.Level == b.Level }) {
		t.Fatalf("%s is read back as %v, %v", l.Option(), again, err)
	}
	board, order := l.Deal(1)
	mustClear(t, board, order)
}

func fuzzFiles(f *testing.F, firstLine, rest string) {
	f.Add(rest)
	f.Fuzz(func(t *testing.T, rest string) {
		if l, err := layout.Read("a", []byte(firstLine+"\n"+rest)); err == nil {
			checkPlayable(t, l)
		}
	})
}

func FuzzKMahjongg(f *testing.F) {
	first, rest, _ := strings.Cut(step, "\n")
	fuzzFiles(f, first, rest)
}

func FuzzKyodai(f *testing.F) { fuzzFiles(f, "Kyodai 6.0", "Step\n"+stepDigits) }

func FuzzSpelling(f *testing.F) {
	f.Add(stepSpelt)
	f.Fuzz(func(t *testing.T, word string) {
		if l, err := layout.Find(word); err == nil {
			checkPlayable(t, l)
		}
	})
}
