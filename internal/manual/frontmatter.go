package manual

import (
	"bytes"
	"cmp"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

type frontMatter struct {
	Title       string `yaml:"title"`
	Description string `yaml:"description"`
}

var (
	opensFrontMatter  = regexp.MustCompile(`\A([ \t]*\n)*---[ \t]*\n`)
	closesFrontMatter = regexp.MustCompile(`(?m)^(---|\.\.\.)[ \t]*$`)
	knownName         = regexp.MustCompile(`(?mi)^(title|description):`)
	firstYAMLError    = regexp.MustCompile(`line (\d+): (.*)`)
)

// split returns a page's front matter and its body. Each keeps the lines before
// it as blank ones, so that errors in it have the file's own line numbers.
func (l *Library) split(p *Page) (front, body []byte, err error) {
	text, err := l.ReadText(p.Path)
	open := opensFrontMatter.Find(text)
	if err != nil || open == nil {
		return nil, text, err
	}
	end := closesFrontMatter.FindIndex(text[len(open):])
	if end == nil {
		return nil, nil, l.Errorf(p.Path, bytes.Count(open, []byte("\n")), "the front matter has no closing line of ---")
	}
	blanks := func(before int) []byte { return bytes.Repeat([]byte("\n"), bytes.Count(text[:before], []byte("\n"))) }
	front = append(blanks(len(open)), text[len(open):len(open)+end[0]]...)
	lead := blanks(len(open) + end[1])
	body = text[len(open)+end[1]-len(lead):]
	copy(body, lead)
	return front, body, nil
}

// describe finds a page's title: in its front matter, its opening heading or its name.
func (l *Library) describe(p *Page) error {
	front, body, err := l.split(p)
	if err != nil {
		return err
	}
	var meta frontMatter
	if err := yaml.Unmarshal(knownName.ReplaceAllFunc(front, bytes.ToLower), &meta); err != nil {
		return l.YAMLError(p.Path, front, "bad front matter", err)
	}
	p.Body, p.Title, p.Description = body, strings.TrimSpace(meta.Title), strings.TrimSpace(meta.Description)
	if p.Title != "" {
		return nil
	}
	if heading := openingHeading(parse(body)); heading != nil {
		p.Title = PlainText(heading, body)
	}
	if p.Game != nil && p.URL == p.Game.ID+"/" {
		p.Title = cmp.Or(p.Title, p.Game.Title)
	}
	if p.URL != "" {
		p.Title = cmp.Or(p.Title, path.Base(p.URL))
	}
	return nil
}

// firstBadLine returns the line after the longest beginning of a text that is
// YAML, or 0 if the text is too long to try. The parser itself may name the line
// before, or the start of the mapping, or none.
func firstBadLine(text []byte) int {
	const longest = 200
	lines := slices.Collect(bytes.Lines(text))
	if len(lines) > longest {
		return 0
	}
	for len(lines) > 0 && yaml.Unmarshal(slices.Concat(lines...), new(yaml.Node)) != nil {
		lines = lines[:len(lines)-1]
	}
	return len(lines) + 1
}

// YAMLError restates an error from the YAML parser with the file and line first.
func (l *Library) YAMLError(name string, text []byte, what string, err error) error {
	line, why := 1, strings.TrimPrefix(err.Error(), "yaml: ")
	if match := firstYAMLError.FindStringSubmatch(why); match != nil {
		line, _ = strconv.Atoi(match[1])
		why = match[2]
	}
	if yaml.Unmarshal(text, new(yaml.Node)) != nil {
		line = cmp.Or(firstBadLine(text), line)
	}
	switch {
	case strings.Contains(why, "mapping values are not allowed"):
		why = "a value with a colon in it needs quotes"
	case strings.HasPrefix(why, "cannot unmarshal"):
		why = "each line must be NAME: VALUE, with a value of the right kind"
	case strings.HasPrefix(why, "field "):
		why = "unknown name " + strconv.Quote(strings.Fields(why)[1])
	}
	return l.Errorf(name, line, "%s: %s", what, why)
}
