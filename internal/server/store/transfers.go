package store

import (
	"database/sql"
	"time"
)

// AddTransfer keeps a record under a code for a while.
func (c *Client) AddTransfer(code, record string, life time.Duration) error {
	return c.write(func(tx *sql.Tx) error {
		_, err := tx.Exec("INSERT INTO transfers VALUES (?, ?, ?)", code, c.db.Now().Add(life).Unix(), []byte(record))
		return err
	})
}

// Transfer returns the record under a code, or "" if there is none now.
func (db *DB) Transfer(code string) (string, error) {
	return value[string](db.readers, "SELECT text FROM transfers WHERE code = ? AND expires > ?", code, db.Now().Unix())
}
