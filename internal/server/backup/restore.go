package backup

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"arcade/internal/server/store"
)

// Restore puts a backup's files into a data folder, which no server may be using.
// The files that they replace are moved to a new folder inside the data folder.
// It returns that folder, or "" if nothing was replaced.
func Restore(ctx context.Context, file, data string) (keptIn string, err error) {
	if _, err := os.Stat(file); err != nil {
		return "", err
	}
	lock, err := store.Lock(data)
	if err != nil {
		return "", err
	}
	defer lock.Close()
	scratch, err := os.MkdirTemp(data, scratchPrefix)
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(scratch)
	if err := unpackAndVerify(ctx, file, scratch); err != nil {
		return "", fmt.Errorf("%s cannot be restored, and nothing was changed: %w", file, err)
	}

	keptIn, err = os.MkdirTemp(data, "replaced-"+time.Now().UTC().Format(time.DateOnly)+"-")
	if err != nil {
		return "", err
	}
	// The old log must go with the old database, or SQLite would apply it to the new one.
	outgoing, incoming := []string{store.File, store.File + "-wal", store.File + "-shm"}, []string{store.File}
	for _, extra := range extras {
		if _, err := os.Stat(filepath.Join(scratch, extra)); err == nil {
			outgoing, incoming = append(outgoing, extra), append(incoming, extra)
		}
	}
	err = move(outgoing, data, keptIn)
	if err == nil {
		err = move(incoming, scratch, data)
	}
	if err != nil {
		return "", fmt.Errorf("%w; the files that were replaced so far are in %s", err, keptIn)
	}
	err = os.Remove(keptIn) // which succeeds only for an empty folder
	if err == nil {
		keptIn = ""
	}
	return keptIn, giveToOwner(data)
}

// move moves those of the named files that exist.
func move(names []string, from, to string) error {
	for _, name := range names {
		err := os.Rename(filepath.Join(from, name), filepath.Join(to, name))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
