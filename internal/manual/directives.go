package manual

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/yuin/goldmark/ast"
)

// foreignDirective matches the shortcodes, template tags and blocks of other generators.
var foreignDirective = regexp.MustCompile(`(?m)\{\{[^\n]*?\}\}|\{\{[<%#].*|\{%-? *\w.*?(?:%\}|$)|\{!.+?!\}|^[ \t>]*(?::::+ *[\w{]|/// +\w|!!! +[a-z]|=== +"|\[\[?_?(?:TOC|toc)_?\]\]?$|import .* from ["']).*`)

// directiveSigns spare most pages the pattern, which is slow.
var directiveSigns = []string{"{{", "{%", "{!", ":::", "/// ", "!!! ", `=== "`, "TOC", "[toc]", "import "}

// warnOfDirectives reports each line of text that has a directive which was not understood.
func (d *Document) warnOfDirectives() {
	if !slices.ContainsFunc(directiveSigns, func(sign string) bool { return bytes.Contains(d.Source, []byte(sign)) }) {
		return
	}
	shown := d.shownAsText()
	for _, at := range foreignDirective.FindAllIndex(d.Source, -1) {
		written := bytes.TrimLeft(d.Source[at[0]:at[1]], " \t>")
		if start := at[1] - len(written); shown[start] {
			d.Warnings = append(d.Warnings, d.library.Folder.Errorf(d.Path, d.LineAt(start), "the directive %.60q is not supported, and is shown as text", written))
		}
	}
}

// shownAsText reports for each byte of the source whether it is in prose or in HTML, and not in code or a comment.
func (d *Document) shownAsText() []bool {
	shown := make([]bool, len(d.Source))
	mark := func(start, stop int, value bool) {
		for i := start; i < stop; i++ {
			shown[i] = value
		}
	}
	ast.Walk(d.Root, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if text, ok := n.(*ast.Text); ok && n.Parent().Kind() != ast.KindCodeSpan {
			mark(text.Segment.Start, text.Segment.Stop, true)
		}
		for _, segment := range rawSegments(n) {
			mark(segment.Start, segment.Stop, true)
		}
		return ast.WalkContinue, nil
	})
	for _, at := range comment.FindAllIndex(d.Source, -1) {
		mark(at[0], at[1], false)
	}
	return shown
}
