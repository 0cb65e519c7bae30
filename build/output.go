package build

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"arcade/internal/atomicfile"
)

// listFile lists what the build wrote, as sha256sum would.
const listFile = ".arcade-files"

type digest = [sha256.Size]byte

// An output is a site on its way into a folder.
type output struct {
	dir     string
	staging string
	written map[string][]digest // what earlier builds wrote under each name

	mu    sync.Mutex
	files map[string]*file
}

type file struct {
	sum     digest
	size    int
	mark    string // of a page: see markPage
	staged  string // where it waits, unless it is in place already
	foreign bool   // it is in place, but no build put it there
}

func openOutput(dir string) (*output, error) {
	o := &output{dir: dir, written: map[string][]digest{}, files: map[string]*file{}}
	list, err := os.ReadFile(o.path(listFile))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for line := range strings.Lines(string(list)) {
		digits, name, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "  ")
		if sum, _ := hex.DecodeString(digits); len(sum) == sha256.Size && filepath.IsLocal(name) {
			o.written[name] = append(o.written[name], digest(sum))
		}
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	o.staging, err = os.MkdirTemp(dir, ".staging-")
	return o, err
}

func (o *output) path(name string) string { return filepath.Join(o.dir, filepath.FromSlash(name)) }

func (o *output) discard() { os.RemoveAll(o.staging) }

// add stages a file, unless the folder has it already. It is safe for concurrent use.
func (o *output) add(name string, data []byte) error { return o.addMarked(name, data, "") }

func (o *output) addJSON(name string, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return o.add(name, data)
}

func (o *output) addMarked(name string, data []byte, mark string) error {
	f := &file{sum: sha256.Sum256(data), size: len(data), mark: mark}
	o.mu.Lock()
	other, number := o.files[name], len(o.files)
	if other == nil {
		o.files[name] = f
	}
	o.mu.Unlock()
	if other != nil && other.sum != f.sum {
		return fmt.Errorf("two different files would both become %s: rename one", o.path(name))
	} else if other != nil {
		return nil
	}

	switch info, err := os.Lstat(o.path(name)); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case info.Size() == int64(len(data)) && (o.written[name] == nil || slices.Contains(o.written[name], f.sum)) && o.holds(name, data):
		f.foreign = o.written[name] == nil
		return nil
	case o.written[name] == nil || info.IsDir():
		return fmt.Errorf("%s is in the way, and no build wrote it: move it, or choose another --out", o.path(name))
	}
	f.staged = filepath.Join(o.staging, strconv.Itoa(number))
	return os.WriteFile(f.staged, data, 0o644)
}

// hasOther reports whether a different file has been added under a name.
func (o *output) hasOther(name string, data []byte) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.files[name] != nil && o.files[name].sum != sha256.Sum256(data)
}

// describe returns what keep needs to know of files that have been added.
func (o *output) describe(names []string) map[string]file {
	o.mu.Lock()
	defer o.mu.Unlock()
	files := map[string]file{}
	for _, name := range names {
		files[name] = file{sum: o.files[name].sum, size: o.files[name].size, mark: o.files[name].mark}
	}
	return files
}

// keep adds files of the last build without their data, or reports that it cannot.
func (o *output) keep(files map[string]file) bool {
	for name, f := range files {
		if info, err := os.Lstat(o.path(name)); err != nil || info.Size() != int64(f.size) || !slices.Equal(o.written[name], []digest{f.sum}) {
			return false
		}
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	for name, f := range files {
		if other := o.files[name]; other == nil {
			o.files[name] = &f
		} else if other.sum != f.sum {
			return false
		}
	}
	return true
}

func (o *output) holds(name string, data []byte) bool {
	current, err := os.ReadFile(o.path(name))
	return err == nil && bytes.Equal(current, data)
}

// read returns a file that has been added.
func (o *output) read(name string) ([]byte, error) {
	o.mu.Lock()
	f := o.files[name]
	o.mu.Unlock()
	return os.ReadFile(cmp.Or(f.staged, o.path(name)))
}

// names lists the files so far, each after those that it may refer to: assets,
// then pages, then the service worker.
func (o *output) names() []string {
	turn := func(name string) int {
		switch {
		case strings.HasPrefix(name, assetsDir):
			return 0
		case strings.HasPrefix(name, workerFile):
			return 2
		}
		return 1
	}
	return slices.SortedFunc(maps.Keys(o.files), func(a, b string) int {
		return cmp.Or(turn(a)-turn(b), strings.Compare(a, b))
	})
}

// publish moves the staged files into place and removes those of the last
// build that are no longer wanted. It returns how many it moved.
func (o *output) publish() (moved int, err error) {
	names := o.names()
	for _, name := range names {
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			if o.files[dir] != nil {
				return 0, fmt.Errorf("%s would be both a file and a page's folder: rename one", o.path(dir))
			}
		}
	}
	// Until the end the list has both sites, in case this is cut short.
	if err := o.writeList(names, o.written); err != nil {
		return 0, err
	}
	for _, name := range names {
		if staged := o.files[name].staged; staged != "" {
			if err := os.MkdirAll(filepath.Dir(o.path(name)), 0o755); err != nil {
				return moved, err
			}
			if err := os.Rename(staged, o.path(name)); err != nil {
				return moved, err
			}
			moved++
		}
	}
	for name, sums := range o.written {
		if o.files[name] == nil {
			o.removeStale(name, sums)
		}
	}
	return moved, o.writeList(names, nil)
}

// removeStale removes a file that is still as a build left it, and any folders that this empties.
func (o *output) removeStale(name string, sums []digest) {
	if data, err := os.ReadFile(o.path(name)); err != nil || !slices.Contains(sums, sha256.Sum256(data)) {
		return
	}
	for name != "." && os.Remove(o.path(name)) == nil {
		name = path.Dir(name)
	}
}

func (o *output) writeList(names []string, earlier map[string][]digest) error {
	var list bytes.Buffer
	for _, name := range names {
		if f := o.files[name]; !f.foreign {
			fmt.Fprintf(&list, "%x  %s\n", f.sum, name)
		}
	}
	for name, sums := range earlier {
		for _, sum := range sums {
			fmt.Fprintf(&list, "%x  %s\n", sum, name)
		}
	}
	return atomicfile.Write(o.path(listFile), list.Bytes(), 0o644)
}
