package main

import (
	"archive/tar"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"arcade/internal/server/store"
	"arcade/ssh"
)

func backupCommand() *cobra.Command {
	var data string
	cmd := &cobra.Command{
		Use:   "backup FILE",
		Short: "Write the database and the SSH host key to a .tar.gz",
		Long: "Write the database and the SSH host key to a .tar.gz. The server may be running.\n" +
			"To restore, stop the server and unpack the file into an empty data folder.",
		Example: "  arcade backup arcade-$(date +%F).tar.gz --data /var/lib/arcade",
		Args:    needs("the file to write"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if _, err := os.Lstat(args[0]); err == nil {
				return fmt.Errorf("%s exists: choose another name, or remove it first", args[0])
			}
			return backUp(cmd.Context(), data, args[0])
		},
	}
	cmd.Flags().StringVar(&data, "data", dataDir, "the server's data folder, `DIR`")
	return cmd
}

func backUp(ctx context.Context, data, name string) error {
	if err := checkExists(data); err != nil {
		return err
	}
	// Beside the result, so that it appears whole or not at all.
	scratch, err := os.MkdirTemp(filepath.Dir(name), ".backup-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)

	files := []string{filepath.Join(scratch, store.File)}
	if err := store.Snapshot(ctx, data, files[0]); err != nil {
		return err
	}
	for _, optional := range []string{ssh.HostKeyFile, blockListFile} {
		if _, err := os.Stat(filepath.Join(data, optional)); !errors.Is(err, fs.ErrNotExist) {
			files = append(files, filepath.Join(data, optional))
		}
	}
	archive := filepath.Join(scratch, "archive")
	if err := writeArchive(archive, files); err != nil {
		return err
	}
	return os.Rename(archive, name)
}

// writeArchive makes one that only its owner can read, since the host key is a secret.
func writeArchive(name string, files []string) error {
	out, err := os.OpenFile(name, os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	zipper := gzip.NewWriter(out)
	archive := tar.NewWriter(zipper)
	for _, file := range files {
		err = errors.Join(err, addToArchive(archive, file))
	}
	return errors.Join(err, archive.Close(), zipper.Close(), out.Sync(), out.Close())
}

func addToArchive(archive *tar.Writer, name string) error {
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if err := archive.WriteHeader(&tar.Header{Name: info.Name(), Size: info.Size(), Mode: 0o600, ModTime: info.ModTime()}); err != nil {
		return err
	}
	_, err = io.Copy(archive, file)
	return err
}
