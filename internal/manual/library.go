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
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/text/unicode/norm"

	"arcade/internal/game"
)

// DefaultTitle is that of a site whose author has given it none.
const DefaultTitle = "Arcade"

// A Library is a folder of markdown, and the games that it may speak of.
type Library struct {
	Folder
	Title      string // of the site
	Games      []*game.Game
	WithDrafts bool
	Exclude    []string // patterns of the files and folders that are never published
	RawHTML    bool     // tags are obeyed, not shown
	Reserved   []string // URLs that a README does not take for its folder

	// Pages are in reading order: the home page, each game's, then the rest.
	Pages []*Page
	// LeftOut has the pages that are not published, and the folders that were not read.
	LeftOut []Omission

	draftFolders map[string]Omission // those whose own page is a draft, by name
}

// A Page is one markdown file.
type Page struct {
	Path        string // in the library
	URL         string // from the site's root and not escaped: "" or "quix/"
	Alias       string // what links to its file's own name resolve to, if it stands for its folder instead
	Title       string
	Description string
	Game        *game.Game // whose folder it is in, or nil
	// Body is the markdown, with a blank line for each line of front matter.
	Body       []byte
	Unreadable bool // it is listed only so that links to it are not reported too

	publication publication
	weight      float64
}

// Open lists the pages of a folder. Errors call the folder dir.
func Open(files fs.FS, dir string, games []*game.Game) (*Library, error) {
	l := &Library{Folder: Folder{files, dir}, Title: DefaultTitle, Games: games}
	return l, l.Load()
}

// Load lists the pages. It goes on after a fault, and returns them all.
func (l *Library) Load() error {
	names, _, left, err := l.ListPublished(".", IsMarkdown)
	l.LeftOut = left
	pages, faults := l.readAll(names)
	faults, byURL := append(faults, err), map[string]*Page{}
	for _, page := range l.leaveOutDrafts(pages, time.Now()) {
		if IsStatic(page.Path) { // it was read only to find out whether it is a draft
			continue
		}
		if other := byURL[page.URL]; other != nil {
			faults = append(faults, l.Errorf(page.Path, 1, "this and %s would both become %sindex.html: rename one", other.Path, page.URL))
		} else {
			byURL[page.URL], l.Pages = page, append(l.Pages, page)
		}
	}
	l.chooseFolderPages(byURL)
	for _, p := range l.Pages {
		folder, _, _ := strings.Cut(p.URL, "/")
		p.Game = game.Find(l.Games, folder)
		p.Title = cmp.Or(p.Title, p.fallbackTitle())
	}
	l.sort(byURL)
	return errors.Join(faults...)
}

// readAll reads files on all cores, and returns a page and an error or nil for each.
func (l *Library) readAll(names []string) ([]*Page, []error) {
	pages, faults := make([]*Page, len(names)), make([]error, len(names))
	var readers sync.WaitGroup
	cores := runtime.GOMAXPROCS(0)
	for first := range cores {
		readers.Go(func() {
			for i := first; i < len(names); i += cores {
				pages[i] = &Page{Path: names[i], URL: URL(names[i])}
				faults[i] = l.read(pages[i])
			}
		})
	}
	readers.Wait()
	return pages, faults
}

// chooseFolderPages lets _index.md, or else README.md, stand for a folder that has no page.
func (l *Library) chooseFolderPages(byURL map[string]*Page) {
	for _, stem := range folderStems {
		for _, p := range l.Pages {
			folder, name := path.Split(strings.TrimSuffix(p.URL, "/"))
			fileStem := strings.TrimSuffix(path.Base(p.Path), path.Ext(p.Path))
			if name == fileStem && strings.EqualFold(name, stem) && byURL[folder] == nil && !slices.Contains(l.Reserved, folder) {
				p.Alias, p.URL, byURL[folder] = p.URL, folder, p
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

// URL returns the URL or the alias of a markdown file. Accents are composed,
// since file systems disagree about that.
func URL(name string) string {
	dir, file := path.Split(norm.NFC.String(name))
	if stem := strings.TrimSuffix(file, path.Ext(file)); !strings.EqualFold(stem, "index") {
		return dir + stem + "/"
	}
	return dir
}
