package build

import (
	"bytes"
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/microcosm-cc/bluemonday"
	"github.com/yuin/goldmark/ast"
	"golang.org/x/net/html"

	"arcade/internal/manual"
)

// sanitizer has the last word on every tag, unless the site has raw_html. It allows no class,
// style, handler or data attribute, so a page cannot borrow the site's own scripts either.
var sanitizer = sync.OnceValue(func() *bluemonday.Policy {
	policy := bluemonday.NewPolicy()
	// A picture's other sources are dropped, which leaves its img.
	elements := slices.DeleteFunc(slices.Clone(manual.HarmlessElements), func(name string) bool { return name == "source" })
	policy.AllowNoAttrs().OnElements(elements...)
	policy.AllowAttrs("id", "title", "lang", "dir", "align").Globally()
	policy.AllowAttrs("href").OnElements("a")
	policy.AllowAttrs("src", "alt").OnElements("img")
	policy.AllowAttrs("width", "height").Matching(regexp.MustCompile(`\A\d+(%|px)?\z`)).OnElements("img", "td", "th", "col")
	policy.AllowAttrs("colspan", "rowspan", "span", "scope").OnElements("td", "th", "col", "colgroup")
	policy.AllowAttrs("start", "type", "reversed").OnElements("ol")
	policy.AllowAttrs("open").OnElements("details")
	policy.AllowRelativeURLs(true)
	policy.AllowURLSchemes(safeSchemes...)
	policy.AllowDataURIImages()
	return policy
})

// drawHTML treats the links, images and anchors in raw HTML as it does markdown's.
func (d *markdownPage) drawHTML(n ast.Node) {
	var markup bytes.Buffer
	line, pieces := d.Line(n), manual.Pieces(n)
	for _, p := range pieces {
		switch {
		case p.IsTag():
			markup.WriteString(d.drawTag(n, p, line))
		case p.Type == html.CommentToken && strings.HasPrefix(p.Written, "<!--"): // which is not published
		case d.writer.settings.RawHTML:
			markup.WriteString(p.Written)
		case p.Type == html.TextToken:
			markup.WriteString(html.EscapeString(p.Data))
			d.warnOfTag(p, line)
		}
		line += strings.Count(p.Written, "\n")
	}
	drawn := markup.Bytes()
	isBareText := n.Type() == ast.TypeBlock && !d.writer.settings.RawHTML && !slices.ContainsFunc(pieces, (*manual.Piece).IsTag)
	if len(bytes.TrimSpace(drawn)) == 0 {
		drawn = nil
	} else if isBareText {
		drawn = slices.Concat([]byte("<p>"), drawn, []byte("</p>\n"))
	}
	n.SetAttributeString(drawnAttribute, drawn)
}

// warnOfTag reports a page's first tag that is shown as text, unless the author has set raw_html to false.
func (d *markdownPage) warnOfTag(p *manual.Piece, line int) {
	if p.Refused && !d.warned && d.writer.settings.line("raw_html") == 0 {
		d.warned = true
		d.view.found.warn(d.writer.library.Folder.Errorf(d.Path, line,
			"the tag %.40q is shown as text, because it is not known to be harmless or has no opening tag: in %s, raw_html: true obeys all tags, and raw_html: false ends this warning", p.Written, settingsFile))
	}
}

func (d *markdownPage) drawTag(n ast.Node, p *manual.Piece, line int) string {
	tag := p.Token
	tag.Attr = slices.Clone(tag.Attr)
	if tag.Data == "a" {
		d.inLink = p.Attribute("href") != "" && !p.Unclosed
	}
	if remote := d.resolveTag(&tag, line); remote != "" {
		text := html.EscapeString(cmp.Or(p.Attribute("alt"), remote))
		if d.isInLink(n) {
			return text
		}
		return `<a href="` + html.EscapeString(remote) + `">` + text + "</a>"
	}
	if !d.writer.settings.RawHTML {
		return d.sanitize(tag, p.Unclosed)
	}
	for _, id := range []string{p.Attribute("id"), p.Attribute("name")} {
		d.view.anchors[id] = true
	}
	if len(p.Attr) > 0 && slices.Equal(tag.Attr, p.Attr) {
		return p.Written
	}
	return tag.String()
}

func (d *markdownPage) sanitize(tag html.Token, unclosed bool) string {
	if tag.Data == "h1" { // the title is the page's one h1
		tag.Data = "h2"
	}
	attributes := tag.Attr
	tag.Attr = nil
	hasID := false
	for _, a := range attributes {
		if a.Key == "id" || a.Key == "name" && tag.Data == "a" {
			a.Key, a.Val = "id", strings.ToLower(a.Val) // as the links to it are
			if hasID || d.view.anchors[a.Val] {
				continue
			}
			d.view.anchors[a.Val], hasID = true, true
		}
		tag.Attr = append(tag.Attr, a)
	}
	markup := sanitizer().Sanitize(tag.String())
	switch {
	case unclosed:
		return markup + "</" + tag.Data + ">"
	case tag.Data == "table" && tag.Type == html.StartTagToken:
		return openScroller + markup
	case tag.Data == "table":
		return markup + "</div>"
	}
	return markup
}

// resolveTag points a tag's addresses at their places in the site, and drops those that lead nowhere.
// For an image on another site, it returns the image's address.
func (d *markdownPage) resolveTag(tag *html.Token, line int) (remote string) {
	isTrusted := d.writer.settings.RawHTML
	var kept []html.Attribute
	for _, a := range tag.Attr {
		var err error
		switch {
		case a.Key == "srcset" && isTrusted:
			a.Val = mapSourceSet(a.Val, func(written string) string {
				address, _ := d.links.resolve(link{written, line, true})
				return cmp.Or(address, written)
			})
		case a.Key == "href" && tag.Data == "a", a.Key == "src" && tag.Data == "img", isTrusted && (a.Key == "href" || a.Key == "src" || a.Key == "poster"):
			a.Val, err = d.links.resolve(link{strings.TrimSpace(a.Val), line, tag.Data == "img" || a.Key == "poster"})
		}
		if errors.Is(err, errRemoteImage) && tag.Data == "img" {
			remote = a.Val
		} else if err == nil {
			kept = append(kept, a)
		}
	}
	tag.Attr = kept
	return remote
}

// mapSourceSet changes each address in a list such as "a.png 1x, b.png 2x".
func mapSourceSet(list string, change func(string) string) string {
	if strings.Contains(list, "data:") { // whose commas divide nothing
		return list
	}
	var candidates []string
	for candidate := range strings.SplitSeq(list, ",") {
		if words := strings.Fields(candidate); len(words) > 0 {
			words[0] = change(words[0])
			candidates = append(candidates, strings.Join(words, " "))
		}
	}
	return strings.Join(candidates, ", ")
}
