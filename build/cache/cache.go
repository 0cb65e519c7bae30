// Package cache keeps the slow results of a build, compiled and compressed
// files and pictures, in the user's cache folder. It is safe to delete that at any time.
package cache

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"
)

// lifetime is how long an entry is kept after its last use.
const lifetime = 30 * 24 * time.Hour

// Get returns the result that is kept for a digest of its inputs, or else makes
// and keeps it. A cache that is missing, unwritable or damaged only costs time.
func Get(kind string, inputs []byte, produce func() ([]byte, error)) ([]byte, error) {
	dir, err := os.UserCacheDir()
	if err != nil {
		return produce()
	}
	dir = filepath.Join(dir, "arcade")
	name := filepath.Join(dir, fmt.Sprintf("%x.%s", inputs, kind))

	// An entry is the result's own digest, then the result, so one that is half
	// written is never used.
	if entry, _ := os.ReadFile(name); len(entry) >= sha256.Size {
		if sum := sha256.Sum256(entry[sha256.Size:]); bytes.HasPrefix(entry, sum[:]) {
			os.Chtimes(name, time.Time{}, time.Now())
			return entry[sha256.Size:], nil
		}
	}
	result, err := produce()
	if err == nil {
		sum := sha256.Sum256(result)
		os.MkdirAll(dir, 0o755)
		os.WriteFile(name, append(sum[:], result...), 0o644)
		sweepOnce.Do(func() { sweep(dir) })
	}
	return result, err
}

var sweepOnce sync.Once

func sweep(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > lifetime {
			os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}
