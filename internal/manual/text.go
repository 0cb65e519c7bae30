package manual

import (
	"cmp"
	"path"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"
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
	RawHTML  bool   `json:"raw_html,omitempty"`
	// Contents is the author's tree, if there is one. Only the home page has it.
	Contents []Row        `json:"contents,omitempty"`
	Lessons  []TextLesson `json:"lessons,omitempty"`
}

// A TextLesson lets a terminal start a lesson without typesetting its page.
type TextLesson struct {
	Game   string `json:"game"`
	Name   string `json:"name"`
	Title  string `json:"title"`
	Record string `json:"record"`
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
	return Text{Title: l.Title, Markdown: "# " + Escape(l.Title) + "\n", Contents: l.Rows()}
}

// Text returns the page as it was written, under its title. The reader parses
// it again, so as to draw its tables and figures for each terminal.
func (d *Document) Text() Text {
	markdown := strings.Trim(string(d.sourceWithoutComments()), "\n")
	if !d.headed {
		markdown = "# " + Escape(cmp.Or(d.Title, d.library.Title)) + "\n\n" + markdown
	}
	name := norm.NFC.String(strings.TrimSuffix(d.Path, path.Ext(d.Path))) + ".md" // however the file spells it
	text := Text{Title: d.Title, Markdown: markdown, URL: d.URL, Path: name, RawHTML: d.library.RawHTML}
	for _, f := range d.lessons {
		text.Lessons = append(text.Lessons, TextLesson{f.Match.Game.ID, f.Name, f.Caption, f.Match.Record()})
	}
	if d.Game != nil {
		text.Game = d.Game.ID
	} else if d.URL == "" {
		text.Title, text.Contents = d.library.Title, d.library.Rows()
	}
	return text
}

// markup also takes in the bracket that would complete a link, for readers that
// look for links by pattern.
var markup = regexp.MustCompile("\\]\\(|[\\\\`*_\\[\\]<>|~#]|&#?\\w")

// Escape returns markdown that reads as the text does, within a line.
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
