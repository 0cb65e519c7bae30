package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const stepLayout = "kmahjongg-layout-v1.1\nw6\nh2\nd2\n121212\n434343\n.12...\n.43...\n"

func layoutFile(t *testing.T, text string) string {
	name := filepath.Join(t.TempDir(), "step.layout")
	if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return name
}

func TestLayoutPrintsTheNameTheCountAndAPlan(t *testing.T) {
	const want = "Step\n4 tiles\n\n[1[2 ] ][1 ]\n[_[__]_][__]\n\noption layout _step.6.2.0118\n"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(stepLayout)
	for _, text := range []string{stepLayout, wide} {
		if got, _, err := run(t, "", "mahjongg", "layout", layoutFile(t, text)); got != want || err != nil {
			t.Errorf("%v\n%s", err, got)
		}
	}
}

func TestLayoutSolvesTheBoardAskedFor(t *testing.T) {
	out, _, err := run(t, "", "mahjongg", "layout", layoutFile(t, stepLayout), "--solve", "--seed", "7")
	_, order, _ := strings.Cut(out, "Board 7 is won by: ")
	// The only way: the top tile with the one that it leaves uncovered, then the two beneath.
	order = strings.NewReplacer("C1-A1", "A1-C1", "B1-A1", "A1-B1").Replace(order)
	if order != "A1-C1 A1-B1\n" || err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestLayoutNamesTheFileAndItsFault(t *testing.T) {
	odd := layoutFile(t, strings.Replace(stepLayout, ".12", "...", 1))
	for want, args := range map[string][]string{
		"step.layout: the layout has an odd number": {odd},
		"over the limit of 64 kB":                   {layoutFile(t, "\ufeff"+stepLayout+strings.Repeat("\n", 1<<20))},
		"absent.lay":                                {"absent.lay"},
		"takes one argument":                        {},
		"--seed needs --solve":                      {odd, "--seed", "2"},
	} {
		if _, _, err := run(t, "", append([]string{"mahjongg", "layout"}, args...)...); !failsWith(err, want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestALayoutsNameIsTheSameWithItsAccentsComposedOrNot(t *testing.T) {
	if l, err := ReadLayout(layoutFile(t, stepLayout+"# name: Cafe\u0301\n")); err != nil || l.Title != "Café" {
		t.Errorf("%v, %v", l, err)
	}
}
