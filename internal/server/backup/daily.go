package backup

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"arcade/internal/server/datafolder"
	"arcade/internal/server/metrics"
)

// Daily makes one backup for each UTC day, inside the data folder.
type Daily struct {
	Data    string
	Keep    int // how many of the newest stay
	Metrics *metrics.Metrics
	Log     *slog.Logger
}

// Run makes each day's backup, until the context ends. A failed one is tried again in an hour.
func (d Daily) Run(ctx context.Context) {
	hourly := time.NewTicker(time.Hour)
	defer hourly.Stop()
	for {
		d.catchUp(ctx, time.Now())
		select {
		case <-hourly.C:
		case <-ctx.Done():
			return
		}
	}
}

func (d Daily) catchUp(ctx context.Context, now time.Time) {
	err := d.makeAndRotate(ctx, now)
	if err != nil && ctx.Err() == nil {
		d.Log.Error("the daily backup failed", "error", err)
		d.Metrics.CountFailedBackup()
	}
	if made := Newest(d.Data); !made.IsZero() {
		d.Metrics.SetLastBackup(made)
	}
}

func (d Daily) makeAndRotate(ctx context.Context, now time.Time) error {
	dir := filepath.Join(d.Data, datafolder.Backups)
	file := filepath.Join(dir, "arcade-"+now.UTC().Format(time.DateOnly)+".tar.gz")
	if _, err := os.Stat(file); err == nil {
		return nil
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	for _, leftByACrash := range matching(dir, scratchPrefix+"*") {
		os.RemoveAll(leftByACrash)
	}
	if err := Write(ctx, d.Data, file); err != nil {
		return err
	}
	d.Log.Info("backup", "file", file)

	var err error
	all := dailyFiles(d.Data)
	for _, old := range all[:max(len(all)-d.Keep, 0)] {
		err = errors.Join(err, os.Remove(old))
	}
	return err
}

// Newest returns when a data folder's last daily backup was made, or zero if it has none.
func Newest(data string) time.Time {
	all := dailyFiles(data)
	if len(all) == 0 {
		return time.Time{}
	}
	info, err := os.Stat(all[len(all)-1])
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

// dailyFiles returns a data folder's daily backups, oldest first.
func dailyFiles(data string) []string {
	return matching(filepath.Join(data, datafolder.Backups), "arcade-????-??-??.tar.gz")
}

func matching(dir, pattern string) []string {
	names, _ := fs.Glob(os.DirFS(dir), pattern) // fails only for a malformed pattern
	for i, name := range names {
		names[i] = filepath.Join(dir, name)
	}
	return names
}
