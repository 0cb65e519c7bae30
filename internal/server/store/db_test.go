package store

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func open(t *testing.T, dir string) *DB {
	t.Helper()
	db, err := Open(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}

// client is a device at an address of its own, or with "" a guest.
func client(db *DB, key string) *Client {
	sum := sha256.Sum256([]byte(key))
	return db.Client(key, key, netip.PrefixFrom(netip.AddrFrom4([4]byte(sum[:4])), 32))
}

func holds(t *testing.T, items Items, item, want string) {
	t.Helper()
	if text, err := items.Load(item); text != want || err != nil {
		t.Errorf("%s is %.40q (%v), want %.40q", item, text, err, want)
	}
}

func TestItemsAreKeptApartAndOutlastTheServer(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new folder?#%")
	db := open(t, dir)
	const hostile = "'); DROP TABLE items; --\x00\xff"
	client(db, "ann").Items(t.Context(), "quix").Store("save", hostile)
	client(db, "ann").Items(t.Context(), "maze").Store("save", "gone")
	client(db, "ann").Items(t.Context(), "maze").Store("save", "")
	db.Close()

	db = open(t, dir)
	holds(t, client(db, "ann").Items(t.Context(), "quix"), "save", hostile)
	holds(t, client(db, "ann").Items(t.Context(), "maze"), "save", "")
	holds(t, client(db, "bob").Items(t.Context(), "quix"), "save", "")
}

func TestOverTheQuotaNewSavesAreRefusedAndOldOnesKept(t *testing.T) {
	db := open(t, t.TempDir())
	ann, bob := client(db, "ann").Items(t.Context(), "quix"), client(db, "bob").Items(t.Context(), "quix")
	must(t, ann.Store("save", "12345678"), bob.Store("save", ""))
	db.Quotas.Total = 2*256 + 10 // two devices, and ten bytes
	for _, err := range []error{bob.Store("save", "123"), ann.Store("save", "12345678901"), client(db, "").AddTransfer(t.Context(), "CODE", "123", time.Hour)} {
		if !errors.Is(err, ErrFull) {
			t.Errorf("got %v", err)
		}
	}
	holds(t, ann, "save", "12345678")
	ann.Store("save", "")
	bob.Store("save", "123")
	holds(t, bob, "save", "123")
}

func TestAFullDiskRefusesAndHarmsNothing(t *testing.T) {
	db := open(t, t.TempDir())
	ann := client(db, "ann").Items(t.Context(), "quix")
	ann.Store("save", "old")
	db.writer.Exec("PRAGMA max_page_count = 1") // no more than it has
	if err := ann.Store("save", strings.Repeat("x", 1<<20)); !errors.Is(err, ErrFull) {
		t.Errorf("got %v", err)
	}
	holds(t, ann, "save", "old")

	db.writer.Exec("PRAGMA max_page_count = 100000")
	if err := ann.Store("save", strings.Repeat("x", 1<<20)); err != nil {
		t.Errorf("once there is room again: %v", err)
	}
}

func TestANewerOrDamagedDatabaseIsLeftAlone(t *testing.T) {
	newer, damaged := t.TempDir(), t.TempDir()
	db := open(t, newer)
	db.writer.Exec("PRAGMA user_version = 999")
	db.Close()
	os.WriteFile(filepath.Join(damaged, File), []byte(strings.Repeat("rubbish", 1000)), 0o600)
	for dir, want := range map[string]string{newer: "update Arcade", damaged: "not a database"} {
		before, _ := os.ReadFile(filepath.Join(dir, File))
		_, err := Open(t.Context(), dir)
		after, _ := os.ReadFile(filepath.Join(dir, File))
		if err == nil || !strings.Contains(err.Error(), want) || string(after) != string(before) {
			t.Errorf("got %v, want %s; changed: %t", err, want, string(after) != string(before))
		}
	}
}

func TestATableShowsThirtyAndWitnessedTimesStandApart(t *testing.T) {
	db := open(t, t.TempDir())
	add := func(key int, witnessed bool) error {
		s := Score{Game: "mines", Table: "small", Name: "Ann", Key: key, Witnessed: witnessed}
		return client(db, fmt.Sprint(key)).AddScore(t.Context(), &Entry{s, true, fmt.Append(nil, key), fmt.Sprint("board ", key)})
	}
	for key := 120; key > 0; key-- {
		add(key, false)
	}
	if err := add(500, false); !errors.Is(err, ErrOutranked) {
		t.Errorf("a slow time: %v", err)
	}
	add(900, true)
	table, _ := db.Scores().Table(t.Context(), "mines", "small")
	if len(table) != 31 || table[0].Key != 900 || table[1].Key != 1 || table[1].Place != 1 || table[30].Key != 30 {
		t.Fatalf("the table is %+v", table)
	}
	db.Scores().Remove(t.Context(), table[1].ID)
	table, _ = db.Scores().Table(t.Context(), "mines", "small")
	if table[30].Key != 31 {
		t.Errorf("after a removal the last is %+v", table[30])
	}
	if removed, _ := db.Scores().RemoveName(t.Context(), "Ann"); removed != 100 {
		t.Errorf("%d were kept", removed)
	}
}
