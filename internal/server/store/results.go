package store

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
)

// ErrPractice refuses any attempt at a daily board but the first.
var ErrPractice = errors.New("only your first attempt at a daily board counts, so this game was practice")

// resultBytes is what a result counts for in the quotas, as the table's triggers have it.
const resultBytes = "128"

// A Result is a player's first attempt at one game's board of one day.
type Result struct {
	Game    string
	Day     int // counted from 1970, in UTC
	Outcome string
	Key     int
	Helped  bool
}

const resultColumns = "game, day, outcome, key, helped"

func (r *Result) columns() []any { return []any{&r.Game, &r.Day, &r.Outcome, &r.Key, &r.Helped} }

// Results is the daily results of a database's players. A [Client] adds to them.
type Results struct{ db *DB }

// Results returns the part of the database that holds daily results.
func (db *DB) Results() Results { return Results{db} }

// Of returns a player's results from a day on, the earliest first.
func (rs Results) Of(ctx context.Context, player int64, since int) ([]Result, error) {
	return list(rs.db.readPublic(ctx), (*Result).columns,
		"SELECT "+resultColumns+" FROM results WHERE player = ? AND day >= ? ORDER BY day, game", player, since)
}

// FinishedDays returns the days on which a player played a board to its end, the earliest first.
func (rs Results) FinishedDays(ctx context.Context, player int64) ([]int, error) {
	return list(rs.db.readPublic(ctx), oneColumn[int],
		"SELECT DISTINCT day FROM results WHERE player = ? AND outcome != 'given_up' ORDER BY day", player)
}

// HasResult reports whether the client's player has a result for a game's board of a day.
func (c *Client) HasResult(ctx context.Context, game string, day int) (bool, error) {
	return value[bool](c.db.readPublic(ctx), "SELECT true FROM results WHERE player = "+playerOfDevice+" AND day = ? AND game = ?", c.credential, day, game)
}

// AddResult stores the result of a game, which the digest identifies, unless the player has
// one for that board. It returns [ErrPractice] if the one that they have is another game's.
func (c *Client) AddResult(ctx context.Context, r Result, digest []byte) (added bool, err error) {
	err = c.writeAsPlayerWith(ctx, c.writeSynced, func(tx *sql.Tx, player int64) error {
		first, err := value[[]byte](tx, "SELECT digest FROM results WHERE player = ? AND day = ? AND game = ?", player, r.Day, r.Game)
		added = first == nil
		switch {
		case err != nil:
		case added:
			_, err = tx.Exec("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?)", player, r.Day, r.Game, r.Outcome, r.Key, r.Helped, digest)
		case !bytes.Equal(first, digest):
			err = ErrPractice
		}
		return err
	})
	return added && err == nil, err
}

// mergeResults gives one player's results to another. If both have played a board, the result
// that came first stands. The other game was practice, so it also leaves that day's table.
func mergeResults(tx *sql.Tx, from, to int64) error {
	const later = `FROM results r WHERE player IN (?1, ?2) AND EXISTS (
		SELECT 1 FROM results WHERE player IN (?1, ?2) AND day = r.day AND game = r.game AND rowid < r.rowid`
	_, err := tx.Exec(`
		DELETE FROM scores WHERE player IN (?1, ?2) AND digest IN (SELECT digest `+later+` AND digest != r.digest));
		DELETE FROM results WHERE rowid IN (SELECT rowid `+later+`));
		UPDATE results SET player = ?2 WHERE player = ?1`, from, to)
	return err
}
