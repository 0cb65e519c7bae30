package manual

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"golang.org/x/text/unicode/norm"
)

// StaticDir, in the content folder, is copied to the site's root.
const StaticDir = "static"

// IsStatic reports whether a name is that of the static folder, or of something in it.
func IsStatic(name string) bool { return strings.HasPrefix(name+"/", StaticDir+"/") }

// IsPage reports whether a file becomes a page. Markdown in the static folder is copied as it is.
func IsPage(name string) bool { return IsMarkdown(name) && !IsStatic(name) }

var (
	// hostFiles are hidden, but are written for the host that serves the site.
	hostFiles = []string{".well-known", ".nojekyll", ".htaccess", ".domains"}
	// clutter is what tools leave in a folder. No author misses it, so it is not reported.
	clutter = []string{".git", ".gitkeep", ".gitignore", ".DS_Store", "Thumbs.db"}
	// Pictures, fonts and style sheets are often kept in tools' folders, such as .gitbook/assets.
	lookExtensions = []string{".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".svg", ".ico", ".woff", ".woff2", ".ttf", ".otf", ".css"}
)

// A Filter decides which of a folder's files are published, and says why the others are not.
// It knows of drafts and of mkdocs.yml only once [Library.Load] has read them.
type Filter struct {
	Folder     Folder
	WithDrafts bool
	Exclude    []string // patterns of the files and folders that are never published

	// LeftOut has the pages that are not published, and the folders that were not read.
	LeftOut []Omission

	draftFolders  map[string]Omission // those whose own page is a draft, by name
	mkDocsExclude []string
}

// An Omission is a file or folder that is not published.
type Omission struct {
	Name  string
	Why   string // a clause, such as "it is a draft"
	Draft bool   // --drafts would publish it
}

// Warning returns the report of an omission.
func (f Folder) Warning(o Omission) error {
	if o.Draft {
		return f.Errorf(o.Name, 0, "this draft is left out, because %s: --drafts includes it", o.Why)
	}
	return f.Errorf(o.Name, 0, "this is left out, because %s", o.Why)
}

// CheckPattern returns an error unless a pattern can be one of [Filter.Exclude].
func CheckPattern(pattern string) error {
	if strings.Trim(pattern, "./") == "" || strings.HasPrefix(pattern, "!") || strings.Contains(pattern, "../") || !doublestar.ValidatePattern(pattern) {
		return fmt.Errorf(`cannot exclude %q: write a name, a path in the content folder, or a pattern such as "notes/*.md"`, pattern)
	}
	return nil
}

// excludes reads a pattern as .gitignore does: one with no slash before its end matches at any depth.
func excludes(pattern, name string) bool {
	pattern = strings.TrimSuffix(norm.NFC.String(pattern), "/")
	if !strings.Contains(pattern, "/") {
		name = path.Base(name)
	}
	return doublestar.MatchUnvalidated(path.Join(".", pattern), norm.NFC.String(name))
}

// ListPublished is [Folder.List] for what may be published. Left has the folders
// that were passed over, and those of the files passed over that are wanted.
func (f *Filter) ListPublished(dir string, wanted func(name string) bool) (files, folders []string, left []Omission, err error) {
	if o := f.omission(dir, false); o != nil && dir != "." {
		return nil, nil, []Omission{*o}, nil
	}
	files, folders, err = f.Folder.List(dir, func(name string) bool {
		if slices.Contains(clutter, path.Base(name)) || !wanted(name) && !f.Folder.IsDir(name) {
			return true
		}
		o := f.omission(name, false)
		if o != nil {
			left = append(left, *o)
		}
		return o != nil
	})
	return files, folders, left, err
}

// OmissionOf returns why a file that a page or a setting names is not published, or nil if it may be.
func (f *Filter) OmissionOf(name string) *Omission {
	isLook := !IsHidden(name) && slices.Contains(lookExtensions, strings.ToLower(path.Ext(name)))
	return firstOnTheWay(name, func(step string) *Omission { return f.omission(step, isLook) })
}

// firstOnTheWay judges "a", "a/b" and "a/b/c" for "a/b/c".
func firstOnTheWay(name string, judge func(step string) *Omission) *Omission {
	for place := range placesTo(name + "/") {
		if o := judge(strings.TrimSuffix(place, "/")); o != nil {
			return o
		}
	}
	return nil
}

// omission judges the last part of a name. If isLook is set, that may be a tool's folder.
func (f *Filter) omission(name string, isLook bool) *Omission {
	if o := f.omissionByName(name, isLook); o != nil {
		return o
	}
	if info, err := fs.Lstat(f.Folder.Files, name); err == nil && info.Mode().Type() == fs.ModeSymlink {
		return f.omissionOfLink(name, isLook)
	}
	return nil
}

func (f *Filter) omissionByName(name string, isLook bool) *Omission {
	for _, pattern := range f.Exclude {
		if excludes(pattern, name) {
			return &Omission{Name: name, Why: fmt.Sprintf("the setting exclude has %q", pattern)}
		}
	}
	for _, pattern := range f.mkDocsExclude {
		if excludes(pattern, name) {
			return &Omission{Name: name, Why: fmt.Sprintf("exclude_docs or draft_docs in mkdocs.yml has %q", pattern)}
		}
	}
	if o, ok := f.draftFolders[norm.NFC.String(name)]; ok {
		return &Omission{name, o.Why, o.Draft}
	}
	if IsStatic(name) && IsMarkdown(name) { // a draft there would otherwise be copied
		for _, o := range f.LeftOut {
			if norm.NFC.String(o.Name) == norm.NFC.String(name) {
				return &o
			}
		}
	}
	return f.omissionByConvention(name, isLook)
}

func (f *Filter) omissionByConvention(name string, isLook bool) *Omission {
	switch base := path.Base(name); {
	case base == "_drafts" && !f.WithDrafts:
		return &Omission{name, "_drafts holds drafts", true}
	case isLook || base == "." || base == "..":
	case base == "node_modules":
		return &Omission{Name: name, Why: "node_modules holds other people's packages"}
	case IsHidden(base) && !slices.Contains(hostFiles, base):
		return &Omission{Name: name, Why: fmt.Sprintf("the name %s begins with a dot", base)}
	}
	return nil
}

// omissionOfLink judges a symbolic link by what it leads to.
func (f *Filter) omissionOfLink(name string, isLook bool) *Omission {
	root, rootErr := RealPath(f.Folder.Dir)
	target, err := RealPath(filepath.Join(f.Folder.Dir, filepath.FromSlash(name)))
	if errors.Join(rootErr, err) != nil {
		return nil // reading it will fail too, and report why
	}
	judge := f.omissionByConvention
	place, inside := within(root, target)
	if inside {
		judge = f.omissionByName
	} else {
		place, inside = within(repositoryOf(root), target)
	}
	if !inside {
		// Only pages may come from anywhere: a folder outside static/ gives nothing but its pages and what they name.
		if IsStatic(name) || !IsMarkdown(target) && !f.Folder.IsDir(name) {
			return &Omission{Name: name, Why: "it is a symbolic link that leads out of the content folder and its repository"}
		}
		place = filepath.Base(target)
	}
	if o := firstOnTheWay(place, func(step string) *Omission { return judge(step, isLook) }); o != nil {
		return &Omission{name, fmt.Sprintf("it is a symbolic link to %s, and %s", place, o.Why), o.Draft}
	}
	return nil
}

// RealPath returns the absolute path of a file that exists, with no symbolic link in it.
func RealPath(name string) (string, error) {
	absolute, err := filepath.Abs(name)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(absolute)
}

func within(dir, name string) (place string, inside bool) {
	place, err := filepath.Rel(dir, name)
	return filepath.ToSlash(place), err == nil && filepath.IsLocal(place)
}

// repositoryOf returns the top of the Git repository that a folder is in, or else the folder.
func repositoryOf(dir string) string {
	for above := dir; above != filepath.Dir(above); above = filepath.Dir(above) {
		if _, err := os.Lstat(filepath.Join(above, ".git")); err == nil {
			return above
		}
	}
	return dir
}

// omissionOfIncluded judges the last part of a name. It ignores case, as some file systems do.
func (f *Filter) omissionOfIncluded(name string) *Omission {
	if base := path.Base(name); IsHidden(base) && base != ".." {
		return &Omission{Name: name, Why: fmt.Sprintf("the name %s begins with a dot", base)}
	}
	name = norm.NFC.String(name)
	for _, o := range f.LeftOut {
		if strings.EqualFold(norm.NFC.String(o.Name), name) {
			return &o
		}
	}
	return f.omissionByName(name, false)
}
