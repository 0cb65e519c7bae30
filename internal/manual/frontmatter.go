package manual

import (
	"bytes"
	"encoding/json"
	"errors"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
	"go.yaml.in/yaml/v3"
)

// A pageReader fills in pages from their files and front matter.
type pageReader struct {
	folder Folder
}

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
func (r pageReader) split(name string, text []byte) (fence string, front, body []byte, err error) {
	if opensWithJSON.Match(text) {
		return r.splitJSON(name, text)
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
		return "", nil, text, r.folder.Errorf(name, bytes.Count(open[0], []byte("\n")), "the front matter has no closing line of %s", fence)
	}
	blanks := func(before int) []byte { return bytes.Repeat([]byte("\n"), bytes.Count(text[:before], []byte("\n"))) }
	front = append(blanks(start), text[start:end]...)
	lead := blanks(end + closing)
	body = text[end+closing-len(lead):]
	copy(body, lead)
	return fence, front, body, nil
}

func (r pageReader) splitJSON(name string, text []byte) (fence string, front, body []byte, err error) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	if err := decoder.Decode(new(json.RawMessage)); err != nil {
		return "", nil, text, r.jsonFault(name, text, err)
	}
	front, body = text[:decoder.InputOffset()], text[decoder.InputOffset():]
	return jsonFence, front, append(bytes.Repeat([]byte("\n"), bytes.Count(front, []byte("\n"))), body...), nil
}

func (r pageReader) jsonFault(name string, text []byte, err error) error {
	offset, why := int64(0), "the JSON has no closing brace"
	if fault, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset, why = fault.Offset, fault.Error()
	} else if fault, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset, why = fault.Offset, strings.ToLower(fault.Field)+" has a value of the wrong kind"
	}
	return r.folder.Errorf(name, 1+bytes.Count(text[:min(int(offset), len(text))], []byte("\n")), "bad front matter: %s", why)
}

// decode returns what front matter says, and by their names the values that bear on publishing and redirects.
func (r pageReader) decode(name, fence string, front []byte) (meta frontMatter, values map[string]any, err error) {
	switch fence {
	case yamlFence:
		err = r.folder.DecodeYAML(name, "bad front matter", knownName.ReplaceAllFunc(front, bytes.ToLower), &meta, false)
		values = map[string]any{}
		for key, node := range meta.Others {
			var value any
			lower := strings.ToLower(key)
			if (slices.Contains(publicationNames, lower) || slices.Contains(redirectNames, lower)) && node.Decode(&value) != nil {
				err = errors.Join(err, r.folder.Errorf(name, node.Line, "bad front matter: the value of %s cannot be read", key))
			}
			values[key] = value
		}
	case tomlFence:
		if err = r.decodeTOML(name, front, &meta); err == nil {
			err = r.decodeTOML(name, front, &values)
		}
	case jsonFence:
		if err = errors.Join(json.Unmarshal(front, &meta), json.Unmarshal(front, &values)); err != nil {
			err = r.jsonFault(name, front, err)
		}
	}
	return meta, lowerNames(values), err
}

// isYAML tells front matter from the text after an opening rule, whose headings YAML would take for comments.
func isYAML(block []byte, closed bool) bool {
	return opensWithName.Match(block) || len(bytes.TrimSpace(block)) == 0 || closed && knownName.Match(block)
}

// read fills in a page from its file.
func (r pageReader) read(p *Page) error {
	text, err := r.folder.ReadText(p.Path)
	if err != nil {
		p.Unreadable = true
		return err
	}
	return r.readFrontMatter(p, text)
}

func (r pageReader) readFrontMatter(p *Page, text []byte) error {
	fence, front, body, splitErr := r.split(p.Path, text)
	meta, values, err := r.decode(p.Path, fence, front)
	err = errors.Join(splitErr, err)
	said, bad := readPublication(values)
	if bad != nil {
		err = errors.Join(err, r.folder.Errorf(p.Path, lineOfName(front, bad.name), "bad front matter: %w", bad))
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

func (r pageReader) decodeTOML(name string, text []byte, value any) error {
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
	return r.folder.Errorf(name, line, "bad front matter: %s", why)
}

// readAll reads files on all cores, and returns a page and an error or nil for each.
func (r pageReader) readAll(names []string) ([]*Page, []error) {
	pages, faults := make([]*Page, len(names)), make([]error, len(names))
	var readers sync.WaitGroup
	cores := runtime.GOMAXPROCS(0)
	for first := range cores {
		readers.Go(func() {
			for i := first; i < len(names); i += cores {
				pages[i] = &Page{Path: names[i], URL: URL(names[i])}
				faults[i] = r.read(pages[i])
			}
		})
	}
	readers.Wait()
	return pages, faults
}
