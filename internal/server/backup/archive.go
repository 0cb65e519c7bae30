package backup

import (
	"archive/tar"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"arcade/internal/server/store"
)

// pack writes the database in one folder and the extras in another to an
// archive. Only its owner can read it, because the keys in it are secrets.
func pack(ctx context.Context, file, snapshotDir, data string) error {
	out, err := os.OpenFile(file, os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	zipper, _ := gzip.NewWriterLevel(out, gzip.BestSpeed) // fails only for an unknown level
	archive := tar.NewWriter(zipper)
	err = addFile(ctx, archive, os.DirFS(snapshotDir), store.File)
	for _, extra := range extras {
		err = errors.Join(err, addTree(ctx, archive, os.DirFS(data), extra))
	}
	return errors.Join(err, archive.Close(), zipper.Close(), out.Sync(), out.Close())
}

// addTree adds a file, or all the files in a folder. What does not exist is left out.
func addTree(ctx context.Context, archive *tar.Writer, from fs.FS, root string) error {
	return fs.WalkDir(from, root, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			err = addFile(ctx, archive, from, name)
		}
		if errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		return err
	})
}

func addFile(ctx context.Context, archive *tar.Writer, from fs.FS, name string) error {
	file, err := from.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	defer context.AfterFunc(ctx, func() { file.Close() })() // so that a long copy does not delay a shutdown
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if err := archive.WriteHeader(&tar.Header{Name: name, Size: info.Size(), Mode: 0o600, ModTime: info.ModTime()}); err != nil {
		return err
	}
	_, err = io.Copy(archive, file)
	return err
}

// unpack writes an archive's files into a folder. It refuses any that no backup has.
func unpack(ctx context.Context, file, dir string) error {
	in, err := os.Open(file)
	if err != nil {
		return err
	}
	defer in.Close()
	defer context.AfterFunc(ctx, func() { in.Close() })()
	unzipped, err := gzip.NewReader(in)
	if err != nil {
		return fmt.Errorf("it does not open as a .tar.gz file: %w", err)
	}
	archive := tar.NewReader(unzipped)
	for {
		header, err := archive.Next()
		if err == io.EOF {
			_, err = io.Copy(io.Discard, unzipped) // the checksum is at the very end
			return err
		}
		if err != nil {
			return err
		}
		if header.Typeflag == tar.TypeDir {
			continue
		}
		name := path.Clean(header.Name)
		if header.Typeflag != tar.TypeReg || !belongs(name) {
			return fmt.Errorf("it holds %q, which is no part of a backup", header.Name)
		}
		if err := extract(archive, filepath.Join(dir, name)); err != nil {
			return err
		}
	}
}

func belongs(name string) bool {
	top, _, _ := strings.Cut(name, "/")
	return filepath.IsLocal(name) && !strings.Contains(name, `\`) && (name == store.File || slices.Contains(extras, top))
}

func extract(from io.Reader, file string) error {
	if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
		return err
	}
	out, err := os.OpenFile(file, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(out, from)
	return errors.Join(err, out.Sync(), out.Close())
}
