package store

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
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
	state           State
	scratch         string // a folder to remove on closing
	growth          growth
}

// A State says what a database is good for.
type State int

// The states.
const (
	Writable State = iota
	ReadOnly
	StandIn // an empty one, for one that could be neither written nor read
)

func newDB(writer, readers *sql.DB, state State) *DB {
	return &DB{Quotas: DefaultQuotas, Now: time.Now, writer: writer, readers: readers, state: state}
}

func connect(file, options string, connections int) *sql.DB {
	name := url.URL{Scheme: "file", Opaque: (&url.URL{Path: filepath.ToSlash(file)}).EscapedPath(), RawQuery: "_pragma=busy_timeout(5000)&" + options}
	db, _ := sql.Open("sqlite", name.String()) // fails only for an unknown driver
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db
}

// Open opens the database in a folder, making and migrating it as need be.
// Where it cannot be written, what there is can still be read.
func Open(dir string) (*DB, error) {
	file := filepath.Join(dir, File)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("%w; choose a writable folder with --data", err)
	}
	db, err := openWritable(file)
	if errors.Is(err, ErrReadOnly) || errors.Is(err, ErrFull) {
		db, err = openReadOnly(file)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return db, nil
}

func openWritable(file string) (*DB, error) {
	// In WAL mode a commit survives the death of the process without an fsync.
	writer := connect(file, "_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(NORMAL)&_pragma=foreign_keys(1)", 1)
	db := newDB(writer, connect(file, "_pragma=query_only(1)", 4), Writable)
	if err := db.write(migrate); err != nil {
		db.Close()
		return nil, err
	}
	return db, nil
}

// State says whether anything can be stored.
func (db *DB) State() State { return db.state }

// Close closes the database.
func (db *DB) Close() error {
	return errors.Join(db.readers.Close(), db.writer.Close(), os.RemoveAll(db.scratch))
}

// write runs a transaction.
func (db *DB) write(change func(*sql.Tx) error) error {
	if db.state != Writable {
		return ErrReadOnly
	}
	tx, err := db.writer.Begin()
	if err == nil {
		defer tx.Rollback()
		if err = change(tx); err == nil {
			err = tx.Commit()
		}
	}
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

func (db *DB) today() string { return db.Now().UTC().Format(time.DateOnly) }

// A querier is a database or a transaction.
type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
	QueryRow(query string, args ...any) *sql.Row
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
