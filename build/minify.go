package build

import (
	"bytes"
	"html/template"

	"github.com/tdewolff/minify/v2"
	minifyhtml "github.com/tdewolff/minify/v2/html"
)

// The quotes and end tags stay: they cost a few bytes once compressed, and let
// simple tools read the pages.
var (
	minifier     = minify.New()
	htmlMinifier = &minifyhtml.Minifier{KeepQuotes: true, KeepEndTags: true, KeepDocumentTags: true, KeepDefaultAttrVals: true}
)

// verbatimMark is a byte that UTF-8 never has. A letter after it says which part it stands for.
const verbatimMark = "\xff"

// verbatim returns a mark that stands for some HTML until the page has been minified. Only what the
// templates write needs that: the minifier would spend a seventh of a build on the rest, and would
// merge the spaces in code. The HTML must not change before the page is written.
func (v *view) verbatim(html []byte) template.HTML {
	if len(html) == 0 {
		return ""
	}
	v.verbatimParts = append(v.verbatimParts, html)
	return template.HTML(verbatimMark + string(rune('a'+len(v.verbatimParts)-1)))
}

func (v *view) restoreVerbatim(page *bytes.Buffer, minified []byte) {
	for {
		before, after, found := bytes.Cut(minified, []byte(verbatimMark))
		page.Write(before)
		if !found {
			return
		}
		minified = after
		if len(after) > 0 && int(after[0]-'a') < len(v.verbatimParts) { // a file's name may have any byte
			page.Write(v.verbatimParts[after[0]-'a'])
			minified = after[1:]
		}
	}
}

// tighten removes, in place, the new lines that goldmark writes before the tags of blocks and after a break.
func tighten(html []byte) []byte {
	tight := html[:0]
	for len(html) > 0 {
		line, rest, found := bytes.Cut(html, []byte("\n"))
		isNeeded := found && len(rest) > 0 && !opensWithBlockTag(rest) && !bytes.HasSuffix(line, []byte("<br>"))
		tight = append(tight, line...)
		if isNeeded {
			tight = append(tight, '\n')
		}
		html = rest
	}
	return tight
}

func opensWithBlockTag(html []byte) bool {
	tag, isTag := bytes.CutPrefix(html, []byte("<"))
	tag = bytes.TrimPrefix(tag, []byte("/"))
	end := 0
	for isTag && end < len(tag) && tag[end] != ' ' && tag[end] != '>' {
		end++
	}
	switch string(tag[:end]) {
	case "p", "ul", "ol", "li", "table", "thead", "tbody", "tr", "th", "td", "div", "pre", "blockquote", "hr", "dl", "dt", "dd", "details", "figure", "h2", "h3", "h4", "h5", "h6":
		return true
	}
	return false
}
