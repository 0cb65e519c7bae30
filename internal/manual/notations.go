package manual

import (
	"bytes"
	"regexp"
	"strings"
)

// A notation is a way of writing, within a sentence, that other generators read and we do not.
type notation struct {
	name    string
	opening string
	pattern *regexp.Regexp // from the opening on
}

var notations = []notation{
	{"key", "++", regexp.MustCompile(`^\+\+[\w-]+(?:\+(?:[\w-]+|"[^"\n]+"))*\+\+`)},
	{"emoji or icon", ":", regexp.MustCompile(`^(?::(?:[a-z][a-z0-9_-]*|[+-]1):)+`)},
	// A formula has an operator, a brace or a command, which tells it from the text between two prices.
	{"formula", "$$", regexp.MustCompile(`^\$\$\s*(?:\\|[\w({-][^$]*[\\^_={+<])[^$]*\$\$`)},
}

var codeElement = regexp.MustCompile(`(?is)<(?:code|pre|samp|tt)\b.*?</(?:code|pre|samp|tt)>`)

// warnOfNotations reports each notation that stands as a word of its own in prose.
func (d *Document) warnOfNotations() {
	var isProse []bool
	for _, n := range notations {
		for _, at := range n.findAll(d.Source) {
			if isProse == nil {
				isProse = d.shownAsText()
				for _, code := range codeElement.FindAllIndex(d.Source, -1) {
					clear(isProse[code[0]:code[1]])
				}
			}
			if isProse[at[0]] && isProse[at[1]-1] {
				written := Squeeze(bytes.Clone(d.Source[at[0]:at[1]]))
				d.Warnings = append(d.Warnings, d.library.Folder.Errorf(d.Path, d.LineAt(at[0]), "the %s %.60q is not supported, and is shown as text", n.name, written))
			}
		}
	}
}

// findAll returns the start and the end of each use. It tries the pattern, which is slow, only where a word begins with the opening.
func (n notation) findAll(source []byte) (found [][2]int) {
	const longest = 2000
	isOneOf := func(i int, set string) bool {
		return i < 0 || i >= len(source) || strings.IndexByte(set, source[i]) >= 0
	}
	for end := 0; ; {
		skipped := bytes.Index(source[end:], []byte(n.opening))
		if skipped < 0 {
			return found
		}
		start := end + skipped
		end = start + len(n.opening)
		if !isOneOf(start-1, " \t\n([|*") {
			continue
		}
		paragraph, _, _ := bytes.Cut(source[start:min(start+longest, len(source))], []byte("\n\n"))
		if size := len(n.pattern.Find(paragraph)); size > 0 && isOneOf(start+size, " \t\r\n)]|*{/.,;!?") {
			end = start + size
			found = append(found, [2]int{start, end})
		}
	}
}
