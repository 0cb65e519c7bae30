package store

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"

	"arcade/internal/server/names"
)

// Shown is how many entries a world table shows.
const Shown = 30

// Entries compete within a division of their table.
const (
	firstDivision    = 0
	unwitnessedTimes = 1
)

// A Score is an entry of a world table.
type Score struct {
	ID        int64
	Game      string
	Table     string
	Place     int // within its division; 0 if it is hidden by a ban, or is below lowestPlace in a player's list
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

// Scores returns the part of the database that holds the world tables.
func (db *DB) Scores() Scores { return Scores{db} }

const visible = "(player IS NULL OR player NOT IN (SELECT id FROM players WHERE banned))"

// Table returns what a table shows, in order. It reads no more entries than that.
func (ss Scores) Table(ctx context.Context, game, table string) ([]Score, error) {
	const division = "SELECT * FROM (SELECT * FROM scores WHERE game = ?1 AND tab = ?2 AND division = %d AND " + visible + " ORDER BY merit DESC, id LIMIT ?3)"
	return scores(ss.db.readPublic(ctx), `
		SELECT *, row_number() OVER (PARTITION BY division ORDER BY merit DESC, id) AS place
		FROM (`+fmt.Sprintf(division, firstDivision)+" UNION ALL "+fmt.Sprintf(division, unwitnessedTimes)+")", game, table, Shown)
}

// All returns every entry of a game, or of all games if that is empty. It is too slow to offer to visitors.
func (ss Scores) All(ctx context.Context, game string) ([]Score, error) {
	return scores(ss.db.read(ctx), `
		SELECT *, shown * row_number() OVER (PARTITION BY game, tab, division, shown ORDER BY merit DESC, id) AS place
		FROM (SELECT *, `+visible+` AS shown FROM scores WHERE ?1 IN (game, ''))`, game)
}

// placeOfS is the place of the entry s, which it finds by counting the entries
// above that one. It stops counting at ?2, or never if ?2 is -1.
const placeOfS = `(1 + (SELECT count(*) FROM (
	SELECT 1 FROM scores WHERE game = s.game AND tab = s.tab AND division = s.division
		AND merit >= s.merit AND (merit > s.merit OR id < s.id) AND ` + visible + ` LIMIT ?2)))`

// placeIfHigh is placeOfS, or 0 for a place below ?2.
const placeIfHigh = "(" + placeOfS + " % (?2 + 1))"

// lowestPlace is the last place that a player's own lists give, because counting takes time.
const lowestPlace = 200

// Of returns a player's entries.
func (ss Scores) Of(ctx context.Context, player int64) ([]Score, error) {
	return scores(ss.db.readPublic(ctx), "SELECT *, "+visible+" * "+placeIfHigh+" AS place FROM scores s WHERE player = ?1", player, lowestPlace)
}

// BestsOf returns a player's best entry in each division of the tables that are not a daily board's.
func (ss Scores) BestsOf(ctx context.Context, player int64) ([]Score, error) {
	return scores(ss.db.readPublic(ctx), "SELECT *, "+placeIfHigh+` AS place FROM (
		SELECT *, row_number() OVER (PARTITION BY game, tab, division ORDER BY merit DESC, id) AS own
		FROM scores WHERE player = ?1 AND tab NOT GLOB 'daily-*') s WHERE own = 1`, player, lowestPlace)
}

// Latest looks at the newest count entries, and returns those that are high enough for their tables to show.
func (ss Scores) Latest(ctx context.Context, count int) ([]Score, error) {
	newest, err := scores(ss.db.readPublic(ctx), "SELECT *, "+placeOfS+" AS place FROM scores s WHERE "+visible+" ORDER BY id DESC LIMIT ?1", count, Shown)
	return slices.DeleteFunc(newest, func(s Score) bool { return s.Place > Shown }), err
}

// TableNames returns those of a game's tables that show an entry, from Z to A.
func (ss Scores) TableNames(ctx context.Context, game string) ([]string, error) {
	// One row is far cheaper to fetch than a row for each day. No table's name has a space.
	joined, err := value[string](ss.db.readPublic(ctx), "SELECT coalesce(group_concat(tab, ' '), '') FROM shown_tables WHERE game = ?", game)
	tables := strings.Fields(joined)
	slices.Sort(tables)
	slices.Reverse(tables)
	return tables, err
}

// scores returns the rows of a query that gives entries with their places.
func scores(q querier, placed string, args ...any) ([]Score, error) {
	return list(q, func(s *Score) []any {
		return []any{&s.ID, &s.Game, &s.Table, &s.Place, &s.Name, &s.Key, &s.Score, &s.Millis, &s.Detail, &s.Witnessed, &s.Date, &s.Claimed}
	}, `
		SELECT id, game, tab, place, name, key, score, ms, detail, witnessed, date, player IS NOT NULL
		FROM (`+placed+`) ORDER BY game, tab, division, place`, args...)
}

const recordQuery = "SELECT text FROM records WHERE score = ?"

// Record returns the record of a score, or "" if there is no such score.
func (ss Scores) Record(ctx context.Context, id int64) (string, error) {
	return value[string](ss.db.readPublic(ctx), recordQuery, id)
}

// RecordSize returns the bytes in the record of a score that is not hidden, or 0, without reading it.
func (ss Scores) RecordSize(ctx context.Context, id int64) (int, error) {
	return value[int](ss.db.readPublic(ctx), "SELECT octet_length(text) FROM records JOIN scores ON id = records.score WHERE id = ? AND "+visible, id)
}

// LongestRecordOf returns the bytes in the longest record of a player's entries, without reading any.
func (ss Scores) LongestRecordOf(ctx context.Context, player int64) (int, error) {
	return value[int](ss.db.readPublic(ctx), "SELECT coalesce(max(octet_length(text)), 0) FROM scores JOIN records ON records.score = id WHERE player = ?", player)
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
	// The search reads every entry, so it comes before the transaction, which holds up all saves.
	all, err := list(ss.db.read(ctx), func(s *Score) []any { return []any{&s.ID, &s.Name} }, "SELECT id, name FROM scores")
	if err != nil {
		return 0, err
	}
	folded := names.Fold(name)
	matching := slices.DeleteFunc(all, func(s Score) bool { return names.Fold(s.Name) != folded })
	err = ss.db.erase(ctx, func(tx *sql.Tx) error {
		for _, s := range matching {
			count, err := removeScore(tx, s.ID)
			if err != nil {
				return err
			}
			removed += count
		}
		return nil
	})
	return removed, err
}

func removeScore(tx *sql.Tx, id int64) (int64, error) {
	return exec(tx, "INSERT OR IGNORE INTO removed SELECT moves FROM scores WHERE id = ?1; DELETE FROM scores WHERE id = ?1", id)
}
