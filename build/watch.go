package build

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"arcade/internal/manual"
)

// settleTime lets an editor finish: many save by writing, renaming and chmodding.
const settleTime = 30 * time.Millisecond

// lookInterval is how often ContentDir is looked at. No event tells that it has
// been made anew, or that a link to it now leads elsewhere.
const lookInterval = 250 * time.Millisecond

// Watch builds the site at once and again after each change in ContentDir,
// until the context ends. It tells done how each build went.
func (b *Builder) Watch(ctx context.Context, done func(Report, error)) error {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	defer watcher.Close()
	var root fs.FileInfo
	looks := time.Tick(lookInterval)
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
			if event.Op != fsnotify.Chmod && (event.Name == b.ContentDir || !strings.HasPrefix(filepath.Base(event.Name), ".")) {
				settled.Reset(settleTime)
			}
		case <-looks:
			if now, err := os.Stat(b.ContentDir); err == nil && !os.SameFile(root, now) {
				settled.Reset(settleTime)
			}
		case <-settled.C:
			root, err = b.watchFolders(watcher)
			if err != nil {
				return err
			}
			report, err := b.Build(ctx)
			for _, name := range b.sources {
				watcher.Add(name) // if it has gone since, the next build reports that
			}
			if ctx.Err() == nil {
				done(report, err)
			}
		}
	}
}

// watchFolders adds each folder, new ones included: a watch does not reach below
// its own. It returns what ContentDir is now, or nil while there is none.
func (b *Builder) watchFolders(watcher *fsnotify.Watcher) (fs.FileInfo, error) {
	for _, name := range watcher.WatchList() {
		watcher.Remove(name) // a watch follows its folder, not the name
	}
	root, _ := os.Stat(b.ContentDir)
	filter := manual.Filter{Folder: manual.Folder{Files: b.Content, Dir: b.ContentDir}, WithDrafts: b.Drafts}
	_, folders, _, _ := filter.ListPublished(".", manual.IsMarkdown) // the build reports what cannot be read
	for _, name := range folders {
		if err := watcher.Add(filepath.Join(b.ContentDir, filepath.FromSlash(name))); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	return root, nil
}
