package build

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"arcade/internal/manual"
)

// staticDir, in the content folder, is copied to the site's root.
const staticDir = "static"

// clutter is what tools leave in a folder. Other hidden files, such as .htaccess, are meant for the host.
var clutter = []string{".git", ".gitkeep", ".gitignore", ".DS_Store", "Thumbs.db"}

// copyStatic leaves out the markdown, which is made into pages as it is anywhere else.
func (r *release) copyStatic() error {
	if !r.library.IsDir(staticDir) {
		return nil
	}
	names, _, err := r.library.List(staticDir, func(name string) bool {
		return slices.Contains(clutter, path.Base(name)) || manual.IsMarkdown(name)
	})
	r.found.fault(err)
	for _, name := range names {
		place := norm.NFC.String(strings.TrimPrefix(name, staticDir+"/"))
		data, err := fs.ReadFile(r.library.Files, name)
		switch {
		case err != nil:
			r.found.fault(r.library.Errorf(name, 0, "%w", err))
		case place == listFile || r.out.hasOther(place, data):
			r.found.warn(r.library.Errorf(name, 0, "this is not copied, since the site has a %s of its own", place))
		default:
			if err := r.out.add(place, data); err != nil {
				return err
			}
		}
	}
	return nil
}

// readLinked reads the file that is to be published at a place: the content's
// own of that name, or else the static folder's.
func readLinked(files fs.FS, place string) (source string, data []byte, err error) {
	source = place
	if data, err = readFile(files, source); err != nil && fs.ValidPath(place) {
		source = path.Join(staticDir, place)
		data, err = readFile(files, source)
	}
	return source, data, err
}

// readFile reads a file, however the accents of its name are composed.
func readFile(files fs.FS, name string) (data []byte, err error) {
	for _, spelling := range [...]string{name, norm.NFC.String(name), norm.NFD.String(name)} {
		if data, err = fs.ReadFile(files, spelling); err == nil {
			break
		}
	}
	return data, err
}
