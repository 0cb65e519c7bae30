package store

import (
	"database/sql"
	"errors"
	"time"
)

// AddTransfer keeps a record under a code until it expires, and drops those that have.
func (db *DB) AddTransfer(code, record string, now, expires time.Time) error {
	return db.writeWithinQuota(func(tx *sql.Tx) error {
		if _, err := tx.Exec("DELETE FROM transfers WHERE expires <= ?", now.Unix()); err != nil {
			return err
		}
		_, err := tx.Exec("INSERT INTO transfers VALUES (?, ?, ?)", code, expires.Unix(), []byte(record))
		return err
	})
}

// Transfer returns the record under a code, or "" if there is none now.
func (db *DB) Transfer(code string, now time.Time) (record string, err error) {
	err = db.readers.QueryRow("SELECT text FROM transfers WHERE code = ? AND expires > ?", code, now.Unix()).Scan(&record)
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return record, err
}
