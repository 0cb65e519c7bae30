package manual

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"arcade/internal/game"
	"arcade/internal/still"
)

// TextsFile is where in the built site the terminal's reader finds its pages,
// as a JSON array of [Text].
const TextsFile = "manuals.json"

// A Text is a page of a game's manual as plain markdown, for the terminal.
type Text struct {
	Game     string `json:"game"`
	Title    string `json:"title"`
	Markdown string `json:"markdown"`
}

// Texts returns the pages that are in the games' folders.
func (l *Library) Texts() ([]Text, error) {
	var texts []Text
	for _, page := range l.Pages {
		if page.Game == nil {
			continue
		}
		d, err := l.Parse(page)
		if err != nil {
			return nil, err
		}
		texts = append(texts, d.Text())
	}
	return texts, nil
}

// Text returns a page of a game's folder with its tables and figures written out.
func (d *Document) Text() Text {
	lines := strings.Split(string(d.Source), "\n")
	for _, in := range slices.Backward(d.inserts) {
		var text string
		switch n := in.node.(type) {
		case *Embed:
			text = markdownTable(n.Table)
		case *Figure:
			text = fmt.Sprintf("~~~~~~~~\n%s~~~~~~~~\n\n*%s*", still.Text(n.Match), Escape(n.Caption))
		}
		lines = slices.Replace(lines, in.first-1, min(in.last, len(lines)), "\n"+text+"\n")
	}
	markdown := strings.TrimLeft(strings.Join(lines, "\n"), "\n")
	if !d.headed {
		markdown = "# " + Escape(d.Title) + "\n\n" + markdown
	}
	return Text{d.Game.ID, d.Title, markdown}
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

var markup = regexp.MustCompile("[\\\\`*_\\[\\]<>|~&#]")

// Escape returns markdown that reads as the text does, within a line.
func Escape(text string) string { return markup.ReplaceAllString(text, `\$0`) }
