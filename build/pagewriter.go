package build

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"arcade/internal/manual"
)

// A pageWriter renders the pages of a plan into the output. It is safe for concurrent use.
type pageWriter struct {
	settings  *settings
	library   *manual.Library
	plan      *plan
	templates *template.Template
	urls      map[string]string // of the assets, by plain name
	out       *output
	memo      *memo
	live      bool
}

func (w *pageWriter) writeAll(ctx context.Context, progress func(doing string)) error {
	outline := w.outline()
	var begun atomic.Int64
	return each(ctx, w.plan.pages, func(p *page) error {
		progress(fmt.Sprintf("rendering page %d of %d", begun.Add(1), len(w.plan.pages)))
		return w.updatePage(p, outline)
	})
}

// outline returns a digest of all that a page may show of the others.
func (w *pageWriter) outline() []byte {
	hash := sha256.New()
	shown := *w.settings
	shown.games, shown.nodes = nil, nil // which hold pointers; the covers stand for the games
	fmt.Fprintf(hash, "%#v%q", shown, w.urls)
	for _, p := range w.plan.pages {
		fmt.Fprintf(hash, "%q%q%q%q%v%v", p.Path, p.URL, p.Title, p.Description, p.Redirects, p.hasPrefixedAnchors)
	}
	writeTree(hash, w.plan.tree)
	for _, c := range w.plan.games {
		fmt.Fprintf(hash, "%q%q", c.Cover.URL, c.Lessons)
	}
	return hash.Sum(nil)
}

func writeTree(to io.Writer, b *branch) {
	fmt.Fprintf(to, "%q%q%v%d", b.label, b.href, b.isPart, len(b.children))
	for _, child := range b.children {
		writeTree(to, child)
	}
}

func (w *pageWriter) newView(p *page) *view {
	return &view{
		page: p, Site: w.settings, Live: w.live, Root: strings.Repeat("../", strings.Count(p.URL, "/")),
		SiteGames: w.plan.games, BuiltIn: w.plan.builtIn, SiteGame: w.plan.game(p.Game), Summary: p.Description, urls: w.urls, tree: w.plan.tree,
	}
}

// updatePage writes a page, unless the last build's still stands.
func (w *pageWriter) updatePage(p *page, outline []byte) (err error) {
	p.pageIndex, err = remember(w.memo, func() (pageIndex, []string, error) {
		v := w.newView(p)
		if err := w.writePage(v); err != nil || v.usesFiles {
			return p.pageIndex, nil, err
		}
		return p.pageIndex, append(v.pictures, p.URL+"index.html"), nil
	}, outline, []byte(p.URL), p.Body)
	p.Body = nil // so that a large site is not in memory both as markdown and as its index
	return err
}

func (w *pageWriter) writePage(v *view) (err error) {
	p := v.page
	switch {
	case p.Path != "":
		body := newBuffer()
		defer buffers.Put(body)
		err = w.renderMarkdown(body, v)
		v.Body = v.verbatim(tighten(body.Bytes()))
	case p.tool != nil:
		err = fillTool(v, p.tool)
	}
	if err != nil {
		return err
	}
	if p.layout == "home" {
		v.Summary = cmp.Or(p.Description, w.settings.Description)
	}
	return w.writeHTML(p.URL+"index.html", v)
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

func (w *pageWriter) writeNotFound() error {
	v := w.newView(w.plan.notFound)
	v.Base, v.Summary = w.settings.basePath(), w.settings.Description
	if v.Path != "" {
		var body bytes.Buffer
		if err := w.renderMarkdown(&body, v); err != nil {
			return err
		}
		v.Body = v.verbatim(tighten(body.Bytes()))
	}
	return w.writeHTML(notFoundFile, v)
}

// buffers are reused from page to page.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func newBuffer() *bytes.Buffer {
	b := buffers.Get().(*bytes.Buffer)
	b.Reset()
	return b
}

func (w *pageWriter) writeHTML(name string, v *view) error {
	full, minified := newBuffer(), newBuffer()
	defer buffers.Put(full)
	defer buffers.Put(minified)
	err := w.templates.ExecuteTemplate(full, v.layout+".html", v)
	if err == nil {
		err = htmlMinifier.Minify(minifier, minified, full, nil)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	full.Reset()
	v.restoreVerbatim(full, minified.Bytes())
	page, mark := markPage(full.Bytes())
	return w.out.addMarked(name, page, mark)
}
