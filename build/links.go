package build

import (
	"io/fs"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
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

var scheme = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9+.-]*:`)

// resolve turns a link or image, as it is written beside its source file, into
// a URL relative to the published page.
func (d markdownPage) resolve(n ast.Node, destination []byte) ([]byte, error) {
	written := string(manual.Unescape(destination))
	_, isImage := n.(*ast.Image)
	u, err := url.Parse(strings.ReplaceAll(written, `\`, "/"))
	if err != nil { // such as for a bare % in a file's name
		name, anchor, _ := strings.Cut(written, "#")
		u = &url.URL{Scheme: strings.ToLower(strings.TrimSuffix(scheme.FindString(written), ":")), Path: name, Fragment: anchor}
	}
	switch outside := u.Scheme != "" || u.Host != ""; {
	case len(u.Scheme) == 1 || u.Scheme == "file":
		return nil, d.Errorf(n, "%q is on your own computer: put a copy beside the page", destination)
	case outside && isImage && u.Scheme != "data":
		return nil, d.Errorf(n, "the image %q is on another site: put a copy beside the page", written)
	case outside && (isImage || u.Scheme == "" || d.settings.RawHTML || slices.Contains(safeSchemes, u.Scheme)):
		return destination, nil
	case outside:
		unwrap(n)
		return nil, nil
	}

	place := path.Join(path.Dir(d.Path), u.Path)
	if strings.HasPrefix(u.Path, "/") {
		place = path.Join(".", u.Path)
	}
	anchor := &url.URL{Fragment: norm.NFC.String(u.Fragment), RawQuery: u.RawQuery}
	to := d.pageAt(place)
	if u.Path == "" {
		to = d.view.page
	}
	switch {
	case to != nil && !isImage:
		if !d.settings.RawHTML && to.Path != "" { // code hosts ignore an anchor's case, and headings have none
			anchor.Fragment = strings.ToLower(anchor.Fragment)
		}
		if u.Fragment != "" {
			d.view.links = append(d.view.links, anchorLink{d.Line(n), to.URL, anchor.Fragment})
		}
		if to == d.view.page && u.Fragment != "" {
			return []byte(anchor.String()), nil
		}
		return []byte(d.view.Href(to.URL) + anchor.String()), nil
	case !isImage && (manual.IsMarkdown(place) || path.Ext(place) == ""):
		if _, err := fs.Stat(d.library.Files, place); err != nil || manual.IsMarkdown(place) {
			return nil, d.Errorf(n, "link to missing page %q", written)
		}
	}
	d.view.usesFiles = true
	data, err := d.readBeside(place)
	if err != nil && isImage {
		return nil, d.Errorf(n, "missing image %q", written)
	} else if err != nil {
		return nil, d.Errorf(n, "link to missing file %q", written)
	}
	place = norm.NFC.String(place)
	return []byte(d.view.Href(place) + anchor.String()), d.out.add(place, data)
}

// pageAt returns the page that a markdown file or a folder stands for, or nil.
func (d markdownPage) pageAt(place string) *page {
	switch {
	case manual.IsMarkdown(place):
		return d.byURL[manual.URL(place)]
	case path.Base(place) == "index.html":
		return d.pageAt(path.Dir(place))
	case place == ".":
		return d.byURL[""]
	}
	return d.byURL[norm.NFC.String(place)+"/"]
}

// readBeside reads a file of the content folder, however its accents are composed.
func (d markdownPage) readBeside(place string) (data []byte, err error) {
	for _, name := range [...]string{place, norm.NFC.String(place), norm.NFD.String(place)} {
		if data, err = fs.ReadFile(d.library.Files, name); err == nil {
			break
		}
	}
	return data, err
}

// unwrap replaces a link with its text.
func unwrap(link ast.Node) {
	parent := link.Parent()
	for link.HasChildren() {
		parent.InsertBefore(parent, link, link.FirstChild())
	}
	parent.RemoveChild(parent, link)
}

// checkAutoLink does for <javascript:...> what resolve does for a link.
func (d markdownPage) checkAutoLink(n *ast.AutoLink) {
	scheme, _, _ := strings.Cut(strings.ToLower(string(n.URL(d.Source))), ":")
	if n.AutoLinkType == ast.AutoLinkURL && !d.settings.RawHTML && !slices.Contains(safeSchemes, scheme) {
		text := ast.NewString(n.Label(d.Source))
		text.SetRaw(true)
		n.Parent().ReplaceChild(n.Parent(), n, text)
	}
}

var rawAnchor = regexp.MustCompile(`(?i)\s(?:id|name)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))`)

// noteAnchors lets links lead into raw HTML, where that is passed through.
func (d markdownPage) noteAnchors(raw []byte) {
	if d.settings.RawHTML {
		for _, match := range rawAnchor.FindAllSubmatch(raw, -1) {
			d.view.anchors[string(slices.Concat(match[1:]...))] = true
		}
	}
}

func (r *release) checkAnchors() error {
	for _, p := range r.pages {
		for _, link := range p.links {
			if to := r.byURL[link.to]; to.Path != "" && !to.anchors[link.anchor] && link.anchor != "top" { // which browsers know
				return r.library.Errorf(p.Path, link.line, "link to missing anchor %q in %s", "#"+link.anchor, to.Path)
			}
		}
	}
	return nil
}
