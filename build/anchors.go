package build

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"golang.org/x/text/unicode/norm"

	"arcade/internal/manual"
)

// Slug returns the anchor of the page's title.
func (v *view) Slug() string { return manual.Slug(v.Title) }

// mkDocsSlug makes the anchor as MkDocs does: in ASCII, and with one dash for a run of dashes and spaces.
func mkDocsSlug(text string) string {
	kept := strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII || r != ' ' && r != '-' && r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return r
	}, norm.NFKD.String(text))
	id := manual.Slug(strings.TrimSpace(kept))
	for strings.Contains(id, "--") {
		id = strings.ReplaceAll(id, "--", "-")
	}
	return id
}

// addMkDocsAnchors gives the headings a second anchor where MkDocs would spell theirs otherwise, so that
// links written for it work, from other sites too. It runs last, and takes no anchor that the page has.
func (d *markdownPage) addMkDocsAnchors() {
	repeats := map[string]int{}
	claim := func(text string) (id string) {
		base := mkDocsSlug(text)
		id = base
		if repeats[base] > 0 {
			id += "_" + strconv.Itoa(repeats[base])
		}
		repeats[base]++
		if base == "" || d.view.anchors[id] {
			return ""
		}
		d.view.anchors[id] = true
		return id
	}
	d.view.TitleAlias = claim(d.Title)
	for _, h := range d.headings {
		if id := claim(h.text); id != "" {
			h.node.InsertBefore(h.node, h.node.FirstChild(), &manual.Anchor{ID: id})
		}
	}
}

// A namedHeading is one whose anchor was made from its text.
type namedHeading struct {
	node ast.Node
	text string
}

// githubPrefix is what GitHub puts before each anchor in its HTML. It is dropped from links.
const githubPrefix = "user-content-"

var prefixedAnchor = regexp.MustCompile(`(?im)(^#+ +|(id|name)=["']?|\{:? *#)user[ -]content[ -]`)

// hasPrefixedAnchors reports whether a page has anchors that really begin with githubPrefix, as for a heading "User content rules".
func hasPrefixedAnchors(body []byte) bool {
	signs := []string{"ser content", "ser Content", "ser-content", "SER CONTENT"} // the pattern alone is slow
	return slices.ContainsFunc(signs, func(sign string) bool { return bytes.Contains(body, []byte(sign)) }) && prefixedAnchor.Match(body)
}

// checkAnchors reports a page's links to headings that do not exist.
func checkAnchors(p *page, all *plan, folder manual.Folder, found *problems) {
	for _, link := range p.links {
		isTop := link.anchor == "top" || link.anchor == "readme" // a browser opens the page there
		if to := all.byURL[link.to]; to.anchors != nil && !to.anchors[link.anchor] && !isTop {
			found.dead(folder.Errorf(p.Path, link.line, "link to missing anchor %q in %s", "#"+link.anchor, to.Path))
		}
	}
}
