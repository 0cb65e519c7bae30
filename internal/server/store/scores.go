package store

import (
	"context"
	"database/sql"

	"arcade/internal/server/names"
)

// Shown is how many entries a world table shows.
const Shown = 30

// A Score is an entry of a world table.
type Score struct {
	ID        int64
	Game      string
	Table     string
	Place     int // within its division; 0 if it is hidden by a ban
	Name      string
	Key       int // what the table is ranked by: the score, or the time
	Score     int
	Millis    int
	Detail    string
	Witnessed bool
	Date      string // in UTC, as 2006-01-02
	Claimed   bool   // the name's owner sent it, and not a guest
}

// Scores is the entries of a database's world tables. A [Client] adds to them.
type Scores struct{ db *DB }

// Scores returns the database's.
func (db *DB) Scores() Scores { return Scores{db} }

const visible = "(player IS NULL OR player NOT IN (SELECT id FROM players WHERE banned))"

// Table returns what a table shows, in order.
func (ss Scores) Table(ctx context.Context, game, table string) ([]Score, error) {
	return scores(ss.db.read(ctx), "game = ? AND tab = ?", "place BETWEEN 1 AND ?", game, table, Shown)
}

// All returns all that are kept of a game, or with "" of every game.
func (ss Scores) All(ctx context.Context, game string) ([]Score, error) {
	return scores(ss.db.read(ctx), "?1 IN (game, '')", "true", game)
}

// Of returns a player's entries.
func (ss Scores) Of(ctx context.Context, player int64) ([]Score, error) {
	return scores(ss.db.read(ctx), "(game, tab) IN (SELECT game, tab FROM scores WHERE player = ?1)", "player = ?1", player)
}

// Latest returns those of the newest so many entries that their tables show.
func (ss Scores) Latest(ctx context.Context, count int) ([]Score, error) {
	const newest = "FROM scores WHERE " + visible + " ORDER BY id DESC LIMIT ?1"
	return scores(ss.db.read(ctx), "(game, tab) IN (SELECT game, tab "+newest+")", "id IN (SELECT id "+newest+") AND place BETWEEN 1 AND ?2", count, Shown)
}

// TableNames returns those of a game's tables that show an entry, from Z to A.
func (ss Scores) TableNames(ctx context.Context, game string) ([]string, error) {
	return list(ss.db.read(ctx), func(name *string) []any { return []any{name} },
		"SELECT DISTINCT tab FROM scores WHERE game = ? AND "+visible+" ORDER BY tab DESC", game)
}

// scores ranks the entries of some tables, and returns those that are wanted.
func scores(q querier, tables, wanted string, args ...any) ([]Score, error) {
	return list(q, func(s *Score) []any {
		return []any{&s.ID, &s.Game, &s.Table, &s.Place, &s.Name, &s.Key, &s.Score, &s.Millis, &s.Detail, &s.Witnessed, &s.Date, &s.Claimed}
	}, `
		SELECT id, game, tab, place, name, key, score, ms, detail, witnessed, date, player IS NOT NULL FROM (
			SELECT *, shown * row_number() OVER (PARTITION BY game, tab, division, shown ORDER BY merit DESC, id) AS place
			FROM (SELECT *, `+visible+` AS shown FROM scores WHERE `+tables+`))
		WHERE `+wanted+` ORDER BY game, tab, division, place`, args...)
}

const recordQuery = "SELECT text FROM records WHERE score = ?"

// Record returns the record of a score, or "" if there is no such score.
func (ss Scores) Record(ctx context.Context, id int64) (string, error) {
	return value[string](ss.db.read(ctx), recordQuery, id)
}

// RecordSize returns the bytes in the record of a score that is not hidden, or 0, without reading it.
func (ss Scores) RecordSize(ctx context.Context, id int64) (int, error) {
	return value[int](ss.db.read(ctx), "SELECT octet_length(text) FROM records JOIN scores ON id = records.score WHERE id = ? AND "+visible, id)
}

// Remove removes one score for good, and returns how many that was.
func (ss Scores) Remove(ctx context.Context, id int64) (removed int64, err error) {
	err = ss.db.erase(ctx, func(tx *sql.Tx) error {
		removed, err = removeScore(tx, id)
		return err
	})
	return removed, err
}

// RemoveName removes for good every score under a name, in whatever case, and returns how many.
func (ss Scores) RemoveName(ctx context.Context, name string) (removed int64, err error) {
	err = ss.db.erase(ctx, func(tx *sql.Tx) error {
		all, err := list(tx, func(s *Score) []any { return []any{&s.ID, &s.Name} }, "SELECT id, name FROM scores")
		for _, s := range all {
			if err == nil && names.Fold(s.Name) == names.Fold(name) {
				_, err = removeScore(tx, s.ID)
				removed++
			}
		}
		return err
	})
	return removed, err
}

func removeScore(tx *sql.Tx, id int64) (int64, error) {
	return exec(tx, "INSERT OR IGNORE INTO removed SELECT moves FROM scores WHERE id = ?1; DELETE FROM scores WHERE id = ?1", id)
}
