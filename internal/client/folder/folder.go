// Package folder keeps the saves, settings and scores of `arcade play` in plain files.
package folder

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"arcade/internal/atomicfile"
)

// A Storage is a [player.Storage] with a file for each item. It is made when it is
// first written to.
type Storage string

// Load returns an item, or "" if there is none.
func (f Storage) Load(item string) (string, error) {
	text, err := os.ReadFile(filepath.Join(string(f), item))
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return string(text), err
}

// Swap replaces an item if it still holds old, or removes it if the text is empty.
func (f Storage) Swap(item, old, text string) (bool, error) {
	stored, err := f.Load(item)
	if err != nil || stored != old {
		return false, err
	}
	err = f.write(item, text)
	return err == nil, err
}

func (f Storage) write(item, text string) error {
	name := filepath.Join(string(f), item)
	if text != "" {
		return atomicfile.Write(name, []byte(text), 0o600)
	}
	if err := os.Remove(name); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
