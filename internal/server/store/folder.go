// Package store keeps what players store outside the browser: in SQLite on a
// server, and in plain files for `arcade play`.
package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"arcade/internal/atomicfile"
)

// A Folder is a [player.Storage] with a file for each item. It is made when it is
// first written to.
type Folder string

// Load returns an item, or "" if there is none.
func (f Folder) Load(item string) (string, error) {
	text, err := os.ReadFile(filepath.Join(string(f), item))
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return string(text), err
}

// Store replaces an item, or removes it if the text is empty.
func (f Folder) Store(item, text string) error {
	name := filepath.Join(string(f), item)
	if text != "" {
		return atomicfile.Write(name, []byte(text), 0o600)
	}
	if err := os.Remove(name); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
