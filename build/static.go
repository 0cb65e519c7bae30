package build

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"golang.org/x/text/unicode/norm"

	"arcade/internal/manual"
)

// A staticFolder is the author's files that are copied to the site's root as they are.
type staticFolder struct {
	folder manual.Folder
	names  []string
}

// listStatic's error is for an output folder that each build would copy into itself.
func listStatic(library *manual.Library, outDir string, found *problems) (staticFolder, error) {
	if !library.Folder.IsDir(manual.StaticDir) {
		return staticFolder{}, nil
	}
	names, folders, left, err := library.Filter.ListPublished(manual.StaticDir, manual.IsStatic)
	holders := foldersAround(outDir)
	for _, folder := range folders {
		info, _ := fs.Stat(library.Folder.Files, folder) // the listing reports what cannot be read
		for _, holder := range holders {
			if os.SameFile(info, holder) {
				return staticFolder{}, library.Folder.Errorf(folder, 0, "the output folder %s is inside the static folder, so the site would be copied into itself: choose another --out", outDir)
			}
		}
	}
	found.fault(err)
	found.warnOfOmissions(library.Folder, left)
	return staticFolder{library.Folder, names}, nil
}

// foldersAround returns a folder and all those that hold it, as far as they exist.
func foldersAround(dir string) (folders []fs.FileInfo) {
	dir, _ = filepath.Abs(dir) // without a working folder the build fails anyway
	for last := ""; dir != last; last, dir = dir, filepath.Dir(dir) {
		if real, err := manual.RealPath(dir); err == nil {
			dir = real
		}
		if info, err := os.Stat(dir); err == nil {
			folders = append(folders, info)
		}
	}
	return folders
}

func (s staticFolder) copy(out *output, found *problems) error {
	for _, name := range s.names {
		place := publishedPlace(name)
		data, err := fs.ReadFile(s.folder.Files, name)
		switch {
		case err != nil:
			found.fault(s.folder.Errorf(name, 0, "%w", err))
		case out.hasOther(place, data):
			found.warn(s.folder.Errorf(name, 0, "this is not copied, since the site has a %s of its own", place))
		default:
			if err := out.add(place, data); err != nil {
				return err
			}
		}
	}
	return nil
}

// publishedPlace returns where a file that is not a page goes in the site.
func publishedPlace(source string) string {
	return norm.NFC.String(strings.TrimPrefix(source, manual.StaticDir+"/"))
}

// A leftOutError is that of a file that exists, but may not be published.
type leftOutError struct {
	name string
	why  string
}

func (e *leftOutError) Error() string {
	return fmt.Sprintf("%q is left out, because %s", e.name, e.why)
}

// readLinked reads the file that a link to a place means: the content's
// own of that name, or else the static folder's, or else that of Hugo's static folder.
func readLinked(library *manual.Library, place string) (source string, data []byte, err error) {
	source = place
	data, err = readFile(library, source)
	if err != nil && !isLeftOut(err) && fs.ValidPath(place) {
		source = path.Join(manual.StaticDir, place)
		data, err = readFile(library, source)
		if errors.Is(err, fs.ErrNotExist) && library.Filter.OmissionOf(source) == nil {
			data, err = library.Folder.ReadHugoStatic(source)
		}
	}
	return source, data, err
}

func isLeftOut(err error) bool {
	_, ok := err.(*leftOutError)
	return ok
}

// readFile reads a file that may be published, however the accents of its name are composed.
func readFile(library *manual.Library, name string) (data []byte, err error) {
	for _, spelling := range [...]string{name, norm.NFC.String(name), norm.NFD.String(name)} {
		data, err = fs.ReadFile(library.Folder.Files, spelling)
		if err != nil {
			continue
		}
		if o := library.Filter.OmissionOf(spelling); o != nil {
			return nil, &leftOutError{name, o.Why}
		}
		break
	}
	return data, err
}
