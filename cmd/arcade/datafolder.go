package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"

	"arcade/internal/server/store"
)

// addDataFlag adds the flag by which an operator's command is told a server's data folder.
func addDataFlag(flags *pflag.FlagSet, data *string) {
	flags.StringVar(data, "data", dataDir, "the server's data folder, `DIR`")
}

func checkExists(data string) error {
	if _, err := os.Stat(filepath.Join(data, store.File)); err != nil {
		return fmt.Errorf("%w; name the server's data folder with --data or ARCADE_DATA", err)
	}
	return nil
}

// openExisting opens a server's database, and never makes one.
func openExisting(ctx context.Context, data string) (*store.DB, error) {
	if err := checkExists(data); err != nil {
		return nil, err
	}
	return store.Open(ctx, data)
}
