package manual

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A sourceLine is a line with its end, and its number in its file.
type sourceLine struct {
	text   string
	number int
}

func numberLines(text []byte) (lines []sourceLine) {
	for line := range strings.Lines(string(text)) {
		lines = append(lines, sourceLine{line, len(lines) + 1})
	}
	return lines
}

// An includedFile is a file's lines, or why they may not be included.
type includedFile struct {
	name  string // from the content folder, with no symbolic link in it
	lines []sourceLine
	err   error
}

var (
	errOutside = errors.New("it is outside the content folder and its Git repository")
	errNoSuch  = errors.New("there is no such")
)

// readIncluded reads a file, unless the rules for publishing leave it out under either its written or its real name.
func (in *includer) readIncluded(written string) includedFile {
	l := in.library
	written = l.Folder.Shortest(written)
	name, err := in.realName(written)
	if err != nil {
		return includedFile{err: err}
	}
	for _, spelling := range []string{written, name} {
		if o := firstOnTheWay(spelling, l.Filter.omissionOfIncluded); o != nil {
			return includedFile{err: fmt.Errorf("it is left out, because %s", o.Why)}
		}
	}
	l.noteSource(name)
	text, err := l.Folder.ReadNearby(name)
	if err != nil {
		return includedFile{err: err}
	}
	if !IsMarkdown(name) {
		return includedFile{name: name, lines: numberLines(text)}
	}
	p := &Page{Path: name}
	reader := pageReader{l.Folder}
	if err := reader.readFrontMatter(p, text); err != nil {
		return includedFile{err: err}
	}
	if why := p.publication.whyDraft(time.Now()); why != "" && !l.Filter.WithDrafts {
		return includedFile{err: fmt.Errorf("it is left out, because it %s", why)}
	} else if p.publication.isHeadless() {
		return includedFile{err: errors.New("it is left out, because it is headless")}
	}
	return includedFile{name: name, lines: numberLines(p.Body)}
}

// realName follows the symbolic links in a name, which must lead to an ordinary file in the content folder or its repository.
func (in *includer) realName(name string) (string, error) {
	dir, ok := in.library.Folder.onDisk()
	if !ok {
		return name, nil
	}
	target, err := RealPath(filepath.Join(dir, filepath.FromSlash(name)))
	if err != nil {
		return "", err
	}
	if _, inside := within(repositoryOf(dir), target); !inside {
		return "", errOutside
	}
	if info, err := os.Stat(target); err != nil || !info.Mode().IsRegular() {
		return "", errors.New("it is not a file")
	}
	name, _ = within(dir, target)
	return name, nil
}

var (
	lineRange   = regexp.MustCompile(`\A(\d*)(?:(:)(\d*))?\z`)
	bookMark    = regexp.MustCompile(`ANCHOR(_END)?:\s*([\w-]+)`)
	snippetMark = regexp.MustCompile(`-8<-+\s+\[\s*(?:start|(end))\s*:\s*([\w-]+)\s*\]`)
)

// selectForBook reads what follows a file's name in mdBook: "2" is one line, "2:", ":9" and "2:9" are ranges, and a word is an anchor.
func selectForBook(lines []sourceLine, selection string) ([]sourceLine, error) {
	match := lineRange.FindStringSubmatch(selection)
	if match == nil {
		return between(lines, bookMark, selection)
	}
	if match[2] == "" {
		return inRange(lines, match[1], match[1])
	}
	return inRange(lines, match[1], match[3])
}

// selectForSnippet reads the same for MkDocs, where "2" runs to the end of the file and commas join ranges.
func selectForSnippet(lines []sourceLine, selection string) (chosen []sourceLine, err error) {
	for part := range strings.SplitSeq(selection, ",") {
		match := lineRange.FindStringSubmatch(part)
		if match == nil {
			return between(lines, snippetMark, selection)
		}
		some, err := inRange(lines, match[1], match[3])
		if err != nil {
			return nil, err
		}
		chosen = append(chosen, some...)
	}
	return slices.DeleteFunc(chosen, func(line sourceLine) bool { return snippetMark.MatchString(line.text) }), nil
}

// inRange returns the lines from one number to another. An empty number leaves that end open.
func inRange(lines []sourceLine, from, to string) ([]sourceLine, error) {
	first, _ := strconv.Atoi(from)
	last, err := strconv.Atoi(to)
	if err != nil {
		last = len(lines)
	}
	first, last = max(first, 1), min(last, len(lines))
	if first > last && from+to != "" {
		return nil, fmt.Errorf("%w line in a file of %d", errNoSuch, len(lines))
	}
	return lines[first-1 : last], nil
}

// between returns the lines from a section's opening mark to its closing one, without the marks of other sections.
func between(lines []sourceLine, mark *regexp.Regexp, name string) (chosen []sourceLine, err error) {
	isOpen := false
	for _, line := range lines {
		match := mark.FindStringSubmatch(line.text)
		switch {
		case match == nil && isOpen:
			chosen = append(chosen, line)
		case match == nil || match[2] != name:
		case match[1] == "":
			isOpen = true
		case isOpen:
			return chosen, nil
		}
	}
	if !isOpen {
		return nil, fmt.Errorf("%w section in the file", errNoSuch)
	}
	return chosen, nil
}
