package store

import (
	"database/sql"
	"time"
)

// SaveRace adds or replaces a race.
func (c *Client) SaveRace(code string, expires time.Time, data []byte) error {
	return c.write(func(tx *sql.Tx) error {
		_, err := tx.Exec("INSERT INTO races VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET text = excluded.text", code, expires.Unix(), data)
		return err
	})
}

// Race returns the race with a code, or nil.
func (db *DB) Race(code string) ([]byte, error) {
	return value[[]byte](db.readers, "SELECT text FROM races WHERE code = ?", code)
}
