package store

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

const lockFile = "server.lock"

// Lock reserves a data folder for one server, until the lock is closed or the
// process ends. A server keeps races in memory, so two would overwrite each
// other's results. The operator's commands open the database without this lock.
func Lock(dir string) (io.Closer, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, unwritable(dir, err)
	}
	lock := flock.New(filepath.Join(dir, lockFile))
	locked, err := lock.TryLock()
	if err != nil {
		return nil, unwritable(dir, err)
	}
	if !locked {
		return nil, fmt.Errorf("another server is using the data folder %s: stop that server, or choose another folder with --data", dir)
	}
	return lock, nil
}
