package build

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	"arcade/internal/manual"
)

// addRedirects lists the pages' other addresses, but for those that are taken.
func (pl *plan) addRedirects(folder manual.Folder, found *problems) {
	for _, p := range pl.pages {
		for _, r := range p.Redirects {
			other := pl.redirects[r.From]
			if pl.byURL[r.From] != nil || other != nil && other != p || r.From == notFoundFile || strings.HasPrefix(r.From, assetsDir) {
				found.warn(folder.Errorf(p.Path, r.Line, "the address /%s is taken, so it does not become a redirect", r.From))
			} else {
				pl.redirects[r.From] = p
			}
		}
	}
}

// writeRedirects writes a page at each old address, since a static host cannot be told to redirect.
func (w *pageWriter) writeRedirects() error {
	for _, from := range slices.Sorted(maps.Keys(w.plan.redirects)) {
		v := w.newView(w.plan.redirects[from])
		v.Root = strings.Repeat("../", strings.Count(from, "/"))
		var html bytes.Buffer
		if err := w.templates.ExecuteTemplate(&html, "redirect.html", v); err != nil {
			return err
		}
		name := from
		if strings.HasSuffix(name, "/") {
			name += "index.html"
		}
		if err := w.out.add(name, html.Bytes()); err != nil {
			return err
		}
	}
	return nil
}
