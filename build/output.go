package build

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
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

// ledgerFile lists what the build wrote, as sha256sum would.
const ledgerFile = ".arcade-files"

type digest = [sha256.Size]byte

// An output is a site on its way into a folder.
type output struct {
	dir     string
	staging string
	ledger  map[string][]digest // what earlier builds wrote under each name

	mu    sync.Mutex
	files map[string]*file
}

type file struct {
	sum    digest
	size   int
	staged string // where it waits, unless it is in place already
	theirs bool   // it is in place, but no build put it there
}

func openOutput(dir string) (*output, error) {
	o := &output{dir: dir, ledger: map[string][]digest{}, files: map[string]*file{}}
	ledger, err := os.ReadFile(o.path(ledgerFile))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for line := range strings.Lines(string(ledger)) {
		digits, name, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "  ")
		if sum, _ := hex.DecodeString(digits); len(sum) == sha256.Size && filepath.IsLocal(name) {
			o.ledger[name] = append(o.ledger[name], digest(sum))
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
func (o *output) add(name string, data []byte) error {
	f := &file{sum: sha256.Sum256(data), size: len(data)}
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
	case info.Size() == int64(len(data)) && o.holds(name, data):
		f.theirs = o.ledger[name] == nil
		return nil
	case o.ledger[name] == nil || info.IsDir():
		return fmt.Errorf("%s is in the way, and no build wrote it: move it, or choose another --out", o.path(name))
	}
	f.staged = filepath.Join(o.staging, strconv.Itoa(number))
	return os.WriteFile(f.staged, data, 0o644)
}

// describe returns what keep needs to know of files that have been added.
func (o *output) describe(names []string) map[string]file {
	o.mu.Lock()
	defer o.mu.Unlock()
	files := map[string]file{}
	for _, name := range names {
		files[name] = file{sum: o.files[name].sum, size: o.files[name].size}
	}
	return files
}

// keep adds files of the last build without their data, or reports that it cannot.
func (o *output) keep(files map[string]file) bool {
	for name, f := range files {
		if info, err := os.Lstat(o.path(name)); err != nil || info.Size() != int64(f.size) || !slices.Equal(o.ledger[name], []digest{f.sum}) {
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
	// Until the end the ledger lists both sites, in case this is cut short.
	if err := o.writeLedger(names, o.ledger); err != nil {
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
	for name, sums := range o.ledger {
		if o.files[name] == nil {
			o.retire(name, sums)
		}
	}
	return moved, o.writeLedger(names, nil)
}

// retire removes a file that is still as a build left it, and any folders that this empties.
func (o *output) retire(name string, sums []digest) {
	if data, err := os.ReadFile(o.path(name)); err != nil || !slices.Contains(sums, sha256.Sum256(data)) {
		return
	}
	for name != "." && os.Remove(o.path(name)) == nil {
		name = path.Dir(name)
	}
}

func (o *output) writeLedger(names []string, earlier map[string][]digest) error {
	var ledger bytes.Buffer
	for _, name := range names {
		if f := o.files[name]; !f.theirs {
			fmt.Fprintf(&ledger, "%x  %s\n", f.sum, name)
		}
	}
	for name, sums := range earlier {
		for _, sum := range sums {
			fmt.Fprintf(&ledger, "%x  %s\n", sum, name)
		}
	}
	return atomicfile.Write(o.path(ledgerFile), ledger.Bytes(), 0o644)
}
