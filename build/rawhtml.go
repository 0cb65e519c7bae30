package build

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"golang.org/x/net/html"

	"arcade/internal/manual"
)

// surelyHTML matches what is surely meant as HTML, unlike <Esc> or <file>.
var surelyHTML = regexp.MustCompile(`(?i)</[a-z]\w*>|<br */?>|<img\s`)

// readRaw passes raw HTML through if the site allows it, and otherwise notes the page's first.
func (d markdownPage) readRaw(n ast.Node, raw []byte) {
	if d.writer.settings.RawHTML {
		d.passRaw(n, raw)
	} else if d.view.htmlLine == 0 && !manual.IsComment(raw) && surelyHTML.Match(raw) {
		d.view.htmlLine = d.Line(n)
	}
}

// warnOfHTML tells of raw_html once, at the first page that shows HTML as text.
func warnOfHTML(pages []*page, folder manual.Folder, found *problems) {
	first := slices.IndexFunc(pages, func(p *page) bool { return p.htmlLine > 0 })
	if first >= 0 {
		p := pages[first]
		found.warn(folder.Errorf(p.Path, p.htmlLine, "HTML is shown as text, here and on any other page: in %s, raw_html: true obeys it, and raw_html: false ends this warning", settingsFile))
	}
}

// passRaw treats the links, images and anchors in raw HTML as it does markdown's, and leaves the rest as it is.
func (d markdownPage) passRaw(n ast.Node, raw []byte) {
	var markup bytes.Buffer
	line := d.Line(n)
	tokens := html.NewTokenizer(bytes.NewReader(raw))
	for kind := html.TextToken; kind != html.ErrorToken; {
		kind = tokens.Next()
		written := string(tokens.Raw())
		if token := tokens.Token(); (kind == html.StartTagToken || kind == html.SelfClosingTagToken) && d.resolveTag(&token, line) {
			markup.WriteString(token.String())
		} else {
			markup.WriteString(written)
		}
		line += strings.Count(written, "\n")
	}
	n.SetAttributeString(drawnAttribute, markup.Bytes())
	manual.SetPlain(n, []byte(manual.HTMLText(raw, strings.TrimSpace)))
}

// resolveTag reports whether it has changed the tag.
func (d markdownPage) resolveTag(tag *html.Token, line int) (changed bool) {
	resolve := func(written string, isImage bool) string {
		if address, err := d.links.resolve(link{strings.TrimSpace(written), line, isImage}); err == nil {
			return address
		}
		return written
	}
	for i, a := range tag.Attr {
		value := &tag.Attr[i].Val
		switch a.Key {
		case "id", "name":
			d.view.anchors[a.Val] = true
		case "href", "src", "poster":
			*value = resolve(a.Val, tag.Data == "img" || a.Key == "poster")
		case "srcset":
			*value = mapSourceSet(a.Val, func(written string) string { return resolve(written, true) })
		}
		changed = changed || *value != a.Val
	}
	return changed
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
