package backup

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"log/slog"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"arcade/internal/atomicfile"
	"arcade/internal/server/datafolder"
	"arcade/internal/server/metrics"
	"arcade/internal/server/store"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var certificateFile = filepath.Join(datafolder.Certificates, "authority", "arcade.example")

// folderOf returns a data folder with one player, whose name is also the text of its other files.
func folderOf(t *testing.T, name string) string {
	data := t.TempDir()
	db, err := store.Open(t.Context(), data)
	must(t, err)
	defer db.Close()
	must(t, db.Client("key", "", netip.Prefix{}).Claim(t.Context(), name))
	for _, file := range []string{datafolder.HostKey, datafolder.BlockList, datafolder.Message, certificateFile} {
		must(t, atomicfile.Write(filepath.Join(data, file), []byte(name), 0o600))
	}
	return data
}

func expectFolderOf(t *testing.T, data, name string) {
	t.Helper()
	db, err := store.Open(t.Context(), data)
	must(t, err)
	defer db.Close()
	if p, err := db.Players().Get(t.Context(), 1); p.Name != name {
		t.Errorf("%s has the player %q (%v), want %s", data, p.Name, err, name)
	}
	for _, file := range []string{datafolder.HostKey, datafolder.BlockList, datafolder.Message, certificateFile} {
		if text, err := os.ReadFile(filepath.Join(data, file)); string(text) != name {
			t.Errorf("%s is %q (%v), want %s", file, text, err, name)
		}
	}
}

func expectError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want %q", err, text)
	}
}

func TestRestoreKeepsWhatItReplacesAndWaitsForTheServerToStop(t *testing.T) {
	file, data := filepath.Join(t.TempDir(), "ann.tar.gz"), folderOf(t, "Bob")
	must(t, Write(t.Context(), folderOf(t, "Ann"), file))

	server, err := store.Lock(data)
	must(t, err)
	_, err = Restore(t.Context(), file, data)
	expectError(t, err, "stop that server")
	expectFolderOf(t, data, "Bob")
	server.Close()

	keptIn, err := Restore(t.Context(), file, data)
	must(t, err)
	expectFolderOf(t, data, "Ann")
	expectFolderOf(t, keptIn, "Bob")
}

func TestRestoreSaysThatAFileIsNoArchive(t *testing.T) {
	file := filepath.Join(t.TempDir(), "notes.txt")
	must(t, os.WriteFile(file, []byte("This is no backup."), 0o600))
	_, err := Restore(t.Context(), file, t.TempDir())
	expectError(t, err, "does not open as a .tar.gz file")
}

func archiveOf(name, text string) []byte {
	var file bytes.Buffer
	zipper := gzip.NewWriter(&file)
	archive := tar.NewWriter(zipper)
	archive.WriteHeader(&tar.Header{Name: name, Size: int64(len(text))})
	archive.Write([]byte(text))
	archive.Close()
	zipper.Close()
	return file.Bytes()
}

func TestAnUnsoundBackupChangesNothing(t *testing.T) {
	file, data := filepath.Join(t.TempDir(), "backup.tar.gz"), folderOf(t, "Bob")
	must(t, Write(t.Context(), folderOf(t, "Ann"), file))
	whole, err := os.ReadFile(file)
	must(t, err)
	for want, content := range map[string][]byte{
		"unexpected EOF":       whole[:len(whole)-4],
		"invalid header":       []byte("this is not an archive at all"),
		"empty or damaged":     archiveOf(store.File, "not a database"),
		"no part of a backup":  archiveOf("certificates/../../outside", "text"),
		"database is missing,": archiveOf(datafolder.HostKey, "a key alone"),
	} {
		must(t, os.WriteFile(file, content, 0o600))
		_, err := Restore(t.Context(), file, data)
		expectError(t, err, want)
		expectFolderOf(t, data, "Bob")
	}
}

func TestABackupLeavesTheLastOfTheDiskAlone(t *testing.T) {
	data, dir := folderOf(t, "Ann"), t.TempDir()
	expectError(t, writeWithin(t.Context(), data, filepath.Join(dir, "backup.tar.gz"), 64<<20), "free some space")
	if left, _ := os.ReadDir(dir); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
}

func TestSevenDailyBackupsAreKeptAndAFailureIsReported(t *testing.T) {
	var log strings.Builder
	d := Daily{Data: folderOf(t, "Ann"), Keep: 7, Metrics: metrics.New(nil), Log: slog.New(slog.NewTextHandler(&log, nil))}
	day := func(n int) time.Time { return time.Date(2027, 1, n, 3, 0, 0, 0, time.UTC) }
	for n := 1; n <= 9; n++ {
		d.catchUp(t.Context(), day(n))
		d.catchUp(t.Context(), day(n).Add(time.Hour))
	}
	kept := dailyFiles(d.Data)
	if len(kept) != 7 || filepath.Base(kept[0]) != "arcade-2027-01-03.tar.gz" || strings.Count(log.String(), "msg=backup") != 9 {
		t.Fatalf("it kept %v, and logged\n%s", kept, &log)
	}

	must(t, os.WriteFile(filepath.Join(d.Data, store.File), []byte("damaged"), 0o600))
	d.catchUp(t.Context(), day(10))
	page := httptest.NewRecorder()
	d.Metrics.Handler().ServeHTTP(page, httptest.NewRequest("GET", "/metrics", nil))
	if !strings.Contains(log.String(), `level=ERROR msg="the daily backup failed"`) || !strings.Contains(page.Body.String(), "\narcade_backup_failures_total 1\n") {
		t.Errorf("the failure is not in both the metrics and the log:\n%s", &log)
	}
	if !slices.Equal(dailyFiles(d.Data), kept) {
		t.Errorf("after a failure, the backups are %v", dailyFiles(d.Data))
	}
	_, err := Restore(t.Context(), kept[6], d.Data)
	must(t, err)
	expectFolderOf(t, d.Data, "Ann")
}
