package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math"
	"net/netip"
	"sync"

	"arcade/internal/server/subnet"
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

// The last tenth of the total is a reserve, for the saves of players who are stored
// already. In a day, one address may take a sixteenth of its growth from the reserve.
const reserveShare, reserveGrowthShare = 10, 16

// A purpose says whether a write may use the reserve.
type purpose int

const (
	forAnything purpose = iota
	forSave
)

// growth is what each address has added today. It is never stored, so a restart forgives it.
type growth struct {
	mu                       sync.Mutex
	day                      string
	bytes, players, reserved subnet.Tally
}

// A charge is what one write has added.
type charge struct {
	day  string
	from netip.Prefix
	// reserved is the part of bytes that came out of the reserve.
	bytes, players, reserved int64
}

// usage is what is stored, or a change in that.
type usage struct {
	bytes   int64
	players int64 // ever made, so that deleting one does not allow another
}

const usageQuery = "SELECT bytes, coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'players'), 0) FROM usage"

func (db *DB) usageIn(tx *sql.Tx) (u usage, err error) {
	err = tx.Stmt(db.saves.usage).QueryRow().Scan(&u.bytes, &u.players)
	return u, err
}

// take counts a charge, unless it would pass one of its address's quotas.
func (g *growth) take(c charge, quotas Quotas) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.day != c.day {
		g.day, g.bytes, g.players, g.reserved = c.day, subnet.Tally{}, subnet.Tally{}, subnet.Tally{}
	}
	switch {
	case c.players > 0 && !g.players.Fits(c.from, c.players, int64(quotas.NewPlayers)):
		return QuotaError(fmt.Sprintf("the limit is %d new players a day from one address: try again tomorrow", quotas.NewPlayers))
	case c.bytes > 0 && !g.bytes.Fits(c.from, c.bytes, quotas.Growth):
		return QuotaError(fmt.Sprintf("the limit is %d MB more storage a day from one address: delete something, or try again tomorrow", quotas.Growth>>20))
	case c.reserved > 0 && !g.reserved.Fits(c.from, c.reserved, quotas.Growth/reserveGrowthShare):
		return ErrFull
	}
	g.add(c, +1)
	return nil
}

// giveBack undoes take, for a write that was not committed.
func (g *growth) giveBack(c charge) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.day == c.day {
		g.add(c, -1)
	}
}

func (g *growth) add(c charge, sign int64) {
	g.bytes.Add(c.from, sign*c.bytes)
	g.players.Add(c.from, sign*c.players)
	g.reserved.Add(c.from, sign*c.reserved)
}

// writeWithinQuota is write for a visitor's change, which may take more room.
// One that takes less always passes, so that a full server can empty.
func (db *DB) writeWithinQuota(ctx context.Context, from netip.Prefix, use purpose, write writeFunc, change func(*sql.Tx) error) error {
	err := db.writeCounted(ctx, from, db.Quotas, use, write, change)
	if errors.Is(err, ErrFull) {
		db.write(ctx, db.deleteExpired)
		err = db.writeCounted(ctx, from, db.Quotas, use, write, change)
	}
	return err
}

func (db *DB) writeCounted(ctx context.Context, from netip.Prefix, quotas Quotas, use purpose, write writeFunc, change func(*sql.Tx) error) error {
	var taken charge
	err := write(ctx, func(tx *sql.Tx) error {
		before, err := db.usageIn(tx)
		if err == nil {
			err = change(tx)
		}
		if err != nil {
			return err
		}
		after, err := db.usageIn(tx)
		if err != nil {
			return err
		}
		reserveBegins := quotas.Total - quotas.Total/reserveShare
		c := charge{
			day: db.today(), from: from, bytes: after.bytes - before.bytes, players: after.players - before.players,
			reserved: max(after.bytes, reserveBegins) - max(before.bytes, reserveBegins),
		}
		mayUseReserve := use == forSave && c.players == 0
		if c.reserved > 0 && (!mayUseReserve || after.bytes > quotas.Total) {
			return ErrFull
		}
		err = db.growth.take(c, quotas)
		if err == nil {
			taken = c
		}
		return err
	})
	if err != nil {
		db.growth.giveBack(taken)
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
