package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"arcade/internal/poll"
)

func TestWatchRebuildsAndReloadsTheBrowser(t *testing.T) {
	t.Parallel()
	content := t.TempDir()
	page := writeFile(t, filepath.Join(content, "notes.md"), "First.")
	s := serve(t, "--watch", "--content", content, "--public", t.TempDir())
	b := newTab(t)
	shows := func(text string) {
		t.Helper()
		b.until(fmt.Sprintf(`document.readyState === "complete" && document.querySelector("article").innerText.includes(%q)`, text))
		// The page began to listen before this does.
		b.run(`const builds = new EventSource("/-/builds"); await new Promise(heard => builds.onmessage = heard); builds.close()`)
	}
	b.open(s.url + "notes/")
	shows("First.")

	writeFile(t, page, "Second.")
	shows("Second.")

	// As many editors save.
	if err := os.Rename(writeFile(t, filepath.Join(content, ".notes.md.swap"), "Third."), page); err != nil {
		t.Fatal(err)
	}
	shows("Third.")

	inner := writeFile(t, filepath.Join(content, "new", "folder", "a.md"), "Fourth.")
	writeFile(t, page, "A [link](new/folder/a.md).")
	shows("A link.")
	b.open(s.url + "new/folder/a/")
	shows("Fourth.")
	writeFile(t, inner, "Fifth.")
	shows("Fifth.")

	writeFile(t, page, "No link.")
	os.RemoveAll(filepath.Join(content, "new"))
	if !poll.Until(patience, func() bool {
		response, err := http.Get(s.url + "new/folder/a/")
		return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusNotFound
	}) {
		t.Error("a deleted page is still served")
	}
}

func TestWatchOutlivesABrokenPage(t *testing.T) {
	t.Parallel()
	content, public := t.TempDir(), t.TempDir()
	page := writeFile(t, filepath.Join(content, "notes.md"), "Text.\n\n[x](gone.md)")
	s := serve(t, "--watch", "--content", content, "--public", public)
	writeFile(t, page, "Mended.")
	if !poll.Until(patience, func() bool {
		built, _ := os.ReadFile(filepath.Join(public, "notes", "index.html"))
		return strings.Contains(string(built), "Mended.")
	}) {
		t.Error("the mended page was never built")
	}
	if status := s.stop(); status != 0 || !strings.Contains(s.log.String(), "notes.md:3: link to missing page") {
		t.Errorf("status %d, and the log is\n%s", status, &s.log)
	}
}
