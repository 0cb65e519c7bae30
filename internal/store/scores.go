package store

import (
	"database/sql"
	"errors"
)

// A world table shows its best few, and keeps more, to take the place of any
// that the operator removes.
const (
	Shown = 30
	kept  = 100
)

// A Score is an entry of a world table. Its JSON is the HTTP API's.
type Score struct {
	ID        int64  `json:"id"`
	Game      string `json:"game"`
	Table     string `json:"table"`
	Place     int    `json:"place"` // within its division
	Name      string `json:"name"`
	Key       int    `json:"key"` // what the table is ranked by: the score, or the time
	Score     int    `json:"score"`
	Millis    int    `json:"ms"`
	Detail    string `json:"detail"`
	Witnessed bool   `json:"witnessed"`
	Date      string `json:"date"` // in UTC, as 2006-01-02
}

// The reasons that AddScore refuses one.
var (
	ErrRepeated  = errors.New("that game is already in the table")
	ErrOutranked = errors.New("that game is valid, but not good enough for the table")
)

// AddScore enters a score, and fills in its ID and place. In a table that is by
// time, witnessed scores are a division of their own.
func (db *DB) AddScore(s *Score, byTime bool, digest []byte, record string) error {
	division, merit := 0, s.Key
	if byTime {
		if merit = -s.Key; !s.Witnessed {
			division = 1
		}
	}
	const rivals = "FROM scores WHERE game = ?1 AND tab = ?2 AND division = ?3"
	err := db.write(func(tx *sql.Tx) error {
		var repeated bool
		err := tx.QueryRow("SELECT EXISTS (SELECT 1 FROM scores WHERE digest = ?5), 1 + (SELECT count(*) "+rivals+" AND merit >= ?4)",
			s.Game, s.Table, division, merit, digest).Scan(&repeated, &s.Place)
		switch {
		case err != nil:
			return err
		case repeated:
			return ErrRepeated
		case s.Place > kept:
			return ErrOutranked
		}
		err = tx.QueryRow("INSERT INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
			s.Game, s.Table, division, merit, s.Name, s.Key, s.Score, s.Millis, s.Detail, s.Witnessed, s.Date, digest, record).Scan(&s.ID)
		if err == nil {
			_, err = tx.Exec("DELETE FROM scores WHERE id IN (SELECT id "+rivals+" ORDER BY merit DESC, id LIMIT -1 OFFSET ?4)", s.Game, s.Table, division, kept)
		}
		return err
	})
	if err == nil {
		db.writer.Exec("PRAGMA wal_checkpoint(PASSIVE)") // which syncs: a score should outlast a power cut too
	}
	return err
}

// Table returns what a table shows, in order.
func (db *DB) Table(game, table string) ([]Score, error) {
	return db.scores("game = ? AND tab = ?", Shown, game, table)
}

// Scores returns all that are kept of a game, or with "" of every game.
func (db *DB) Scores(game string) ([]Score, error) { return db.scores("?1 IN (game, '')", kept, game) }

func (db *DB) scores(where string, most int, args ...any) ([]Score, error) {
	rows, err := db.readers.Query(`
		SELECT id, game, tab, place, name, key, score, ms, detail, witnessed, date FROM (
			SELECT id, game, tab, division, name, key, score, ms, detail, witnessed, date,
				row_number() OVER (PARTITION BY game, tab, division ORDER BY merit DESC, id) AS place
			FROM scores WHERE `+where+`)
		WHERE place <= ? ORDER BY game, tab, division, place`, append(args, most)...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	scores := []Score{}
	for rows.Next() {
		var s Score
		if err := rows.Scan(&s.ID, &s.Game, &s.Table, &s.Place, &s.Name, &s.Key, &s.Score, &s.Millis, &s.Detail, &s.Witnessed, &s.Date); err != nil {
			return nil, err
		}
		scores = append(scores, s)
	}
	return scores, rows.Err()
}

// Record returns the record of a score, or "" if there is no such score.
func (db *DB) Record(id int64) (record string, err error) {
	if err = db.readers.QueryRow("SELECT record FROM scores WHERE id = ?", id).Scan(&record); errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return record, err
}

// RemoveScore removes one score, and returns how many that was.
func (db *DB) RemoveScore(id int64) (int64, error) { return db.remove("id = ?", id) }

// RemoveName removes every score under a name, and returns how many.
func (db *DB) RemoveName(name string) (int64, error) { return db.remove("name = ?", name) }

func (db *DB) remove(where string, arg any) (removed int64, err error) {
	err = db.write(func(tx *sql.Tx) error {
		result, err := tx.Exec("DELETE FROM scores WHERE "+where, arg)
		if err == nil {
			removed, err = result.RowsAffected()
		}
		return err
	})
	return removed, err
}
