package manual

import (
	"bytes"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"go.yaml.in/yaml/v3"
)

type frontMatter struct {
	Title       string  `yaml:"title"`
	Description string  `yaml:"description"`
	Weight      float64 `yaml:"weight"`
	Slug        string  `yaml:"slug"`

	Others map[string]yaml.Node `yaml:",inline" toml:"-" json:"-"`
}

const (
	yamlFence = "---"
	tomlFence = "+++"
	jsonFence = "{"
)

var (
	opensFrontMatter  = regexp.MustCompile(`\A(?:[ \t]*\n)*(---|\+\+\+)[ \t\x{a0}]*\n`)
	closesFrontMatter = map[string]*regexp.Regexp{
		yamlFence: regexp.MustCompile(`\A(---|\.\.\.)[ \t\x{a0}]*\n?\z`),
		tomlFence: regexp.MustCompile(`\A\+\+\+[ \t\x{a0}]*\n?\z`),
	}
	opensWithJSON = regexp.MustCompile(`\A\s*\{\s*"[^"\n]*"\s*:`)
	knownName     = regexp.MustCompile(`(?mi)^[ \t\x{a0}]*(title|description|draft|weight|slug)[ \t\x{a0}]*:`)
	opensWithName = regexp.MustCompile(`\A(#.*\n)*[ \t]*[\pL\pN_"'{][^:\n]*:`)
)

// split returns a page's front matter, the fence around it, and its body. Each keeps the
// lines before it as blank ones, so that errors in it have the file's own line numbers.
func (l *Library) split(name string, text []byte) (fence string, front, body []byte, err error) {
	if opensWithJSON.Match(text) {
		return l.splitJSON(name, text)
	}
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

func (l *Library) splitJSON(name string, text []byte) (fence string, front, body []byte, err error) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	if err := decoder.Decode(new(json.RawMessage)); err != nil {
		return "", nil, text, l.jsonFault(name, text, err)
	}
	front, body = text[:decoder.InputOffset()], text[decoder.InputOffset():]
	return jsonFence, front, append(bytes.Repeat([]byte("\n"), bytes.Count(front, []byte("\n"))), body...), nil
}

func (l *Library) jsonFault(name string, text []byte, err error) error {
	offset, why := int64(0), "the JSON has no closing brace"
	if fault, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset, why = fault.Offset, fault.Error()
	} else if fault, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset, why = fault.Offset, strings.ToLower(fault.Field)+" has a value of the wrong kind"
	}
	return l.Errorf(name, 1+bytes.Count(text[:min(int(offset), len(text))], []byte("\n")), "bad front matter: %s", why)
}

// decode returns what front matter says, and by their names the values that bear on publishing and redirects.
func (l *Library) decode(name, fence string, front []byte) (meta frontMatter, values map[string]any, err error) {
	switch fence {
	case yamlFence:
		err = l.DecodeYAML(name, "bad front matter", knownName.ReplaceAllFunc(front, bytes.ToLower), &meta, false)
		values = map[string]any{}
		for key, node := range meta.Others {
			var value any
			lower := strings.ToLower(key)
			if (slices.Contains(publicationNames, lower) || slices.Contains(redirectNames, lower)) && node.Decode(&value) != nil {
				err = errors.Join(err, l.Errorf(name, node.Line, "bad front matter: the value of %s cannot be read", key))
			}
			values[key] = value
		}
	case tomlFence:
		if err = l.decodeTOML(name, front, &meta); err == nil {
			err = l.decodeTOML(name, front, &values)
		}
	case jsonFence:
		if err = errors.Join(json.Unmarshal(front, &meta), json.Unmarshal(front, &values)); err != nil {
			err = l.jsonFault(name, front, err)
		}
	}
	return meta, lowerNames(values), err
}

// isYAML tells front matter from the text after an opening rule, whose headings YAML would take for comments.
func isYAML(block []byte, closed bool) bool {
	return opensWithName.Match(block) || len(bytes.TrimSpace(block)) == 0 || closed && knownName.Match(block)
}

// read fills in a page from its file.
func (l *Library) read(p *Page) error {
	text, err := l.ReadText(p.Path)
	if err != nil {
		p.Unreadable = true
		return err
	}
	return l.readFrontMatter(p, text)
}

func (l *Library) readFrontMatter(p *Page, text []byte) error {
	fence, front, body, splitErr := l.split(p.Path, text)
	meta, values, err := l.decode(p.Path, fence, front)
	err = errors.Join(splitErr, err)
	said, bad := readPublication(values)
	if bad != nil {
		err = errors.Join(err, l.Errorf(p.Path, lineOfName(front, bad.name), "bad front matter: %w", bad))
	}
	p.Body, p.publication, p.weight = body, said, meta.Weight
	p.Title, p.Description = strings.TrimSpace(meta.Title), strings.TrimSpace(meta.Description)
	p.addresses = readAddresses(meta.Slug, values, front)
	return err
}

// lineOfName returns the first line of front matter that has a name in it.
func lineOfName(front []byte, name string) int {
	before, _, _ := bytes.Cut(bytes.ToLower(front), []byte(name))
	return 1 + bytes.Count(before, []byte("\n"))
}

// headingTitle returns the text of a page's opening heading, or "".
func (l *Library) headingTitle(body []byte) string {
	// Only a reference link makes a heading depend on the lines after it.
	first, _, _ := bytes.Cut(bytes.TrimLeft(body, "\n"), []byte("\n"))
	if bytes.HasPrefix(first, []byte("# ")) && !bytes.ContainsAny(first, "[<") {
		body = first
	}
	d, _ := l.parse(&Page{Body: body}) // Parse reports what is wrong with it
	if heading := openingHeading(d.Root, body); heading != nil {
		return PlainText(heading, body)
	}
	return ""
}

func (l *Library) decodeTOML(name string, text []byte, value any) error {
	err := toml.Unmarshal(text, value)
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
