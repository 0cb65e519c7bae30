package build

import (
	"strings"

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

// plan lists every page, so that any of them can link to any other.
func (r *release) plan() {
	reserved := gamePages(r.settings.games, r.Tools)
	for _, p := range reserved {
		r.byURL[p.URL], r.library.Reserved = p, append(r.library.Reserved, p.URL)
	}
	r.found.fault(r.library.Load())
	r.warnOfOmissions(r.library.LeftOut)

	if len(r.library.Pages) == 0 || r.library.Pages[0].URL != "" {
		r.addPage(&page{Page: new(manual.Page), pageIndex: pageIndex{text: arrayPart(r.library.EmptyHome())}})
	}
	for _, source := range r.library.Pages {
		if strings.HasPrefix(source.URL, assetsDir) {
			r.found.fault(r.library.Errorf(source.Path, 1, "the address %s is kept for the site's own files: rename this", assetsDir))
		} else if r.byURL[source.URL] != nil {
			r.found.fault(r.library.Errorf(source.Path, 1, "the address %s belongs to the game's own page: rename this file", source.URL))
		} else {
			r.addPage(&page{Page: source, layout: "manual"})
		}
	}
	r.pages[0].layout = "home"
	for i := 1; i < len(r.pages); i++ {
		r.pages[i-1].Next, r.pages[i].Previous = r.pages[i], r.pages[i-1]
	}
	r.branches = newBranches(r.pages)

	r.pages = append(r.pages, reserved...)
	for _, own := range builtInPages {
		if r.byURL[own.url] == nil && len(r.settings.games) > 0 {
			p := &page{Page: &manual.Page{URL: own.url, Title: own.title, Description: own.description}, layout: own.layout}
			r.addPage(p)
			r.builtIn = append(r.builtIn, p)
		}
	}
	for _, g := range r.settings.games {
		r.siteGames = append(r.siteGames, &siteGame{Game: g, Module: r.assets.urls[moduleName], Manual: r.byURL[g.ID+"/"]})
	}
}

func (r *release) addPage(p *page) {
	r.pages, r.byURL[p.URL] = append(r.pages, p), p
	if p.Alias != "" {
		r.byURL[p.Alias] = p
	}
}
