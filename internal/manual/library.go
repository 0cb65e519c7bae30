// Package manual reads the markdown that the site and the terminal's reader
// are both made from.
//
// A [Library] is a folder of pages. Parsing a [Page] gives a [Document]: a
// goldmark tree that may also hold an [Embed] or a [Figure], which are drawn
// from the games themselves. docs/manuals.md is the author's guide.
package manual

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"arcade/internal/game"
)

// DefaultTitle is that of a site whose author has given it none.
const DefaultTitle = "Arcade"

// A Library is a folder's published pages in reading order, and the games that they may speak of.
type Library struct {
	Folder   Folder
	Filter   Filter // of the same folder
	Title    string // of the site
	Games    []*game.Game
	RawHTML  bool     // tags are obeyed, not shown
	Reserved []string // URLs that a README does not take for its folder

	// Pages are in reading order: the home page, each game's, the rest, and last those that are unlisted.
	Pages []*Page
	// Outline is the author's contents tree, or nil.
	Outline []*Entry
	// NotFound is 404.md, or nil. It is not among the Pages.
	NotFound *Page
	// Sources are the paths of the files outside the folder that were read.
	Sources []string
	// Warnings and DeadLinks are those that loading finds.
	Warnings, DeadLinks []error
}

func (l *Library) warn(name string, line int, format string, args ...any) {
	l.Warnings = append(l.Warnings, l.Folder.Errorf(name, line, format, args...))
}

// A Page is one markdown file.
type Page struct {
	Path        string // in the library
	URL         string // from the site's root and not escaped: "" or "quix/"
	Place       string // the URL that it would have without a slug
	Redirects   []Redirect
	Title       string
	Description string
	Game        *game.Game // whose folder it is in, or nil
	// Body is the markdown with its includes expanded, and a blank line for each line of front matter.
	Body       []byte
	Unreadable bool // it is listed only so that links to it are not reported too
	Unlisted   bool // the author's contents tree leaves it out

	publication publication
	addresses   addresses
	rank        int   // in the author's contents tree, from 1, or 0
	lines       []int // the file's line for each of the body's, if it has includes
	weight      float64
}

// Open lists the pages of a folder. Errors call the folder dir.
func Open(files fs.FS, dir string, games []*game.Game) (*Library, error) {
	folder := Folder{files, dir}
	l := &Library{Folder: folder, Filter: Filter{Folder: folder}, Title: DefaultTitle, Games: games}
	return l, l.Load()
}

// Load lists the pages. It goes on after a fault, and returns them all.
func (l *Library) Load() error {
	config, err := l.readMkDocs()
	faults := []error{err}
	names, _, left, err := l.Filter.ListPublished(".", IsMarkdown)
	l.Filter.LeftOut = left
	pages, readFaults := pageReader{l.Folder}.readAll(names)
	faults = append(append(faults, err), readFaults...)
	// Markdown in the static folder was read only to find out whether it is a draft.
	l.Pages = slices.DeleteFunc(l.Filter.leaveOutDrafts(pages, time.Now()), func(p *Page) bool { return IsStatic(p.Path) })
	l.chooseFolderPages()
	for _, p := range l.Pages {
		p.Place = p.URL
		faults = append(faults, l.expandIncludes(p, config), l.applyAddresses(p))
		if p.Title == "" {
			p.Title = l.headingTitle(p.Body)
		}
	}
	l.takeNotFound()
	faults = append(faults, l.dropRivals()...)
	l.readOutline(config)
	for _, p := range l.Pages {
		folder, _, _ := strings.Cut(p.URL, "/")
		p.Game = game.Find(l.Games, folder)
		p.Title = cmp.Or(p.Title, p.fallbackTitle())
	}
	l.markListed()
	l.sort()
	return errors.Join(faults...)
}

func (l *Library) takeNotFound() {
	i := slices.IndexFunc(l.Pages, func(p *Page) bool { return p.Place == "404/" && path.Dir(p.Path) == "." })
	if i >= 0 {
		l.NotFound = l.Pages[i]
		l.Pages = slices.Delete(l.Pages, i, i+1)
	}
}

// dropRivals keeps the first of the pages that have one URL, and returns a fault for each other.
func (l *Library) dropRivals() (faults []error) {
	byURL := map[string]*Page{}
	l.Pages = slices.DeleteFunc(l.Pages, func(p *Page) bool {
		if other := byURL[p.URL]; other != nil {
			faults = append(faults, l.Folder.Errorf(p.Path, 1, "this and %s would both become %sindex.html: rename one", other.Path, p.URL))
			return true
		}
		byURL[p.URL] = p
		return false
	})
	return faults
}

// chooseFolderPages lets _index.md, or else README.md, stand for a folder that has no page.
func (l *Library) chooseFolderPages() {
	byURL := map[string]*Page{}
	for _, p := range l.Pages {
		byURL[p.URL] = p
	}
	for _, stem := range folderStems {
		for _, p := range l.Pages {
			folder, name := path.Split(strings.TrimSuffix(p.URL, "/"))
			fileStem := strings.TrimSuffix(path.Base(p.Path), path.Ext(p.Path))
			if name == fileStem && strings.EqualFold(name, stem) && byURL[folder] == nil && !slices.Contains(l.Reserved, folder) {
				p.URL, byURL[folder] = folder, p
			}
		}
	}
}

func (p *Page) fallbackTitle() string {
	switch {
	case p.URL == "":
		return ""
	case p.Game != nil && p.URL == p.Game.ID+"/":
		return p.Game.Title
	}
	return path.Base(p.URL)
}

// IsMarkdown reports whether a file's name makes it a page.
func IsMarkdown(name string) bool {
	ext := strings.ToLower(path.Ext(name))
	return ext == ".md" || ext == ".markdown"
}

// URL returns the URL that a markdown file's name gives. Accents are composed,
// since file systems disagree about that.
func URL(name string) string {
	dir, file := path.Split(norm.NFC.String(name))
	if stem := strings.TrimSuffix(file, path.Ext(file)); !strings.EqualFold(stem, "index") {
		return dir + stem + "/"
	}
	return dir
}
