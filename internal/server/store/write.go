package store

import (
	"context"
	"database/sql"
	"errors"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// A writeFunc runs a change in a transaction.
type writeFunc func(ctx context.Context, change func(*sql.Tx) error) error

// write runs a transaction, whose commit outlasts the death of the process.
func (db *DB) write(ctx context.Context, change func(*sql.Tx) error) error {
	conn, err := db.writer.Conn(ctx)
	if err != nil {
		return diskError(err)
	}
	defer conn.Close()
	return diskError(transact(ctx, conn, change))
}

// writeSynced is write for a commit that must also outlast a power cut. A
// checkpoint after the commit would not do: it may sync nothing while a reader,
// such as a backup, is open.
func (db *DB) writeSynced(ctx context.Context, change func(*sql.Tx) error) error {
	return diskError(db.withPragma(ctx, "synchronous(FULL)", usualSync, func(conn *sql.Conn) error {
		return transact(ctx, conn, change)
	}))
}

// erase is write for a deletion that must leave no text on the disk. The log
// still holds the pages as they were before, so erase empties it.
//
// The log cannot be emptied while a reader uses it, and every write waits for
// the attempt. So the attempt gives up soon, and leaves it to the next [DB.Sweep].
func (db *DB) erase(ctx context.Context, change func(*sql.Tx) error) error {
	if err := db.write(ctx, change); err != nil {
		return err
	}
	// The deletion has been committed, so a failure here is not the caller's failure.
	ctx = context.WithoutCancel(ctx)
	db.withPragma(ctx, "busy_timeout(100)", usualTimeout, func(conn *sql.Conn) error {
		_, err := conn.ExecContext(ctx, "PRAGMA wal_checkpoint(TRUNCATE)")
		return err
	})
	return nil
}

// withPragma lends out the writer's connection with one setting changed, and then restores the usual one.
func (db *DB) withPragma(ctx context.Context, changed, usual string, use func(*sql.Conn) error) error {
	conn, err := db.writer.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	ctx = context.WithoutCancel(ctx) // or the changed setting could stay in force
	if _, err := conn.ExecContext(ctx, "PRAGMA "+changed); err != nil {
		return err
	}
	defer conn.ExecContext(ctx, "PRAGMA "+usual)
	return use(conn)
}

// transact finishes a transaction even if the context ends meanwhile. The context
// only limits the wait for the connection, which the caller has already.
func transact(ctx context.Context, conn *sql.Conn, change func(*sql.Tx) error) error {
	tx, err := conn.BeginTx(context.WithoutCancel(ctx), nil)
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
