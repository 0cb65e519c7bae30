package manual

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"arcade/internal/charset"
)

// A Folder is an author's files.
type Folder struct {
	Files fs.FS
	Dir   string // what to call it in errors
}

// A Fault is something wrong at a place in a [Folder].
type Fault struct {
	File string
	Line int // 0 for the whole file
	Err  error
}

func (f *Fault) Error() string {
	if f.Line == 0 {
		return fmt.Sprintf("%s: %v", f.File, f.Err)
	}
	return fmt.Sprintf("%s:%d: %v", f.File, f.Line, f.Err)
}

func (f *Fault) Unwrap() error { return f.Err }

// Errorf returns a [Fault] at a line of a file.
func (f Folder) Errorf(name string, line int, format string, args ...any) error {
	return &Fault{filepath.Join(f.Dir, filepath.FromSlash(name)), line, fmt.Errorf(format, args...)}
}

// SortFaults takes joined errors apart, and returns them by file and line, each once.
func SortFaults(errs ...error) []error {
	var all []error
	for _, err := range errs {
		if joined, ok := err.(interface{ Unwrap() []error }); ok {
			all = append(all, SortFaults(joined.Unwrap()...)...)
		} else if err != nil {
			all = append(all, err)
		}
	}
	order := func(a, b error) int {
		x, y := new(Fault), new(Fault)
		errors.As(a, &x)
		errors.As(b, &y)
		if byPlace := cmp.Or(strings.Compare(x.File, y.File), x.Line-y.Line); byPlace != 0 {
			return byPlace
		}
		return strings.Compare(a.Error(), b.Error())
	}
	slices.SortFunc(all, order)
	return slices.CompactFunc(all, func(a, b error) bool { return order(a, b) == 0 })
}

// unreadable restates an error of the file system, which has its own name for the file.
func (f Folder) unreadable(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return f.Errorf(name, 0, "%w", err)
}

// ReadText returns a text file as UTF-8.
func (f Folder) ReadText(name string) ([]byte, error) {
	file, err := f.Files.Open(name)
	if err != nil {
		return nil, f.unreadable(name, err)
	}
	defer file.Close()
	data, err := charset.ReadAll(file)
	if err != nil {
		return nil, f.unreadable(name, err)
	}
	text, err := charset.Page(data)
	if bad, ok := errors.AsType[*charset.LineError](err); ok {
		return nil, f.Errorf(name, bad.Line, "%w", charset.ErrNotText)
	}
	return text, err
}

// IsHidden reports whether a file's own name begins with a dot.
func IsHidden(name string) bool { return strings.HasPrefix(path.Base(name), ".") }

// List returns the files and folders below dir, but for those to skip. Unlike
// [fs.WalkDir] it follows links, and goes on after an error.
func (f Folder) List(dir string, skip func(name string) bool) (files, folders []string, err error) {
	var (
		faults []error
		walk   func(dir string, above []fs.FileInfo)
	)
	walk = func(dir string, above []fs.FileInfo) {
		info, err := fs.Stat(f.Files, dir)
		if err == nil && slices.ContainsFunc(above, func(other fs.FileInfo) bool { return os.SameFile(info, other) }) {
			faults = append(faults, f.Errorf(dir, 0, "this links to a folder that it is in: remove the link"))
			return
		}
		entries, err := fs.ReadDir(f.Files, dir)
		if err != nil {
			faults = append(faults, f.unreadable(dir, err))
		}
		folders = append(folders, dir)
		for _, entry := range entries {
			switch name := path.Join(dir, entry.Name()); {
			case skip(name):
			case entry.IsDir() || entry.Type() == fs.ModeSymlink && f.IsDir(name):
				walk(name, append(above, info))
			default:
				files = append(files, name)
			}
		}
	}
	walk(dir, nil)
	return files, folders, errors.Join(faults...)
}

// IsDir reports whether a name is that of a folder, or of a link to one.
func (f Folder) IsDir(name string) bool {
	info, err := fs.Stat(f.Files, name)
	return err == nil && info.IsDir()
}
