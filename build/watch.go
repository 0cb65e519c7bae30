package build

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settleTime lets an editor finish: many save by writing, renaming and chmodding.
const settleTime = 30 * time.Millisecond

// Watch builds the site at once and again after each change in ContentDir,
// until the context ends. It tells done how each build went.
func (b *Builder) Watch(ctx context.Context, done func(Report, error)) error {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	defer watcher.Close()
	for settled := time.NewTimer(0); ; {
		select {
		case <-ctx.Done():
			return nil
		case err := <-watcher.Errors:
			if !errors.Is(err, fsnotify.ErrEventOverflow) {
				return err
			}
			settled.Reset(settleTime) // what was missed does not matter, since all is built again
		case event := <-watcher.Events:
			if event.Op != fsnotify.Chmod && !strings.HasPrefix(filepath.Base(event.Name), ".") {
				settled.Reset(settleTime)
			}
		case <-settled.C:
			if err := b.watchFolders(watcher); err != nil {
				return err
			}
			if report, err := b.Build(ctx); ctx.Err() == nil {
				done(report, err)
			}
		}
	}
}

// watchFolders adds each folder, new ones included: a watch does not reach below its own.
func (b *Builder) watchFolders(watcher *fsnotify.Watcher) error {
	return fs.WalkDir(b.Content, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || !entry.IsDir():
			return nil // the build will report what it cannot read
		case name != "." && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		}
		if err := watcher.Add(filepath.Join(b.ContentDir, filepath.FromSlash(name))); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil // it has gone since it was listed
	})
}
