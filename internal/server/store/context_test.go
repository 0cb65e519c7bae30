package store

import (
	"context"
	"errors"
	"sync"
	"testing"
	"time"

	"arcade/internal/client/player"
)

func TestAWriteStopsWaitingWithItsContextButFinishesOnceBegun(t *testing.T) {
	db := open(t, t.TempDir())
	ctx, hangUp := context.WithCancel(t.Context())
	ann := client(db, "ann")
	must(t, ann.Items(ctx, "quix").Update(func(items player.Storage) error {
		hangUp()
		if err := client(db, "bob").Claim(ctx, "Bob"); !errors.Is(err, context.Canceled) {
			t.Errorf("a write that was waiting for its turn ended with %v", err)
		}
		_, err := items.Swap("save", "", "a game")
		return err
	}))
	holds(t, ann.Items(t.Context(), "quix"), "save", "a game")
}

// SQLite interrupts a whole connection, and the readers share their connections.
func TestReadsThatAreCalledOffHarmNoOtherRead(t *testing.T) {
	db := open(t, t.TempDir())
	must(t, client(db, "ann").AddScore(t.Context(), entry("main", 1, "game")))
	var readers sync.WaitGroup
	for range 4 {
		readers.Go(func() {
			for i := range 200 {
				ctx, cancel := context.WithTimeout(t.Context(), time.Duration(i)*2*time.Microsecond)
				_, err := db.Scores().Table(ctx, "quix", "main")
				cancel()
				if err != nil && !errors.Is(err, context.DeadlineExceeded) {
					t.Errorf("a read that was called off ended with %v", err)
				}
				if table, err := db.Scores().Table(t.Context(), "quix", "main"); len(table) != 1 {
					t.Errorf("the next read got %v (%v)", table, err)
				}
			}
		})
	}
	readers.Wait()
	var busy, pages, moved int
	err := db.writer.QueryRow("PRAGMA wal_checkpoint(TRUNCATE)").Scan(&busy, &pages, &moved)
	if busy != 0 || err != nil {
		t.Errorf("a read has kept its lock (%v)", err)
	}
}
