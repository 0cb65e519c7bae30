package store

import (
	"context"
	"database/sql"
	"time"
)

// AddTransfer keeps a record under a code for a while.
func (c *Client) AddTransfer(ctx context.Context, code, record string, life time.Duration) error {
	return c.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec("INSERT INTO transfers VALUES (?, ?, ?)", code, c.db.Now().Add(life).Unix(), []byte(record))
		return err
	})
}

// Transfer returns the record under a code, or "" if there is none now.
func (db *DB) Transfer(ctx context.Context, code string) (string, error) {
	return value[string](db.read(ctx), "SELECT text FROM transfers WHERE code = ? AND expires > ?", code, db.Now().Unix())
}
