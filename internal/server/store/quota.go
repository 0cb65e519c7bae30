package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math"
	"net/netip"
	"sync"
)

// Quotas bound what is stored. Sizes are in bytes.
type Quotas struct {
	Total int64
	Aside int64 // for one player
	// Growth and NewPlayers are what one address may add in a day, in UTC.
	Growth     int64
	NewPlayers int
}

// DefaultQuotas suit a small server.
var DefaultQuotas = Quotas{Total: 1024 << 20, Aside: 24 << 20, Growth: 64 << 20, NewPlayers: 200}

var noQuotas = Quotas{math.MaxInt64, math.MaxInt64, math.MaxInt64, math.MaxInt}

// A QuotaError says which of a visitor's own quotas they have reached.
type QuotaError string

func (e QuotaError) Error() string { return string(e) }

// growth is what each address has added today. It is never stored, so a restart forgives it.
type growth struct {
	mu        sync.Mutex
	day       string
	byAddress map[netip.Prefix]usage
}

// usage is what is stored, or a change in that.
type usage struct {
	bytes   int64
	players int // ever made, so that deleting one does not allow another
}

func usageIn(tx *sql.Tx) (u usage, err error) {
	err = tx.QueryRow("SELECT bytes, coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'players'), 0) FROM usage").Scan(&u.bytes, &u.players)
	return u, err
}

// add counts a change, and returns the address's sum for the day.
func (g *growth) add(day string, from netip.Prefix, change usage) usage {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.day != day {
		g.day, g.byAddress = day, map[netip.Prefix]usage{}
	}
	sum := g.byAddress[from]
	sum = usage{sum.bytes + change.bytes, sum.players + change.players}
	g.byAddress[from] = sum
	return sum
}

// writeWithinQuota is write for a visitor's change, which may take more room.
// One that takes less always passes, so that a full server can empty.
func (db *DB) writeWithinQuota(ctx context.Context, from netip.Prefix, write writeFunc, change func(*sql.Tx) error) error {
	err := db.writeCounted(ctx, from, db.Quotas, write, change)
	if errors.Is(err, ErrFull) {
		db.write(ctx, db.deleteExpired)
		err = db.writeCounted(ctx, from, db.Quotas, write, change)
	}
	return err
}

func (db *DB) writeCounted(ctx context.Context, from netip.Prefix, quotas Quotas, write writeFunc, change func(*sql.Tx) error) error {
	day, added := db.today(), usage{}
	err := write(ctx, func(tx *sql.Tx) error {
		before, err := usageIn(tx)
		if err == nil {
			err = change(tx)
		}
		if err != nil {
			return err
		}
		after, err := usageIn(tx)
		if err != nil {
			return err
		}
		added = usage{after.bytes - before.bytes, after.players - before.players}
		switch sum := db.growth.add(day, from, added); {
		case added.players > 0 && sum.players > quotas.NewPlayers:
			return QuotaError(fmt.Sprintf("the limit is %d new players a day from one address: try again tomorrow", quotas.NewPlayers))
		case added.bytes > 0 && after.bytes > quotas.Total:
			return ErrFull
		case added.bytes > 0 && sum.bytes > quotas.Growth:
			return QuotaError(fmt.Sprintf("the limit is %d MB more storage a day from one address: delete something, or try again tomorrow", quotas.Growth>>20))
		}
		return nil
	})
	if err != nil {
		db.growth.add(day, from, usage{-added.bytes, -added.players})
	}
	return err
}

// Sweep deletes the codes and races that have expired. It also clears from the
// disk whatever any other write has deleted or replaced since the last sweep.
func (db *DB) Sweep(ctx context.Context) error { return db.erase(ctx, db.deleteExpired) }

func (db *DB) deleteExpired(tx *sql.Tx) error {
	_, err := tx.Exec("DELETE FROM links WHERE expires <= ?1; DELETE FROM transfers WHERE expires <= ?1; DELETE FROM races WHERE expires <= ?1", db.Now().Unix())
	return err
}

// Usage returns the bytes that count against the total quota.
func (db *DB) Usage(ctx context.Context) (int64, error) {
	return value[int64](db.read(ctx), "SELECT bytes FROM usage")
}
