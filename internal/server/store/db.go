// Package store is the server's SQLite database. All of the server's SQL is here.
//
// Every call takes a context. A read stops when its context ends. A write stops
// waiting for its turn, but a write that has begun is always finished.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"time"

	_ "modernc.org/sqlite" // the driver
)

// File is the database's name in the data folder.
const File = "arcade.db"

// The errors of the disk that a player may be shown.
var (
	ErrFull     = errors.New("the server has no room left")
	ErrReadOnly = errors.New("the server cannot write to its disk")
)

// A DB is the server's database. It is safe for concurrent use, and other
// processes may have it open too.
type DB struct {
	// Quotas and Now may be replaced before use.
	Quotas Quotas
	Now    func() time.Time

	// SQLite takes one writer at a time. With one connection for them all they
	// queue here, in order, and readers never wait.
	writer, readers *sql.DB
	// public reads the world tables. Anybody may ask for those, so they have
	// connections of their own, and a save never queues behind them.
	public *sql.DB
	saves  saveStatements
	growth growth
}

// These pragmas are in force, except while [DB.withPragma] replaces one.
const (
	usualTimeout = "busy_timeout(5000)" // milliseconds to wait for a lock
	usualSync    = "synchronous(NORMAL)"
)

const publicReaders = 2

func connect(file, options string, connections int) *sql.DB {
	name := url.URL{Scheme: "file", Opaque: (&url.URL{Path: filepath.ToSlash(file)}).EscapedPath(), RawQuery: "_pragma=" + usualTimeout + "&" + options}
	db, _ := sql.Open("sqlite", name.String()) // fails only for an unknown driver
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db
}

// Open opens the database in a folder, making and migrating it as need be. It
// fails if the database cannot be written.
func Open(ctx context.Context, dir string) (*DB, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, unwritable(dir, err)
	}
	file := filepath.Join(dir, File)
	db := &DB{
		Quotas: DefaultQuotas,
		Now:    time.Now,
		// In WAL mode a commit survives the death of the process without an fsync.
		// secure_delete overwrites what is deleted with zeros.
		writer:  connect(file, "_txlock=immediate&_pragma=journal_mode(WAL)&_pragma="+usualSync+"&_pragma=foreign_keys(1)&_pragma=secure_delete(1)", 1),
		readers: connect(file, "_pragma=query_only(1)", 4),
		public:  connect(file, "_pragma=query_only(1)", publicReaders),
	}
	err := db.write(ctx, migrate)
	if err == nil {
		db.saves, err = prepareSaves(ctx, db.writer, db.readers)
	}
	if err == nil {
		return db, nil
	}
	db.Close()
	if errors.Is(err, ErrReadOnly) || errors.Is(err, ErrFull) {
		return nil, unwritable(dir, err)
	}
	return nil, fmt.Errorf("%s: %w", file, err)
}

func unwritable(dir string, cause error) error {
	return fmt.Errorf("the data folder %s cannot be used (%w): free some space, check the folder's permissions, or choose a writable folder with --data", dir, cause)
}

// Close closes the database.
func (db *DB) Close() error {
	return errors.Join(db.readers.Close(), db.public.Close(), db.writer.Close())
}

func (db *DB) today() string { return db.Now().UTC().Format(time.DateOnly) }

// A querier is a database or a transaction.
type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
	QueryRow(query string, args ...any) *sql.Row
}

// A reader is a querier whose queries stop when a context ends.
type reader struct {
	ctx context.Context
	db  *sql.DB
}

func (db *DB) read(ctx context.Context) querier { return reader{ctx, db.readers} }

// readPublic is read for what any visitor may ask about other people.
func (db *DB) readPublic(ctx context.Context) querier { return reader{ctx, db.public} }

func (r reader) Query(query string, args ...any) (*sql.Rows, error) {
	return r.db.QueryContext(r.ctx, query, args...)
}

func (r reader) QueryRow(query string, args ...any) *sql.Row {
	return r.db.QueryRowContext(r.ctx, query, args...)
}

// value returns the one value that a query finds, or zero if it finds none.
func value[T any](q querier, query string, args ...any) (v T, err error) {
	if err = q.QueryRow(query, args...).Scan(&v); errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return v, err
}

// list returns a query's rows, each read into the fields that columns points at.
func list[T any](q querier, columns func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := q.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	all := []T{}
	for rows.Next() {
		var row T
		if err := rows.Scan(columns(&row)...); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
}

// oneColumn is for a list of plain values.
func oneColumn[T any](v *T) []any { return []any{v} }

// exec runs statements, and returns how many rows the last one changed.
func exec(tx *sql.Tx, statements string, args ...any) (int64, error) {
	result, err := tx.Exec(statements, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}
