// Package textimport turns the text files of the 1980s and 90s into markdown.
//
// It works in four steps. Cleaning leaves the lines that a screen or a printer
// would have shown. Then what only paper needed goes: running headers, page numbers
// and double spacing. Both steps note all the text that they drop. Layout guesses
// what each line is. Writing escapes whatever markdown could mistake for markup. A
// wrong guess of layout may look odd, but the letters and their order never depend
// on one.
package textimport

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"arcade/internal/charset"
)

// Options say how a document is to be read.
type Options struct {
	Encoding charset.Encoding // or nil, for UTF-8 or what a byte-order mark names
	Lines    Range
	Verbatim bool // keep every line as it is, in one code block
}

// A Range is some lines of a file, counted from 1. An end that is 0 is open.
type Range struct{ First, Last int }

// ParseRange reads "A-B", "A-", "-B" or "A".
func ParseRange(text string) (r Range, err error) {
	first, last, isRange := strings.Cut(strings.ReplaceAll(text, "–", "-"), "-")
	if !isRange {
		last = first
	}
	ok := true
	number := func(digits string) int {
		n, err := strconv.Atoi(strings.TrimSpace(digits))
		ok = ok && (digits == "" || err == nil && n > 0)
		return n
	}
	r = (Range{number(first), number(last)})
	if !ok || r == (Range{}) || r.Last > 0 && r.Last < r.First {
		return Range{}, fmt.Errorf("lines are a rising range from 1, such as 20-180 or 20-, not %q", text)
	}
	return r, nil
}

func (r Range) has(line int) bool { return line >= r.First && (r.Last == 0 || line <= r.Last) }

// A Text is a period document, read.
type Text struct {
	Dropped []Drop // in the order of their first lines

	rows     []row
	verbatim bool
}

// A Drop is something that the markdown leaves out.
type Drop struct {
	What  string
	Line  int // of the first
	Count int
}

func (d Drop) String() string {
	if d.Count == 1 {
		return "dropped " + d.What
	}
	return fmt.Sprintf("dropped %s, here and %d more", d.What, d.Count-1)
}

// The reasons for refusing a file.
var (
	ErrBinary = errors.New("this is a binary file, not a text")
	ErrEmpty  = errors.New("there is no text in the file")
)

// signatures open files that may have enough words in them to pass for text.
var signatures = []string{"%PDF-", "PK\x03\x04", "\xd0\xcf\x11\xe0", "\x7fELF", "\x89PNG", "GIF87a", "GIF89a", "\xff\xd8\xff", "\x1f\x8b"}

// Read cleans a document.
func Read(data []byte, options Options) (*Text, error) {
	for _, signature := range signatures {
		if strings.HasPrefix(string(data[:min(len(data), 8)]), signature) {
			return nil, ErrBinary
		}
	}
	decoded, err := decode(data, options.Encoding)
	if err != nil {
		return nil, err
	}
	c := cleaner{glyphs: options.Encoding == charmap.CodePage437, Options: options}
	rows, err := c.clean(decoded)
	if err != nil {
		return nil, err
	}
	if !options.Verbatim {
		rows = singleSpace(c.unpaginate(rows))
	}
	end := rows[len(rows)-1].number
	rows = slices.DeleteFunc(rows, func(r row) bool { return !options.Lines.has(r.number) })
	if options.Lines != (Range{}) && !slices.ContainsFunc(rows, func(r row) bool { return r.text != "" }) {
		return nil, fmt.Errorf("there is no text in those lines: the file ends at line %d", end)
	}
	return &Text{c.report(), rows, options.Verbatim}, nil
}

func (t *Text) lines() []string { return textsOf(t.rows) }

func (t *Text) markdown() string {
	if t.verbatim {
		return codeBlock(strings.TrimSuffix(strings.Join(t.lines(), "\n"), "\n") + "\n")
	}
	return markdown(layOut(t.lines()))
}

// Page returns the text as a page of the site.
func (t *Text) Page(title, description string) ([]byte, error) {
	page := fmt.Appendf(nil, "---\ntitle: %s\ndescription: %s\n---\n%s", quote(title), quote(description), t.markdown())
	if len(page) > charset.MaxBytes {
		return nil, errTooLong
	}
	return page, nil
}

// quote returns a string of YAML.
func quote(text string) string {
	return strconv.Quote(strings.Map(func(r rune) rune {
		if !strconv.IsPrint(r) {
			return ' '
		}
		return r
	}, text))
}

var errTooLong = fmt.Errorf("as markdown it would be over the limit of %d MB for a page: split the file", charset.MaxBytes>>20)
