package store

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

const releasedRecord = "arcade record 1\ngame mines\nrules 1\nseed 7\n\n0 open 1\n900 open 2\n"

// released makes a database of the first format. It stays open, so that all of it is still in its log.
func released(t *testing.T) string {
	dir := t.TempDir()
	db := connect(filepath.Join(dir, File), "_pragma=journal_mode(WAL)", 1)
	t.Cleanup(func() { db.Close() })
	first, _ := migrations.ReadFile(scripts[0])
	if _, err := db.Exec(string(first)+`
		PRAGMA user_version = 1;
		INSERT INTO players VALUES ('z-first', 'bob', 0), ('a-second', 'Bob', 1), ('blank', char(12644), 1);
		INSERT INTO items VALUES ('a-second', 'quix', 'save', CAST('second' AS BLOB)), ('no-row', 'quix', 'save', CAST('unnamed' AS BLOB));
		INSERT INTO scores VALUES (5, 'mines', 'small', 1, -900, 'bob', 900, 0, 900, '', 0, '2026-01-01', x'01', ?)`, releasedRecord); err != nil {
		t.Fatal(err)
	}
	return dir
}

func expectReleased(t *testing.T, db *DB) {
	t.Helper()
	for key, want := range map[string]Player{
		"z-first": {ID: 1, Name: "bob"}, "a-second": {ID: 2, LostName: "Bob", Watchable: true},
		"blank": {ID: 3, LostName: "\u3164", Watchable: true}, "no-row": {ID: 4, Watchable: true},
	} {
		if got, err := client(db, key).Player(t.Context()); got != want {
			t.Errorf("%s is %+v (%v), want %+v", key, got, err, want)
		}
	}
	holds(t, client(db, "a-second").Items(t.Context(), "quix"), "save", "second")
	holds(t, client(db, "no-row").Items(t.Context(), "quix"), "save", "unnamed")
	table, _ := db.Scores().Table(t.Context(), "mines", "small")
	if record, err := db.Scores().Record(t.Context(), 5); record != releasedRecord || len(table) != 1 || table[0].Name != "bob" || table[0].Claimed {
		t.Errorf("the table is %+v, and its record %q (%v)", table, record, err)
	}
}

func TestTheFirstRowKeepsANameAndNobodyLosesAnything(t *testing.T) {
	db := open(t, released(t))
	expectReleased(t, db)
	if got, _ := db.Usage(t.Context()); got != int64(len("secondunnamed")+len(releasedRecord)+5*256) {
		t.Errorf("the usage is %d", got)
	}
	db.Players().Forget(t.Context(), 1)
	if table, _ := db.Scores().Table(t.Context(), "mines", "small"); len(table) != 1 {
		t.Error("forgetting a player took a released entry of their name")
	}
}

// crashed copies a database as a killed server leaves it, less its -shm file.
func crashed(t *testing.T, dir string) string {
	copied, err := copyWithLog(filepath.Join(dir, File), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	// Permissions do not stop root, but nobody can make the file through this link.
	if err := os.Symlink("missing/shm", filepath.Join(copied, File+"-shm")); err != nil {
		t.Fatal(err)
	}
	return copied
}

func TestWhatIsOnlyInTheLogIsBackedUpWhereNothingCanBeWritten(t *testing.T) {
	dir, backup := crashed(t, released(t)), t.TempDir()
	if _, version := readableAs(t.Context(), filepath.Join(dir, File)); version != 0 {
		t.Fatal("the log can be read where it lies")
	}
	if err := Snapshot(t.Context(), dir, filepath.Join(backup, File)); err != nil {
		t.Fatal(err)
	}
	if _, version := readableAs(t.Context(), filepath.Join(backup, File)); version != 1 {
		t.Errorf("the backup has format %d", version)
	}
	expectReleased(t, open(t, backup))
}

func TestADatabaseThatCannotBeWrittenIsNotOpened(t *testing.T) {
	dir := crashed(t, released(t))
	if _, err := Open(t.Context(), dir); !errors.Is(err, ErrReadOnly) {
		t.Fatalf("got %v", err)
	}
	if err := os.Remove(filepath.Join(dir, File+"-shm")); err != nil {
		t.Fatal(err)
	}
	expectReleased(t, open(t, dir))
}

func TestAnEmptyDatabaseIsNoBackup(t *testing.T) {
	dir := t.TempDir()
	os.WriteFile(filepath.Join(dir, File), nil, 0o600)
	if err := Snapshot(t.Context(), dir, filepath.Join(t.TempDir(), File)); err == nil {
		t.Error("it was backed up")
	}
}
