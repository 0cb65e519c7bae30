package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"slices"
	"time"

	"arcade/internal/client/player"
)

// A Pile is one kind of thing that pruning deletes.
type Pile struct {
	What  string
	Count int
	Bytes int64
}

// A pileRule says that a pile's rows are those of a table that match, given the time now as ?1 and
// the first day to keep as ?2.
type pileRule struct{ what, table, where, bytes string }

var piles = []pileRule{
	{"expired transfer codes", "transfers", "expires <= ?1", "length(text)"},
	{"expired races", "races", "expires <= ?1", "length(text) + (SELECT coalesce(sum(length(text)), 0) FROM seats WHERE race = code)" +
		" + (SELECT coalesce(sum(length(text)), 0) FROM seat_games WHERE race = code)"},
	{"entries of old daily tables", "scores", "tab GLOB 'daily-*' AND tab < 'daily-' || ?2",
		"(SELECT octet_length(text) FROM records WHERE records.score = id)"},
	{"set-aside things of absent players", "items", "instr(item, '" + player.AsideInfix + "') AND EXISTS (SELECT 1 FROM players WHERE id = items.player AND name != '' AND " + absent + ")", "length(text)"},
	{"absent players without a name", "players", "name = '' AND lost_name = '' AND NOT banned AND " + absent,
		"(SELECT coalesce(sum(length(text)), 0) FROM items WHERE player = players.id) + (SELECT " + resultBytes + " * count(*) FROM results WHERE player = players.id)"},
}

const absent = "(SELECT max(seen) FROM devices WHERE player = players.id) < ?2"

// Prunable returns what Prune would delete.
func (db *DB) Prunable(ctx context.Context, keepFrom time.Time) (found []Pile, err error) {
	for _, p := range piles {
		pile := Pile{What: p.what}
		query := "SELECT count(*), coalesce(sum(" + p.bytes + "), 0) FROM " + p.table + " WHERE " + p.where
		if err := db.read(ctx).QueryRow(query, db.pruneArgs(keepFrom)...).Scan(&pile.Count, &pile.Bytes); err != nil {
			return nil, err
		}
		found = append(found, pile)
	}
	return found, nil
}

func (db *DB) pruneArgs(keepFrom time.Time) []any {
	return []any{db.Now().Unix(), keepFrom.UTC().Format(time.DateOnly)}
}

// One step of pruning deletes so many rows or bytes, whichever comes first.
const (
	stepRows  = 100
	stepBytes = 1 << 20
)

// leastRest is the shortest pause after a step. A server's write that found the
// database locked tries again at least this often during its first tenth of a second.
const leastRest = 25 * time.Millisecond

// Prune deletes what has been of no use since before a day. The file keeps its size, and
// new data reuses the room. Prune works in short transactions, and leaves the database
// unlocked for at least half of the time, so that a running server can go on saving.
func (db *DB) Prune(ctx context.Context, keepFrom time.Time) error {
	return db.prune(ctx, keepFrom, func(step time.Duration) { time.Sleep(max(step, leastRest)) })
}

func (db *DB) prune(ctx context.Context, keepFrom time.Time, rest func(step time.Duration)) error {
	args := db.pruneArgs(keepFrom)
	for _, p := range piles {
		for after := int64(0); ; {
			rows, err := p.nextStep(db.read(ctx), args, after)
			if err != nil {
				return err
			}
			if len(rows) == 0 {
				break
			}
			began := time.Now()
			if err := db.write(ctx, func(tx *sql.Tx) error { return p.delete(tx, args, rows) }); err != nil {
				return err
			}
			rest(time.Since(began))
			after = rows[len(rows)-1]
		}
	}
	return db.Sweep(ctx)
}

// nextStep returns the row IDs to delete next. The search takes no lock.
func (p pileRule) nextStep(q querier, args []any, after int64) (rows []int64, err error) {
	type candidate struct{ row, bytes int64 }
	candidates, err := list(q, func(c *candidate) []any { return []any{&c.row, &c.bytes} },
		"SELECT rowid, coalesce("+p.bytes+", 0) FROM "+p.table+" NOT INDEXED WHERE rowid > ?3 AND "+p.where+" ORDER BY rowid LIMIT ?4",
		append(slices.Clone(args), after, stepRows)...)
	var bytes int64
	for i := 0; i < len(candidates) && bytes < stepBytes; i++ {
		rows = append(rows, candidates[i].row)
		bytes += candidates[i].bytes
	}
	return rows, err
}

// delete applies the rule again, because a player may have come back since the search.
func (p pileRule) delete(tx *sql.Tx, args []any, rows []int64) error {
	chosen, _ := json.Marshal(rows) // which cannot fail for numbers
	_, err := tx.Exec("DELETE FROM "+p.table+" WHERE rowid IN (SELECT value FROM json_each(?3)) AND "+p.where, append(slices.Clone(args), string(chosen))...)
	return err
}
