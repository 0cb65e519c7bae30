package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func succeed(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// startBackup holds a read transaction on a connection of its own, as a backup does.
func startBackup(t *testing.T, dir string) (finish func() error) {
	t.Helper()
	reader := connect(filepath.Join(dir, File), "mode=ro", 1)
	t.Cleanup(func() { reader.Close() })
	tx, err := reader.Begin()
	succeed(t, err)
	t.Cleanup(func() { tx.Rollback() })
	_, err = value[int](tx, "SELECT count(*) FROM scores")
	succeed(t, err)
	return tx.Rollback
}

func entryWith(name, record string) *Entry {
	return &Entry{Score: Score{Game: "quix", Table: "standard", Name: name, Key: 10}, Digest: []byte{1}, Record: record}
}

func TestAScoreIsSyncedByItsOwnCommitDuringABackup(t *testing.T) {
	const normal, full = 1, 2 // with full, SQLite syncs the log before a commit returns
	dir := t.TempDir()
	db := open(t, dir)
	_, err := db.writer.Exec(`
		CREATE TEMP TABLE levels (level);
		CREATE TEMP TRIGGER on_score AFTER INSERT ON scores BEGIN INSERT INTO levels SELECT * FROM pragma_synchronous; END;
		CREATE TEMP TRIGGER on_item AFTER INSERT ON items BEGIN INSERT INTO levels SELECT * FROM pragma_synchronous; END`)
	succeed(t, err)
	startBackup(t, dir)

	ann := client(db, "ann")
	succeed(t, ann.AddScore(t.Context(), entryWith("Ann", "a record")), ann.Items(t.Context(), "quix").Store("save", "a game"))
	if err := ann.AddScore(t.Context(), entryWith("Ann", "a record")); !errors.Is(err, ErrRepeated) {
		t.Fatalf("the same score again: %v", err)
	}
	succeed(t, ann.Items(t.Context(), "maze").Store("save", "a game"))
	levels, err := list(db.writer, oneColumn[int], "SELECT level FROM levels")
	if !slices.Equal(levels, []int{full, normal, normal}) {
		t.Errorf("a score and two saves were written with synchronous = %v (%v)", levels, err)
	}
}

const secret = "Zebedee"

// longSecret takes several pages of the database.
var longSecret = strings.Repeat(secret+" ", 3000)

func filesWithSecret(t *testing.T, dir string) (names []string) {
	t.Helper()
	for _, name := range []string{File, File + "-wal"} {
		data, err := os.ReadFile(filepath.Join(dir, name))
		succeed(t, err)
		if bytes.Contains(bytes.ToLower(data), []byte(strings.ToLower(secret))) {
			names = append(names, name)
		}
	}
	return names
}

func TestDeletedTextLeavesTheDisk(t *testing.T) {
	addScore := func(c *Client) error { return c.AddScore(t.Context(), entryWith(secret, longSecret)) }
	save := func(c *Client) error { return c.Items(t.Context(), "quix").Store("save", longSecret) }
	for name, test := range map[string]struct{ add, remove func(*Client) error }{
		"a player": {
			func(c *Client) error { return errors.Join(c.Claim(t.Context(), secret), save(c), addScore(c)) },
			func(c *Client) error { return c.db.Players().Forget(t.Context(), 1) },
		},
		"an entry": {addScore, func(c *Client) error {
			_, err := c.db.Scores().Remove(t.Context(), 1)
			return err
		}},
		"the entries of a name": {addScore, func(c *Client) error {
			_, err := c.db.Scores().RemoveName(t.Context(), secret)
			return err
		}},
		"a save, at the next sweep": {save, func(c *Client) error {
			return errors.Join(c.Items(t.Context(), "quix").Store("save", ""), c.db.Sweep(t.Context()))
		}},
		"an expired code": {
			func(c *Client) error { return c.AddTransfer(t.Context(), "CODE", longSecret, time.Hour) },
			func(c *Client) error {
				c.db.Now = func() time.Time { return time.Now().Add(2 * time.Hour) }
				return c.db.Sweep(t.Context())
			},
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			ann := client(open(t, dir), "ann")
			succeed(t, test.add(ann))
			_, err := ann.db.writer.Exec("PRAGMA wal_checkpoint(PASSIVE)")
			if files := filesWithSecret(t, dir); len(files) != 2 {
				t.Fatalf("before the deletion the text is only in %v (%v)", files, err)
			}
			succeed(t, test.remove(ann))
			if files := filesWithSecret(t, dir); files != nil {
				t.Errorf("the text is still in %v", files)
			}
		})
	}
}

func TestTextDeletedDuringABackupLeavesTheDiskAtTheNextSweep(t *testing.T) {
	dir := t.TempDir()
	db := open(t, dir)
	succeed(t, client(db, "ann").Claim(t.Context(), secret))
	finishBackup := startBackup(t, dir)
	succeed(t, db.Players().Forget(t.Context(), 1))
	if filesWithSecret(t, dir) == nil {
		t.Fatal("the backup lost the text that it was reading")
	}
	succeed(t, finishBackup(), db.Sweep(t.Context()))
	if files := filesWithSecret(t, dir); files != nil {
		t.Errorf("the text is still in %v", files)
	}
	if timeout, err := value[int](db.writer, "PRAGMA busy_timeout"); timeout != 5000 {
		t.Errorf("later writes wait only %d ms for a lock (%v)", timeout, err)
	}
}
