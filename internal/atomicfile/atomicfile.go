// Package atomicfile writes files so that a reader, or a crash, sees the old
// contents or the new and never a part.
package atomicfile

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Write replaces a file, and makes its folder if need be.
func Write(name string, data []byte, perm fs.FileMode) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	if err := atomic.WriteFile(name, bytes.NewReader(data)); err != nil {
		return err
	}
	return os.Chmod(name, perm) // the library gives a new file to its owner alone
}
