//go:build unix

package atomicfile

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

func TestAFileGetsItsContentsAndModeWhetherNewOrNot(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "folder")
	name := filepath.Join(dir, "file")
	for _, perm := range []fs.FileMode{0o644, 0o600, 0o664} {
		if err := Write(name, []byte(perm.String()), perm); err != nil {
			t.Fatal(err)
		}
		data, _ := os.ReadFile(name)
		if info, _ := os.Stat(name); string(data) != perm.String() || info.Mode() != perm {
			t.Errorf("the file holds %q with mode %v, want %v for both", data, info.Mode(), perm)
		}
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}
