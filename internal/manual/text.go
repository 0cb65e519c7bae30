package manual

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"arcade/internal/game"
	"arcade/internal/screenshot"
)

// TextsFile is where in the built site the terminal's reader finds its pages,
// as a JSON array of [Text].
const TextsFile = "manuals.json"

// A Text is a page as markdown in the [Dialect], for the terminal. In a list of
// them the first is the home page, whose title is the site's.
type Text struct {
	Game     string `json:"game"` // whose folder it is in, or ""
	Title    string `json:"title"`
	Markdown string `json:"markdown"`
	URL      string `json:"url"`  // as a [Page] has it
	Path     string `json:"path"` // of its file, from which its links lead
}

// Texts returns every page, in reading order.
func (l *Library) Texts() ([]Text, error) {
	var texts []Text
	if len(l.Pages) == 0 || l.Pages[0].URL != "" {
		texts = append(texts, l.EmptyHome())
	}
	for _, page := range l.Pages {
		d, err := l.Parse(page)
		if err != nil {
			return nil, err
		}
		texts = append(texts, d.Text())
	}
	return texts, nil
}

// EmptyHome returns the home page of a library that has no markdown for it.
func (l *Library) EmptyHome() Text {
	return Text{Title: l.Title, Markdown: "# " + Escape(l.Title) + "\n"}
}

// An edit replaces a span of the source.
type edit struct {
	start, stop int
	text        string
}

// Text returns the page with its tables and figures written
// out. Paragraphs are unwrapped, so that any line break left is a hard one.
func (d *Document) Text() Text {
	edits := d.softBreaks(d.Root)
	starts := d.lineStarts()
	for _, in := range d.inserts {
		var text string
		switch n := in.node.(type) {
		case *Embed:
			text = markdownTable(n.Table)
		case *Figure:
			text = fmt.Sprintf("~~~~~~~~\n%s~~~~~~~~\n\n*%s*", screenshot.Text(n.Match), Escape(n.Caption))
		}
		edits = append(edits, edit{starts[in.first-1], starts[min(in.last, len(starts)-1)], "\n" + text + "\n\n"})
	}
	slices.SortFunc(edits, func(a, b edit) int { return a.start - b.start })
	var edited strings.Builder
	done := 0
	for _, e := range edits {
		edited.Write(d.Source[done:max(e.start, done)])
		edited.WriteString(e.text)
		done = max(e.stop, done)
	}
	edited.Write(d.Source[done:])
	markdown := strings.TrimLeft(edited.String(), "\n")
	if !d.headed {
		markdown = "# " + Escape(cmp.Or(d.Title, d.library.Title)) + "\n\n" + markdown
	}
	text := Text{Title: d.Title, Markdown: markdown, URL: d.URL, Path: d.Path}
	if d.Game != nil {
		text.Game = d.Game.ID
	} else if d.URL == "" {
		text.Title = d.library.Title
	}
	return text
}

func (d *Document) softBreaks(n ast.Node) (edits []edit) {
	if n.Kind() == ast.KindParagraph || n.Kind() == ast.KindTextBlock {
		for i := 1; i < n.Lines().Len(); i++ {
			above, line := n.Lines().At(i-1), n.Lines().At(i)
			text := bytes.TrimSuffix(d.Source[above.Start:above.Stop], []byte("\n"))
			backslashes := len(text) - len(bytes.TrimRight(text, `\`))
			if backslashes%2 == 0 && !bytes.HasSuffix(text, []byte("  ")) {
				edits = append(edits, edit{above.Start + len(bytes.TrimRight(text, " ")), line.Start, " "})
			}
		}
		return edits
	}
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		edits = append(edits, d.softBreaks(child)...)
	}
	return edits
}

func markdownTable(table *game.Table) string {
	if table == nil {
		return ""
	}
	var b strings.Builder
	for i, row := range slices.Concat([][]string{table.Headings}, table.Rows) {
		for _, cell := range row {
			b.WriteString("| " + Escape(cell) + " ")
		}
		if b.WriteString("|\n"); i == 0 {
			b.WriteString(strings.Repeat("|---", len(row)) + "|\n")
		}
	}
	return b.String()
}

// markup also takes in the bracket that would complete a link, for readers that
// look for links by pattern.
var markup = regexp.MustCompile("\\]\\(|[\\\\`*_\\[\\]<>|~#]|&#?\\w")

// Escape returns markdown that reads as the text does, within a line. It uses
// references where glamour would print the backslash.
func Escape(text string) string {
	return markup.ReplaceAllStringFunc(text, func(match string) string {
		switch match[0] {
		case '&':
			return "&amp;" + match[1:]
		case '~':
			return "&#126;"
		}
		return `\` + strings.Join(strings.Split(match, ""), `\`)
	})
}
