package build

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"arcade/internal/poll"
)

func TestWatchSurvivesItsFolderBeingReplaced(t *testing.T) {
	dir := t.TempDir()
	content, out := filepath.Join(dir, "content"), t.TempDir()
	folder{"deep/a.md": "First."}.writeTo(t, content)
	b := &Builder{Content: os.DirFS(content), ContentDir: content, Out: out, Live: true}
	ctx, stop := context.WithCancel(t.Context())
	ended, failed := make(chan error), make(chan error, 100)
	go func() {
		ended <- b.Watch(ctx, func(_ Report, err error) {
			if err != nil {
				failed <- err
			}
		})
	}()
	defer func() {
		stop()
		if <-ended != nil {
			t.Error("the watch ended by itself")
		}
	}()
	shows := func(text string) {
		t.Helper()
		if !poll.Until(time.Minute, func() bool {
			page, _ := os.ReadFile(filepath.Join(out, "deep", "a", "index.html"))
			return strings.Contains(string(page), text)
		}) {
			t.Fatalf("the site never said %q", text)
		}
	}
	shows("First.")

	os.Rename(content, filepath.Join(dir, "old"))
	if !poll.Until(time.Minute, func() bool { return len(failed) > 0 }) {
		t.Fatal("the missing folder was not reported")
	}
	shows("First.")
	for _, text := range []string{"In a new folder.", "Edited there."} {
		folder{"deep/a.md": text}.writeTo(t, content)
		shows(text)
	}

	os.RemoveAll(content)
	for _, text := range []string{"Made again at once.", "Edited again."} {
		folder{"deep/a.md": text}.writeTo(t, content)
		shows(text)
	}
}
