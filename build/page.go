package build

import (
	"cmp"
	"html/template"
	"net/url"
	"strings"

	"arcade/internal/manual"
)

// A page is one index.html. Its Path is empty unless it is made from markdown.
type page struct {
	*manual.Page
	layout string // the template's name
	tool   *Tool

	Previous, Next *page
	branch         *branch

	hasPrefixedAnchors bool // some of its own begin as GitHub's do

	pageIndex
}

// A pageIndex is what link checks, search and the terminal need of a rendered page.
type pageIndex struct {
	anchors map[string]bool
	links   []anchorLink
	entry   []byte // in the search index, as JSON
	text    []byte // for the terminal, likewise
	found   problems
}

// A view is what a page's template is given.
type view struct {
	*page
	Site      *settings
	Live      bool
	Root      string // the way from the page to the site's root
	Base      string // for the one page that does not know where it is served
	SiteGames []*siteGame
	BuiltIn   []*page   // those that no page of the author's has replaced
	SiteGame  *siteGame // the page's own, or nil

	Body       template.HTML
	Contents   []heading
	TitleAlias string // the anchor that MkDocs gives the title, if that is another
	Summary    string // the description, or else the opening words

	Script, Style string // of a tool
	Data          template.HTMLAttr

	verbatimParts [][]byte
	tree          *branch
	urls          map[string]string
	pictures      []string // that were drawn for it
	usesFiles     bool     // it shows or links to a file that is not a page
}

// Href returns the relative URL of a place in the site.
func (v *view) Href(place string) string {
	return cmp.Or(v.Root+escapePath(place), "./")
}

// Asset returns the relative URL of an asset.
func (v *view) Asset(name string) string { return v.Href(v.urls[name]) }

// Lettering sets a title in the games' font, on a site that has games.
func (v *view) Lettering(title string) template.HTML {
	if len(v.SiteGames) == 0 {
		return template.HTML(template.HTMLEscapeString(title))
	}
	return pixels(title)
}

// Has reports whether the site has an asset.
func (v *view) Has(name string) bool { return v.urls[name] != "" }

// Absolute returns the full URL of a place in the site.
func (v *view) Absolute(place string) string { return v.Site.BaseURL + escapePath(place) }

// Preview returns the place of the picture for links to the page.
func (v *view) Preview() string {
	if v.SiteGame == nil {
		return v.urls["icon-512.png"]
	}
	return v.SiteGame.Cover.URL
}

// IsPlayPage reports whether the page is one game that fills the window.
func (v *view) IsPlayPage() bool { return v.layout == "play" }

// Player returns what the player template needs.
func (v *view) Player(c *siteGame) player {
	return player{siteGame: c, Alone: v.IsPlayPage(), on: v}
}

type player struct {
	*siteGame
	Alone      bool // it fills the window
	ForFigures bool
	on         *view
}

// Href is that of the page that the player is on.
func (p player) Href(place string) string { return p.on.Href(place) }

// Asset is that of the page that the player is on.
func (p player) Asset(name string) string { return p.on.Asset(name) }

// DesktopLines returns the introduction's lines for a keyboard and mouse. They are
// shown before the player's settings can be read, so they name the default keys.
func (p player) DesktopLines() [2]string {
	lines := cmp.Or(p.Intro.Mouse, p.Intro.Keys)
	for _, action := range p.Actions {
		if len(action.Keys) == 0 {
			continue
		}
		for i, line := range lines {
			lines[i] = strings.ReplaceAll(line, "{"+action.Name+"}", action.Keys[0].Label())
		}
	}
	return lines
}

func escapePath(place string) string {
	isOdd := func(r rune) bool { return (r < '-' || r > '9') && (r < 'a' || r > 'z') }
	if !strings.ContainsFunc(place, isOdd) { // as is usual, and a page has dozens
		return place
	}
	// A colon before the first slash would read as a scheme.
	return strings.ReplaceAll((&url.URL{Path: place}).EscapedPath(), ":", "%3A")
}

// GameIDs lists every game, so that a player can hand another's record on.
func (p player) GameIDs() string {
	var ids []string
	for _, c := range p.on.SiteGames {
		ids = append(ids, c.ID)
	}
	return strings.Join(ids, " ")
}
