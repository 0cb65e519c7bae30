package manual

import (
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// redirectNames are the names in front matter that give a page another address, in Hugo and Jekyll.
var redirectNames = []string{"aliases", "url", "permalink", "redirect_from"}

// An address is a path that front matter gives, and its line.
type address struct {
	written string
	line    int
}

type addresses struct {
	slug      address
	redirects []address
}

// A Redirect is another address of a page.
type Redirect struct {
	From string // from the site's root: "old/" or "old.html"
	Line int
}

func readAddresses(slug string, values map[string]any, front []byte) (a addresses) {
	slug = strings.TrimSpace(slug)
	if slug != "" {
		a.slug = address{slug, lineOfName(front, "slug")}
	}
	for _, name := range redirectNames {
		list, isList := values[name].([]any)
		if !isList {
			list = []any{values[name]}
		}
		for _, value := range list {
			if value != nil && value != "" {
				a.redirects = append(a.redirects, address{fmt.Sprint(value), lineOfName(front, name)})
			}
		}
	}
	return a
}

// resolve returns the URL that an address gives beside a page's own, or from the root if it begins with a slash.
func (a address) resolve(beside string) (place string, ok bool) {
	written := a.written
	if unescaped, err := url.PathUnescape(written); err == nil {
		written = unescaped
	}
	folder := path.Dir(strings.TrimSuffix(beside, "/"))
	if strings.HasPrefix(written, "/") {
		folder = "."
	}
	place = norm.NFC.String(path.Join(folder, written))
	if place == "." {
		return "", true
	}
	isOdd := strings.ContainsAny(place, `\:?#*"<>|`) || strings.ContainsFunc(place, func(r rune) bool { return r < ' ' })
	return place + "/", fs.ValidPath(place) && !isOdd && !strings.Contains("/"+place, "/.")
}

// applyAddresses moves a page to its slug, and lists its redirects. The home page stays where it is.
func (l *Library) applyAddresses(p *Page) error {
	if slug := p.addresses.slug; slug.written != "" && p.URL != "" {
		place, ok := slug.resolve(p.URL)
		if !ok {
			return l.Folder.Errorf(p.Path, slug.line, "bad front matter: the slug %q is not a path in the site", slug.written)
		}
		p.URL = place
	}
	for _, a := range p.addresses.redirects {
		place, ok := a.resolve(p.URL)
		place = strings.TrimSuffix(place, "index.html/")
		if strings.HasSuffix(place, ".html/") || strings.HasSuffix(place, ".htm/") {
			place = strings.TrimSuffix(place, "/")
		}
		if !ok {
			l.warn(p.Path, a.line, "%q is not a path in the site, so it does not become a redirect", a.written)
		} else if place != p.URL {
			p.Redirects = append(p.Redirects, Redirect{place, a.line})
		}
	}
	return nil
}
