package build

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"
	"golang.org/x/net/html"

	"arcade/internal/manual"
)

// passRaw treats the links, images and anchors in raw HTML as it does markdown's, and leaves the rest as it is.
func (d markdownPage) passRaw(n ast.Node, raw []byte) {
	var markup, text bytes.Buffer
	line := d.Line(n)
	tokens := html.NewTokenizer(bytes.NewReader(raw))
	for kind := html.TextToken; kind != html.ErrorToken; {
		kind = tokens.Next()
		written := string(tokens.Raw())
		switch token := tokens.Token(); {
		case (kind == html.StartTagToken || kind == html.SelfClosingTagToken) && d.resolveTag(&token, line):
			markup.WriteString(token.String())
		case kind == html.TextToken:
			text.WriteString(token.Data + " ")
			fallthrough
		default:
			markup.WriteString(written)
		}
		line += strings.Count(written, "\n")
	}
	n.SetAttributeString(drawnAttribute, markup.Bytes())
	manual.SetPlain(n, text.Bytes())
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
