package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// readableAs returns the options with which all of a database file can be read without
// writing, and the file's format version. The version is 0 if the file cannot be read so.
func readableAs(ctx context.Context, file string) (options string, version int) {
	if _, err := os.Stat(file); err != nil {
		return "", 0
	}
	ways := []string{"mode=ro"} // which needs the log's two files, or the right to make them
	if log, err := os.Stat(file + "-wal"); err != nil || log.Size() == 0 {
		ways = append(ways, "immutable=1") // which ignores the log
	}
	for _, options = range ways {
		db := connect(file, options, 1)
		version, _ = value[int](reader{ctx, db}, "PRAGMA user_version")
		db.Close()
		if version > 0 {
			break
		}
	}
	return options, version
}

// copyWithLog copies a database to a new folder within another. The caller
// removes the new folder, even after an error.
func copyWithLog(file, within string) (scratch string, err error) {
	scratch, err = os.MkdirTemp(within, "arcade-")
	if err == nil {
		err = copyFile(file, scratch)
	}
	if _, noLog := os.Stat(file + "-wal"); err == nil && noLog == nil {
		err = copyFile(file+"-wal", scratch)
	}
	return scratch, err
}

func copyFile(name, dir string) error {
	in, err := os.Open(name)
	if err != nil {
		return err
	}
	defer in.Close()
	out, err := os.Create(filepath.Join(dir, filepath.Base(name)))
	if err != nil {
		return err
	}
	_, err = io.Copy(out, in)
	return errors.Join(err, out.Close())
}

// Snapshot writes a consistent copy of a folder's database to a new file, while
// it stays in use. It migrates nothing, so it is safe beside an older server.
func Snapshot(ctx context.Context, dir, to string) error {
	file := filepath.Join(dir, File)
	options, version := readableAs(ctx, file)
	if version == 0 {
		scratch, err := copyWithLog(file, filepath.Dir(to))
		defer os.RemoveAll(scratch)
		if err != nil {
			return err
		}
		file = filepath.Join(scratch, File)
		options, version = readableAs(ctx, file)
	}
	if version == 0 {
		return fmt.Errorf("%s is empty or damaged, so there is nothing to back up", filepath.Join(dir, File))
	}
	db := connect(file, options, 1)
	defer db.Close()
	_, err := db.ExecContext(ctx, "VACUUM INTO ?", to)
	return err
}
