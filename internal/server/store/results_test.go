package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// releasedCopy returns a folder with the database that a release wrote, after some more statements.
func releasedCopy(t *testing.T, format, statements string, args ...any) string {
	dir := t.TempDir()
	data, err := os.ReadFile(filepath.Join("../../../e2e/testdata/stored", format, File))
	must(t, err, os.WriteFile(filepath.Join(dir, File), data, 0o600))
	old := connect(filepath.Join(dir, File), "", 1)
	defer old.Close()
	_, err = old.Exec(statements, args...)
	must(t, err)
	return dir
}

func TestReleasedDailyEntriesStayAndBecomeResults(t *testing.T) {
	const toDaily = "UPDATE scores SET tab = 'daily-1970-01-11' WHERE game IN ('quix', 'mines');"
	// The second release also has a later and better entry of one board, and a game that was played to its end.
	const owned = `UPDATE scores SET player = (SELECT min(id) FROM players);
		UPDATE scores SET key = 50 WHERE tab GLOB 'daily-*';
		UPDATE records SET text = text || '99999 resign' || char(10) WHERE score = 1;
		INSERT INTO scores SELECT 6, game, tab, division, 1e6, name, 1e6, score, ms, detail, witnessed, date, x'06', player, address, moves FROM scores WHERE id = 1;
		INSERT INTO scores SELECT 7, game, 'daily-1970-01-12', division, 70, name, 70, score, ms, detail, witnessed, date, x'07', player, address, moves FROM scores WHERE id = 1;
		INSERT INTO records VALUES (6, '0 up'), (7, '0 up')`
	for format, want := range map[string][]Result{
		"1": {}, // whose entries are all guests'
		"3": {{"mines", 10, "won", 50, false}, {"quix", 10, "given_up", 50, false}, {"quix", 11, "lost", 70, false}},
	} {
		statements, entries := toDaily, 5
		if format == "3" {
			statements, entries = toDaily+owned, 7
		}
		db := open(t, releasedCopy(t, format, statements))
		p, err := client(db, "SHA256:fixture").Player(t.Context())
		must(t, err)
		if got, err := db.Results().Of(t.Context(), p.ID, 0); !slices.Equal(got, want) {
			t.Errorf("format %s: the results are %+v (%v)", format, got, err)
		}
		if all, err := db.Scores().All(t.Context(), ""); len(all) != entries {
			t.Errorf("format %s: the entries are %+v (%v)", format, all, err)
		}
		record, _ := db.Scores().Record(t.Context(), 5)
		if alike, err := db.Scores().OpenedAlike(t.Context(), openingOf(record)); !slices.Equal(alike, []int64{5}) {
			t.Errorf("format %s: a copy of a released entry finds %v (%v)", format, alike, err)
		}
	}
}

func TestANamedPlayersBestOutlastsAFloodAndReturns(t *testing.T) {
	db := open(t, t.TempDir())
	ann, bo := client(db, "ann"), client(db, "bo")
	must(t, ann.Claim(t.Context(), "Ann"), bo.Claim(t.Context(), "Bo"))
	must(t, ann.AddScore(t.Context(), entry("main", 20, "best")), ann.AddScore(t.Context(), entry("main", 10, "second")))
	for n := range kept {
		must(t, client(db, fmt.Sprint(n)).AddScore(t.Context(), entry("main", 1000, fmt.Sprint("cheat ", n))))
	}
	late := entry("main", 5, "late")
	must(t, bo.AddScore(t.Context(), late))
	if late.Place != kept+2 {
		t.Errorf("the place is %d", late.Place)
	}
	if err := bo.AddScore(t.Context(), entry("main", 4, "worse")); err == nil || !strings.Contains(err.Error(), "not good enough") {
		t.Errorf("a second entry below the table: %v", err)
	}
	db.Scores().RemoveName(t.Context(), "Guest")
	if table, _ := db.Scores().Table(t.Context(), "quix", "main"); len(table) != 2 || table[0].Key != 20 || table[1].Name != "Bo" {
		t.Errorf("the table is %+v", table)
	}
}
