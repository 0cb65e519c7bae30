package build

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"arcade/internal/manual"
)

// An anchorLink waits to be checked until every page's headings are known.
type anchorLink struct {
	line   int
	to     string // the page's URL
	anchor string
}

// safeSchemes are those that a link may have without raw_html.
var safeSchemes = []string{"http", "https", "mailto", "ssh", "ftp", "tel"}

var (
	errUnsafeScheme = errors.New("this kind of link needs raw_html")
	errRemoteImage  = errors.New("is on another site, so it becomes a link: to show it, put a copy beside the page")
)

var scheme = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9+.-]*:`)

func parseLink(written string) *url.URL {
	u, err := url.Parse(strings.ReplaceAll(written, `\`, "/"))
	if err != nil { // such as for a bare % in a file's name
		name, anchor, _ := strings.Cut(written, "#")
		u = &url.URL{Scheme: strings.ToLower(strings.TrimSuffix(scheme.FindString(written), ":")), Path: name, Fragment: anchor}
	}
	u.Path, u.Fragment = norm.NFC.String(u.Path), norm.NFC.String(u.Fragment)
	return u
}

// joinPlace returns the place in the content folder that a link's path leads to from a folder.
func joinPlace(folder, linked string) string {
	if strings.HasPrefix(linked, "/") {
		folder = "."
	}
	return norm.NFC.String(path.Join(".", folder, linked))
}

// A link is an address in a page.
type link struct {
	written string
	line    int
	isImage bool
}

// A linker resolves the links of one page.
type linker struct {
	library *manual.Library
	plan    *plan
	out     *output
	from    *view
}

// resolve turns a link, as it is written beside its source file, into a URL
// relative to the published page. It reports a dead one, and returns why.
// An image on another site has both an address and an error.
func (k linker) resolve(l link) (string, error) {
	address, err := k.follow(l)
	if errors.Is(err, errRemoteImage) {
		k.from.found.warn(k.library.Folder.Errorf(k.from.Path, l.line, "%w", err))
	} else if err != nil && err != errUnsafeScheme {
		k.from.found.dead(k.library.Folder.Errorf(k.from.Path, l.line, "%w", err))
	}
	return address, err
}

func (k linker) follow(l link) (string, error) {
	u := parseLink(l.written)
	switch outside := u.Scheme != "" || u.Host != ""; {
	case len(u.Scheme) == 1 || u.Scheme == "file":
		return "", fmt.Errorf("%q is on your own computer: put a copy beside the page", l.written)
	case outside && l.isImage && u.Scheme != "data":
		if u.Scheme != "" && !slices.Contains(safeSchemes, u.Scheme) {
			return "", fmt.Errorf("missing image %q", l.written)
		}
		return l.written, fmt.Errorf("the image %q %w", l.written, errRemoteImage)
	case outside && (l.isImage || u.Scheme == "" || k.library.RawHTML || slices.Contains(safeSchemes, u.Scheme)):
		return l.written, nil
	case outside:
		return "", errUnsafeScheme
	case u.Path == "" && !l.isImage:
		return k.toPage(k.from.page, u, l.line), nil
	}

	places := []string{k.library.Folder.Shortest(joinPlace(path.Dir(k.from.Path), u.Path))}
	if !manual.IsMarkdown(u.Path) { // other generators read such a link from the published page
		places = append(places, joinPlace(k.from.URL, u.Path))
	}
	for _, place := range places {
		if to := k.plan.pageAt(place); to != nil && !l.isImage {
			return k.toPage(to, u, l.line), nil
		}
		k.from.usesFiles = true
		source, data, err := readLinked(k.library, place)
		if isLeftOut(err) && !manual.IsPage(source) {
			return "", err
		} else if err == nil && !manual.IsPage(source) {
			published := publishedPlace(source)
			return k.from.Href(published) + (&url.URL{Fragment: u.Fragment, RawQuery: u.RawQuery}).String(), k.out.add(published, data)
		}
		if to := k.plan.nearestPage(place); to != nil && !l.isImage {
			return k.toPage(to, u, l.line), nil
		}
	}
	return k.toRepository(l, u, places[0])
}

// toRepository is for a link that leads to nothing in the site.
func (k linker) toRepository(l link, u *url.URL, place string) (string, error) {
	if fs.ValidPath(place) && k.library.Filter.OmissionAt(place) != nil {
		return "", k.whyMissing(l, place)
	}
	address, err := k.from.Site.repository.link(l.written, place)
	switch {
	case err != nil:
		return "", err
	case address == "":
		return "", k.whyMissing(l, place)
	case l.isImage:
		return address, fmt.Errorf("the image %q %w", l.written, errRemoteImage)
	}
	return address + (&url.URL{Fragment: u.Fragment, RawQuery: u.RawQuery}).String(), nil
}

func (k linker) whyMissing(l link, place string) error {
	switch o := k.library.Filter.OmissionAt(place); {
	case l.isImage:
		return fmt.Errorf("missing image %q", l.written)
	case o != nil && o.Draft:
		return fmt.Errorf("link to the draft %q, which is left out because %s", l.written, o.Why)
	case o != nil:
		return fmt.Errorf("link to %q, which is left out because %s", l.written, o.Why)
	case manual.IsMarkdown(place) || path.Ext(place) == "":
		return fmt.Errorf("link to missing page %q", l.written)
	}
	return fmt.Errorf("link to missing file %q", l.written)
}

func (k linker) toPage(to *page, u *url.URL, line int) string {
	anchor := &url.URL{Fragment: u.Fragment, RawQuery: u.RawQuery}
	if !k.library.RawHTML && to.Path != "" { // code hosts ignore an anchor's case, and headings have none
		anchor.Fragment = strings.ToLower(anchor.Fragment)
	}
	if !to.hasPrefixedAnchors {
		anchor.Fragment = strings.TrimPrefix(anchor.Fragment, githubPrefix)
	}
	if u.Fragment != "" && to != k.plan.notFound {
		k.from.links = append(k.from.links, anchorLink{line, to.URL, anchor.Fragment})
		if to == k.from.page {
			return anchor.String()
		}
	}
	return k.from.Href(to.URL) + anchor.String()
}
