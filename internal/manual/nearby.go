package manual

import (
	"io/fs"
	"os"
	"path/filepath"
)

// onDisk returns the folder's real path, unless its files are built into the program.
func (f Folder) onDisk() (dir string, ok bool) {
	dir, err := RealPath(f.Dir)
	if err != nil {
		return "", false
	}
	own, _ := fs.Stat(f.Files, ".")
	named, _ := os.Stat(dir)
	return dir, os.SameFile(own, named)
}

// Shortest returns a path from the folder without any detour: "a.md" for "../docs/a.md" from docs.
func (f Folder) Shortest(name string) string {
	if fs.ValidPath(name) {
		return name
	}
	dir, ok := f.onDisk()
	if !ok {
		return name
	}
	place, _ := within(dir, filepath.Join(dir, filepath.FromSlash(name)))
	return place
}

// ReadNearby is [Folder.ReadText] for a name that may begin with "../".
func (f Folder) ReadNearby(name string) ([]byte, error) {
	if fs.ValidPath(name) {
		return f.ReadText(name)
	}
	dir, ok := f.onDisk()
	if !ok {
		return nil, f.unreadable(name, fs.ErrNotExist)
	}
	above, base := filepath.Split(filepath.Join(dir, filepath.FromSlash(name)))
	return Folder{os.DirFS(above), filepath.Join(f.Dir, filepath.FromSlash(name), "..")}.ReadText(base)
}

// A Checkout is the repository that a content folder is in.
type Checkout struct {
	Files   fs.FS  // nil if the content is built into the program
	Content string // the content folder's path in it
}

// Checkout returns the folder's Git repository. Without Git it takes the working folder for
// that, or else the folder above. It is for making links, and never for reading files to publish.
func (f Folder) Checkout() Checkout {
	dir, ok := f.onDisk()
	if !ok {
		return Checkout{Content: filepath.Base(f.Dir)}
	}
	top := repositoryOf(dir)
	if _, err := os.Lstat(filepath.Join(top, ".git")); err != nil {
		top = filepath.Dir(dir)
		working, _ := RealPath(".")
		if _, inside := within(working, dir); inside && working != dir {
			top = working
		}
	}
	place, _ := within(top, dir)
	return Checkout{os.DirFS(top), place}
}

// noteSource records a file outside the content folder that the pages depend on.
func (l *Library) noteSource(name string) {
	if dir, ok := l.Folder.onDisk(); ok && !fs.ValidPath(name) {
		l.Sources = append(l.Sources, filepath.Join(dir, filepath.FromSlash(name)))
	}
}
