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
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"arcade/internal/charset"
	"arcade/internal/game"
)

// A Library is a folder of markdown, and the games that it may speak of.
type Library struct {
	Files fs.FS
	Games []*game.Game
	// Pages are in reading order: the home page, each game's, then the rest.
	Pages []*Page

	dir string // what to call the folder in errors
}

// A Page is one markdown file.
type Page struct {
	Path        string // in the library
	URL         string // from the site's root and not escaped: "" or "quix/"
	Title       string
	Description string
	Game        *game.Game // whose folder it is in, or nil
	// Body is the markdown, with a blank line for each line of front matter.
	Body []byte
}

// Open lists the pages of a folder. Errors call the folder dir.
func Open(files fs.FS, dir string, games []*game.Game) (*Library, error) {
	l := &Library{Files: files, Games: games, dir: dir}
	byURL := map[string]*Page{}
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch hidden := name != "." && strings.HasPrefix(path.Base(name), "."); {
		case err != nil:
			return l.Errorf(name, 0, "%w", cause(err))
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir() || !IsMarkdown(name):
			return nil
		}
		page := &Page{Path: name, URL: URL(name)}
		if other := byURL[page.URL]; other != nil {
			return l.Errorf(name, 1, "this and %s would both become %sindex.html: rename one", other.Path, page.URL)
		}
		folder, _, _ := strings.Cut(page.URL, "/")
		page.Game = game.Find(games, folder)
		byURL[page.URL], l.Pages = page, append(l.Pages, page)
		return l.describe(page)
	})
	slices.SortFunc(l.Pages, func(a, b *Page) int {
		return cmp.Or(cmp.Compare(l.section(a), l.section(b)), strings.Compare(a.URL, b.URL))
	})
	return l, err
}

func (l *Library) section(p *Page) int {
	switch {
	case p.URL == "":
		return -1
	case p.Game != nil:
		return slices.Index(l.Games, p.Game)
	}
	return len(l.Games)
}

// IsMarkdown reports whether a file's name makes it a page.
func IsMarkdown(name string) bool {
	ext := strings.ToLower(path.Ext(name))
	return ext == ".md" || ext == ".markdown"
}

// URL returns where a markdown file is published. Accents are composed, since
// file systems disagree about that.
func URL(name string) string {
	dir, file := path.Split(norm.NFC.String(name))
	if stem := strings.TrimSuffix(file, path.Ext(file)); !strings.EqualFold(stem, "index") {
		return dir + stem + "/"
	}
	return dir
}

// Errorf returns an error that begins with a file's name and, unless it is 0, a line.
func (l *Library) Errorf(name string, line int, format string, args ...any) error {
	where := filepath.Join(l.dir, filepath.FromSlash(name))
	if line > 0 {
		where = fmt.Sprintf("%s:%d", where, line)
	}
	return fmt.Errorf("%s: %w", where, fmt.Errorf(format, args...))
}

// cause drops the name that the file system put in an error.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// ReadText returns one of the library's text files as UTF-8.
func (l *Library) ReadText(name string) ([]byte, error) {
	file, err := l.Files.Open(name)
	if err != nil {
		return nil, l.Errorf(name, 0, "%w", cause(err))
	}
	defer file.Close()
	data, err := charset.ReadAll(file)
	if err != nil {
		return nil, l.Errorf(name, 0, "%w", cause(err))
	}
	text, badLine := charset.Unicode(data)
	if badLine > 0 {
		return nil, l.Errorf(name, badLine, "this is neither UTF-8 nor UTF-16: save the file as UTF-8")
	}
	return text, nil
}
