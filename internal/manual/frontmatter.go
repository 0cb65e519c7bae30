package manual

import (
	"bytes"
	"errors"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

type frontMatter struct {
	Title       string  `yaml:"title"`
	Description string  `yaml:"description"`
	Draft       bool    `yaml:"draft"`
	Weight      float64 `yaml:"weight"`
}

const (
	yamlFence = "---"
	tomlFence = "+++"
)

var (
	opensFrontMatter  = regexp.MustCompile(`\A(?:[ \t]*\n)*(---|\+\+\+)[ \t\x{a0}]*\n`)
	closesFrontMatter = map[string]*regexp.Regexp{
		yamlFence: regexp.MustCompile(`\A(---|\.\.\.)[ \t\x{a0}]*\n?\z`),
		tomlFence: regexp.MustCompile(`\A\+\+\+[ \t\x{a0}]*\n?\z`),
	}
	knownName     = regexp.MustCompile(`(?mi)^[ \t\x{a0}]*(title|description|draft|weight)[ \t\x{a0}]*:`)
	opensWithName = regexp.MustCompile(`\A(#.*\n)*[ \t]*[\pL\pN_"'{][^:\n]*:`)
)

// split returns a page's front matter, the fence around it, and its body. Each keeps the
// lines before it as blank ones, so that errors in it have the file's own line numbers.
func (l *Library) split(name string, text []byte) (fence string, front, body []byte, err error) {
	open := opensFrontMatter.FindSubmatch(text)
	if open == nil {
		return "", nil, text, nil
	}
	fence = string(open[1])
	start, end, closing := len(open[0]), len(open[0]), 0
	for line := range bytes.Lines(text[start:]) {
		if closesFrontMatter[fence].Match(line) {
			closing = len(line)
			break
		}
		end += len(line)
	}
	if fence == yamlFence && !isYAML(text[start:end], closing > 0) {
		return "", nil, text, nil
	} else if closing == 0 {
		return "", nil, text, l.Errorf(name, bytes.Count(open[0], []byte("\n")), "the front matter has no closing line of %s", fence)
	}
	blanks := func(before int) []byte { return bytes.Repeat([]byte("\n"), bytes.Count(text[:before], []byte("\n"))) }
	front = append(blanks(start), text[start:end]...)
	lead := blanks(end + closing)
	body = text[end+closing-len(lead):]
	copy(body, lead)
	return fence, front, body, nil
}

// isYAML tells front matter from the text after an opening rule, whose headings YAML would take for comments.
func isYAML(block []byte, closed bool) bool {
	return opensWithName.Match(block) || len(bytes.TrimSpace(block)) == 0 || closed && knownName.Match(block)
}

// read fills in a page from its file. The title is the front matter's, or the opening heading's.
func (l *Library) read(p *Page) error {
	text, err := l.ReadText(p.Path)
	if err != nil {
		p.Unreadable = true
		return err
	}
	var meta frontMatter
	fence, front, body, err := l.split(p.Path, text)
	switch fence {
	case yamlFence:
		err = l.DecodeYAML(p.Path, "bad front matter", knownName.ReplaceAllFunc(front, bytes.ToLower), &meta, false)
	case tomlFence:
		err = l.decodeTOML(p.Path, front, &meta)
	}
	p.Body, p.draft, p.weight = body, meta.Draft, meta.Weight
	p.Title, p.Description = strings.TrimSpace(meta.Title), strings.TrimSpace(meta.Description)
	if p.Title == "" {
		root, _ := parse(body) // Parse reports what is wrong with it
		if heading := openingHeading(root, body); heading != nil {
			p.Title = PlainText(heading, body)
		}
	}
	return err
}

func (l *Library) decodeTOML(name string, text []byte, meta *frontMatter) error {
	err := toml.Unmarshal(text, meta)
	if err == nil {
		return nil
	}
	line, why := 1, strings.TrimPrefix(err.Error(), "toml: ")
	if fault, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ = fault.Position()
	}
	switch source := lineOf(text, line); {
	case strings.ContainsAny(source, oddSpaces):
		why = oddSpaceAdvice
	case strings.Contains(why, "cannot decode") || strings.ContainsAny(source, "“”‘’"):
		why = `each line must be NAME = VALUE, with text in "straight quotes" and a value of the right kind`
	}
	return l.Errorf(name, line, "bad front matter: %s", why)
}
