// Package backup copies a server's data folder to a .tar.gz file, and back.
package backup

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"arcade/internal/server/datafolder"
	"arcade/internal/server/store"
)

// extras are what a backup holds beside the database, if the data folder has them.
var extras = []string{datafolder.HostKey, datafolder.HostKey + ".pub", datafolder.BlockList, datafolder.Message, datafolder.Certificates}

// reserve is the disk space that a backup always leaves for players' saves, in bytes.
const reserve = 64 << 20

// scratchPrefix begins the name of a folder that holds unfinished work.
const scratchPrefix = ".backup-"

// SpaceNeeded returns the free bytes that a backup of a data folder needs. The
// database is copied and then packed, and at worst the packing saves nothing.
func SpaceNeeded(data string) int64 { return 2*store.Size(data) + reserve }

// Write backs up a data folder, which may be in use. The file appears only once
// it has been unpacked again and its database has been found sound.
func Write(ctx context.Context, data, file string) error {
	free, err := datafolder.FreeSpace(ctx, filepath.Dir(file))
	if err != nil {
		return fmt.Errorf("%s: %w", filepath.Dir(file), err)
	}
	return writeWithin(ctx, data, file, free)
}

func writeWithin(ctx context.Context, data, file string, free int64) error {
	if needed := SpaceNeeded(data); free < needed {
		return fmt.Errorf("a backup needs %d MB of free space in %s, which has %d MB: free some space", needed>>20, filepath.Dir(file), free>>20)
	}
	// The work is done beside the result, so that a rename can finish it.
	scratch, err := os.MkdirTemp(filepath.Dir(file), scratchPrefix)
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)

	snapshot, archive := filepath.Join(scratch, store.File), filepath.Join(scratch, "archive")
	if err := store.Snapshot(ctx, data, snapshot); err != nil {
		return err
	}
	if err := pack(ctx, archive, scratch, data); err != nil {
		return err
	}
	if err := os.Remove(snapshot); err != nil {
		return err
	}
	// A newer release's database is worth backing up, although this release could not restore it.
	if err := unpackAndVerify(ctx, archive, scratch); err != nil && !errors.Is(err, store.ErrNewer) {
		return fmt.Errorf("the backup did not pass its check: %w", err)
	}
	return os.Rename(archive, file)
}

func unpackAndVerify(ctx context.Context, archive, dir string) error {
	if err := unpack(ctx, archive, dir); err != nil {
		return err
	}
	return store.Verify(ctx, dir)
}
