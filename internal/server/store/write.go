package store

import (
	"context"
	"database/sql"
	"errors"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// A writeFunc runs a change in a transaction.
type writeFunc func(change func(*sql.Tx) error) error

// write runs a transaction, whose commit outlasts the death of the process.
func (db *DB) write(change func(*sql.Tx) error) error {
	return diskError(transact(db.writer, change))
}

// writeSynced is write for a commit that must also outlast a power cut. A
// checkpoint after the commit would not do: it may sync nothing while a reader,
// such as a backup, is open.
func (db *DB) writeSynced(change func(*sql.Tx) error) error {
	return diskError(db.withPragma("synchronous(FULL)", usualSync, func(conn *sql.Conn) error {
		return transact(conn, change)
	}))
}

// erase is write for a deletion that must leave no text on the disk. The log
// still holds the pages as they were before, so erase empties it.
//
// The log cannot be emptied while a reader uses it, and every write waits for
// the attempt. So the attempt gives up soon, and leaves it to the next [DB.Sweep].
func (db *DB) erase(change func(*sql.Tx) error) error {
	if err := db.write(change); err != nil {
		return err
	}
	// The deletion has been committed, so a failure here is not the caller's failure.
	db.withPragma("busy_timeout(100)", usualTimeout, func(conn *sql.Conn) error {
		_, err := conn.ExecContext(context.Background(), "PRAGMA wal_checkpoint(TRUNCATE)")
		return err
	})
	return nil
}

// withPragma lends out the writer's connection with one setting changed, and then restores the usual one.
func (db *DB) withPragma(changed, usual string, use func(*sql.Conn) error) error {
	ctx := context.Background()
	conn, err := db.writer.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	if _, err := conn.ExecContext(ctx, "PRAGMA "+changed); err != nil {
		return err
	}
	defer conn.ExecContext(ctx, "PRAGMA "+usual)
	return use(conn)
}

// A transactor is a database or one connection to it.
type transactor interface {
	BeginTx(context.Context, *sql.TxOptions) (*sql.Tx, error)
}

func transact(on transactor, change func(*sql.Tx) error) error {
	tx, err := on.BeginTx(context.Background(), nil)
	if err != nil {
		return err
	}
	defer tx.Rollback()
	if err := change(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// diskError replaces SQLite's errors about the disk with those that a player may be shown.
func diskError(err error) error {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		switch failure.Code() & 0xff {
		case codes.SQLITE_FULL:
			return ErrFull
		case codes.SQLITE_READONLY, codes.SQLITE_CANTOPEN, codes.SQLITE_IOERR:
			return ErrReadOnly
		}
	}
	return err
}
