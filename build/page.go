package build

import (
	"bytes"
	"cmp"
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/tdewolff/minify/v2"
	minifyhtml "github.com/tdewolff/minify/v2/html"

	"arcade/internal/manual"
)

// A page is one index.html. Its Path is empty unless it is made from markdown.
type page struct {
	*manual.Page
	layout string // the template's name
	tool   *Tool

	Previous, Next *page
	branch         *branch

	pageIndex
}

// A pageIndex is what link checks, search and the terminal need of a rendered page.
type pageIndex struct {
	anchors  map[string]bool
	links    []anchorLink
	entry    []byte // in the search index, as JSON
	text     []byte // for the terminal, likewise
	found    problems
	htmlLine int // of the first HTML that is shown as text, or 0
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
	Others    []*branch // on the home page: the pages and folders that are not a game's

	Body     template.HTML
	Contents []heading
	Summary  string // the description, or else the opening words

	Script, Style string // of a tool
	Data          template.HTMLAttr

	urls      map[string]string
	pictures  []string // that were drawn for it
	usesFiles bool     // it shows or links to a file that is not a page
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

// Player returns what the player template needs.
func (v *view) Player(c *siteGame) player {
	return player{c, v.layout == "play", v}
}

type player struct {
	*siteGame
	Alone bool // it fills the window
	on    *view
}

// Href is that of the page that the player is on.
func (p player) Href(place string) string { return p.on.Href(place) }

func escapePath(place string) string {
	// A colon before the first slash would read as a scheme.
	return strings.ReplaceAll((&url.URL{Path: place}).EscapedPath(), ":", "%3A")
}

func (r *release) newView(p *page) *view {
	return &view{
		page: p, Site: r.settings, Live: r.Live, Root: strings.Repeat("../", strings.Count(p.URL, "/")),
		SiteGames: r.siteGames, BuiltIn: r.builtIn, SiteGame: r.siteGame(p.Game), Summary: p.Description, urls: r.urls,
	}
}

// updatePage writes a page, unless the last build's still stands.
func (r *release) updatePage(p *page, outline []byte) (err error) {
	p.pageIndex, err = remember(r, func() (pageIndex, []string, error) {
		v := r.newView(p)
		if err := r.writePage(v); err != nil || v.usesFiles {
			return p.pageIndex, nil, err
		}
		return p.pageIndex, append(v.pictures, p.URL+"index.html"), nil
	}, outline, []byte(p.URL), p.Body)
	p.Body = nil // so that a large site is not in memory both as markdown and as its index
	return err
}

func (r *release) writePage(v *view) (err error) {
	p := v.page
	switch {
	case p.Path != "":
		body := newBuffer()
		defer buffers.Put(body)
		err = r.renderMarkdown(body, v)
		v.Body = template.HTML(body.String())
	case p.tool != nil:
		err = fillTool(v, p.tool)
	}
	if err != nil {
		return err
	}
	if p.layout == "home" {
		v.Summary = cmp.Or(p.Description, r.settings.Description)
		v.Others = p.branch.children
	}
	return r.writeHTML(p.URL+"index.html", v)
}

func fillTool(v *view, tool *Tool) error {
	body, err := fs.ReadFile(tool.Files, "body.html")
	v.Body, v.Script, v.Style = template.HTML(body), tool.name()+".js", tool.name()+"-style.css"
	for _, name := range slices.Sorted(maps.Keys(tool.Data)) {
		v.Data += template.HTMLAttr(fmt.Sprintf(" data-%s=%q", strings.TrimSuffix(name, path.Ext(name)), v.Asset(tool.name()+"-"+name)))
	}
	return err
}

// notFoundFile is the name that static hosts look for.
const notFoundFile = "404.html"

func (r *release) writeNotFound() error {
	v := r.newView(&page{Page: &manual.Page{Title: "Page not found"}, layout: "notfound"})
	v.Base, v.Summary = r.settings.basePath(), r.settings.Description
	return r.writeHTML(notFoundFile, v)
}

// The quotes and end tags stay: they cost a few bytes once compressed, and let
// simple tools read the pages.
var (
	minifier     = minify.New()
	htmlMinifier = &minifyhtml.Minifier{KeepQuotes: true, KeepEndTags: true, KeepDocumentTags: true, KeepDefaultAttrVals: true}
)

// buffers are reused from page to page.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func newBuffer() *bytes.Buffer {
	b := buffers.Get().(*bytes.Buffer)
	b.Reset()
	return b
}

func (r *release) writeHTML(name string, v *view) error {
	full, minified := newBuffer(), newBuffer()
	defer buffers.Put(full)
	defer buffers.Put(minified)
	err := r.assets.templates.ExecuteTemplate(full, v.layout+".html", v)
	if err == nil {
		err = htmlMinifier.Minify(minifier, minified, full, nil)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	restoreSpaces(minified.Bytes())
	page, mark := markPage(minified.Bytes())
	return r.out.addMarked(name, page, mark)
}

// GameIDs lists every game, so that a player can hand another's record on.
func (p player) GameIDs() string {
	var ids []string
	for _, c := range p.on.SiteGames {
		ids = append(ids, c.ID)
	}
	return strings.Join(ids, " ")
}
