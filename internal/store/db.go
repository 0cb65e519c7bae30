package store

import (
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// File is the database's name in the data folder.
const File = "arcade.db"

// migrations are applied in the order of their names. The database's
// user_version counts those that it has had. A released one is never edited.
//
//go:embed migrations/*.sql
var migrations embed.FS

// The errors that a player may be shown. Any other is for the operator's log.
var (
	ErrFull     = errors.New("the server has no room left")
	ErrReadOnly = errors.New("the server cannot write to its disk")
)

// A DB is the server's database. It is safe for concurrent use, and other
// processes may have it open too.
type DB struct {
	// Quota is the most bytes of saves and transfers, if it is not zero.
	Quota int64

	// SQLite takes one writer at a time. With one connection for them all they
	// queue here, in order, and readers never wait.
	writer, readers *sql.DB
	readOnly        bool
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
	// In WAL mode a commit survives the death of the process without an fsync.
	db := &DB{writer: connect(file, "_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(NORMAL)", 1)}
	db.readers = connect(file, "_pragma=query_only(1)", 4)
	err := db.migrate()
	if errors.Is(err, ErrReadOnly) || errors.Is(err, ErrFull) {
		db.Close()
		db, err = openReadOnly(file)
	}
	if err != nil {
		db.Close()
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return db, nil
}

// openReadOnly reads the file if it is up to date, and otherwise stands an
// empty database in for it.
func openReadOnly(file string) (*DB, error) {
	scripts, _ := fs.Glob(migrations, "migrations/*.sql")
	for _, options := range []string{"mode=ro", "immutable=1"} { // the first needs its WAL files to exist
		readers, version := connect(file, options, 4), 0
		if _, err := os.Stat(file); err == nil && readers.QueryRow("PRAGMA user_version").Scan(&version) == nil && version == len(scripts) {
			return &DB{writer: readers, readers: readers, readOnly: true}, nil
		}
		readers.Close()
	}
	memory := connect(":memory:", "", 1)
	db := &DB{writer: memory, readers: memory}
	err := db.migrate()
	db.readOnly = true
	return db, err
}

// ReadOnly reports whether nothing can be stored.
func (db *DB) ReadOnly() bool { return db.readOnly }

// Close closes the database.
func (db *DB) Close() error { return errors.Join(db.readers.Close(), db.writer.Close()) }

func (db *DB) migrate() error {
	scripts, _ := fs.Glob(migrations, "migrations/*.sql")
	return db.write(func(tx *sql.Tx) error {
		var version int
		if err := tx.QueryRow("PRAGMA user_version").Scan(&version); err != nil {
			return err
		}
		if version > len(scripts) {
			return fmt.Errorf("its format %d is from a newer release: update Arcade, or restore a backup", version)
		}
		for _, name := range scripts[version:] {
			script, _ := migrations.ReadFile(name)
			if _, err := tx.Exec(string(script)); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
		}
		// Even when nothing has changed: it finds out whether writing works.
		_, err := tx.Exec(fmt.Sprintf("PRAGMA user_version = %d", len(scripts)))
		return err
	})
}

// write runs a transaction.
func (db *DB) write(change func(*sql.Tx) error) error {
	if db.readOnly {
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

// writeWithinQuota is write for a change that may take more room. One that
// takes less always passes, so that a full server can empty.
func (db *DB) writeWithinQuota(change func(*sql.Tx) error) error {
	return db.write(func(tx *sql.Tx) error {
		var before, after int64
		usage := func(into *int64) error { return tx.QueryRow("SELECT bytes FROM usage").Scan(into) }
		if err := usage(&before); err != nil {
			return err
		}
		if err := change(tx); err != nil {
			return err
		}
		if err := usage(&after); err != nil || db.Quota == 0 || after <= max(before, db.Quota) {
			return err
		}
		return ErrFull
	})
}

// Snapshot writes a consistent copy of the database to a new file, while it stays in use.
func (db *DB) Snapshot(file string) error {
	_, err := db.writer.Exec("VACUUM INTO ?", file)
	return err
}
