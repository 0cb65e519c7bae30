package build

import (
	"cmp"
	"path"
	"strings"

	"golang.org/x/text/unicode/norm"

	"arcade/internal/game"
	"arcade/internal/manual"
)

// A builtInPage is in every site that has games, unless the author has a page
// at its URL. Its layout is the name of a file in site/templates.
type builtInPage struct {
	url, layout        string
	title, description string
}

var builtInPages = []builtInPage{
	{"live/", "live", "Live", "The games and races in progress."},
	{"scores/", "scores", "Scores", "Every world table, and the daily boards."},
}

// gamePages returns the pages that belong to the games, which no author's may replace.
func gamePages(games []*game.Game, tools []Tool) (pages []*page) {
	for _, g := range games {
		pages = append(pages, &page{layout: "play", Page: &manual.Page{URL: g.ID + "/play/", Title: "Play " + g.Title, Description: g.Tagline, Game: g}})
	}
	for _, tool := range tools {
		if g := game.Find(games, tool.Game); g != nil {
			own := &manual.Page{URL: g.ID + "/" + tool.Slug + "/", Title: tool.Title, Description: tool.Description, Game: g}
			pages = append(pages, &page{Page: own, layout: "tool", tool: &tool})
		}
	}
	return pages
}

// A plan lists every page before any is written, so that each can link to any other.
type plan struct {
	pages      []*page // in reading order, then the games' own
	builtIn    []*page // those that no page of the author's has replaced
	games      []*siteGame
	byURL      map[string]*page
	byFile     map[string]*page // by the URL that its file's name gives
	firstIn    map[string]*page // the first page in each folder, by the folder's path
	redirects  map[string]*page // by the old address
	tree       *branch
	hasOutline bool // the tree is the author's own
	notFound   *page
}

// newPlan loads the library.
func newPlan(library *manual.Library, tools []Tool, module gameModule, found *problems) *plan {
	pl := &plan{byURL: map[string]*page{}, byFile: map[string]*page{}, firstIn: map[string]*page{}, redirects: map[string]*page{}}
	reserved := gamePages(library.Games, tools)
	for _, p := range reserved {
		pl.byURL[p.URL] = p
		library.Reserved = append(library.Reserved, p.URL)
	}
	found.fault(library.Load())
	found.include(problems{deadLinks: library.DeadLinks, warnings: library.Warnings})
	found.warnOfOmissions(library.Folder, library.Filter.LeftOut)
	pl.addManuals(library, found)

	pl.pages = append(pl.pages, reserved...)
	for _, own := range builtInPages {
		if pl.byURL[own.url] == nil && len(library.Games) > 0 {
			p := &page{Page: &manual.Page{URL: own.url, Title: own.title, Description: own.description}, layout: own.layout}
			pl.add(p)
			pl.builtIn = append(pl.builtIn, p)
		}
	}
	pl.addRedirects(library.Folder, found)
	pl.notFound = &page{Page: cmp.Or(library.NotFound, new(manual.Page)), layout: "notfound"}
	pl.notFound.URL, pl.notFound.Title = "", cmp.Or(pl.notFound.Title, "Page not found")
	for _, g := range library.Games {
		pl.games = append(pl.games, &siteGame{Game: g, Module: module.url, ModuleSize: module.size, Manual: pl.byURL[g.ID+"/"]})
	}
	pl.placeLessons(library, found)
	return pl
}

// addManuals adds the home page and the author's pages, and links them in reading order.
func (pl *plan) addManuals(library *manual.Library, found *problems) {
	if len(library.Pages) == 0 || library.Pages[0].URL != "" {
		pl.add(&page{Page: new(manual.Page), pageIndex: pageIndex{text: arrayPart(library.EmptyHome())}})
	}
	for _, source := range library.Pages {
		if strings.HasPrefix(source.URL, assetsDir) {
			found.fault(library.Folder.Errorf(source.Path, 1, "the address %s is kept for the site's own files: rename this", assetsDir))
		} else if pl.byURL[source.URL] != nil {
			found.fault(library.Folder.Errorf(source.Path, 1, "the address %s belongs to the game's own page: rename this file", source.URL))
		} else {
			pl.add(&page{Page: source, layout: "manual", hasPrefixedAnchors: hasPrefixedAnchors(source.Body)})
		}
	}
	pl.pages[0].layout = "home"
	for i := 1; i < len(pl.pages) && !pl.pages[i].Unlisted; i++ {
		pl.pages[i-1].Next, pl.pages[i].Previous = pl.pages[i], pl.pages[i-1]
	}
	pl.tree, pl.hasOutline = newTree(pl.pages, library.Outline), library.Outline != nil
}

func (pl *plan) add(p *page) {
	pl.pages = append(pl.pages, p)
	pl.byURL[p.URL] = p
	if p.Path == "" {
		return
	}
	pl.byFile[manual.URL(p.Path)] = p
	for folder := path.Dir(norm.NFC.String(p.Path)); folder != "." && pl.firstIn[folder] == nil; folder = path.Dir(folder) {
		pl.firstIn[folder] = p
	}
}

// game returns a game as the templates see it, or nil for nil.
func (pl *plan) game(g *game.Game) *siteGame {
	for _, c := range pl.games {
		if c.Game == g {
			return c
		}
	}
	return nil
}

// pageAt returns the page that a markdown file or a folder stands for, or nil.
func (pl *plan) pageAt(place string) *page {
	switch {
	case manual.IsMarkdown(place):
		if place == manual.SummaryFile && pl.byFile[manual.URL(place)] == nil && pl.hasOutline {
			return pl.byURL[""] // which lists the contents
		}
		return cmp.Or(pl.byFile[manual.URL(place)], pl.byURL[manual.URL(place)])
	case path.Base(place) == "index.html":
		return pl.pageAt(path.Dir(place))
	case place == ".":
		return pl.byURL[""]
	}
	return cmp.Or(pl.byURL[place+"/"], pl.byFile[place+"/"])
}

// nearestPage returns the page that an old address or NAME.html means, or the first in a folder that has none of its own, or nil.
func (pl *plan) nearestPage(place string) *page {
	if to := cmp.Or(pl.redirects[place], pl.redirects[place+"/"]); to != nil {
		return to
	} else if stem, ok := strings.CutSuffix(place, ".html"); ok {
		return pl.pageAt(stem)
	}
	return pl.firstIn[place]
}
