package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// ErrNewer is the fault of a sound database that this release cannot use.
var ErrNewer = errors.New("the database is from a newer release of Arcade")

// Verify reads all of a folder's database, and returns what is wrong with it.
// It changes nothing, and the database may be in use.
func Verify(ctx context.Context, dir string) error {
	file := filepath.Join(dir, File)
	options, version := readableAs(ctx, file)
	if version == 0 {
		return errors.New("the database is missing, empty or damaged")
	}
	db := connect(file, options, 1)
	defer db.Close()
	verdict, err := value[string](reader{ctx, db}, "PRAGMA integrity_check(1)")
	switch {
	case err != nil:
		return fmt.Errorf("the database cannot be read: %w", err)
	case verdict != "ok":
		return fmt.Errorf("the database is damaged: %q", verdict)
	case version > len(scripts):
		return ErrNewer
	}
	return nil
}

// Size returns the bytes that a folder's database takes on the disk, with its log.
func Size(dir string) (bytes int64) {
	for _, name := range []string{File, File + "-wal"} {
		if info, err := os.Stat(filepath.Join(dir, name)); err == nil {
			bytes += info.Size()
		}
	}
	return bytes
}

// CheckWritable commits a page to the disk, without changing what is stored.
func (db *DB) CheckWritable(ctx context.Context) error {
	return db.write(ctx, func(tx *sql.Tx) error {
		version, err := value[int](tx, "PRAGMA user_version")
		if err != nil {
			return err
		}
		_, err = tx.Exec(fmt.Sprintf("PRAGMA user_version = %d", version))
		return err
	})
}
