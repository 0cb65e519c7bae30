package store

import (
	"context"
	"database/sql"
	"time"
)

// A Pile is one kind of thing that pruning deletes.
type Pile struct {
	What  string
	Count int
	Bytes int64
}

// Each pile's rows are those of a table that match, given the time now as ?1 and
// the first day to keep as ?2.
var piles = []struct{ what, table, where, bytes string }{
	{"expired transfer codes", "transfers", "expires <= ?1", "length(text)"},
	{"expired races", "races", "expires <= ?1", "length(text) + (SELECT coalesce(sum(length(text)), 0) FROM seats WHERE race = code)"},
	{"entries of old daily tables", "scores", "tab GLOB 'daily-*' AND tab < 'daily-' || ?2",
		"(SELECT octet_length(text) FROM records WHERE records.score = id)"},
	{"set-aside things of absent players", "items", "instr(item, '-aside-') AND player IN (SELECT id FROM players WHERE name != '' AND " + absent + ")", "length(text)"},
	{"absent players without a name", "players", "name = '' AND lost_name = '' AND NOT banned AND " + absent,
		"(SELECT sum(length(text)) FROM items WHERE player = players.id)"},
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

// Prune deletes what has been of no use since before a day, and gives the room back to the disk.
func (db *DB) Prune(ctx context.Context, keepFrom time.Time) error {
	err := db.write(ctx, func(tx *sql.Tx) error {
		for _, p := range piles {
			if _, err := tx.Exec("DELETE FROM "+p.table+" WHERE "+p.where, db.pruneArgs(keepFrom)...); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil {
		_, err = db.writer.ExecContext(ctx, "VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")
	}
	return err
}
