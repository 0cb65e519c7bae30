// Package textimport turns the text files of the 1980s and 90s into markdown.
//
// It works in three steps. Cleaning leaves the lines that a screen or a printer
// would have shown, and notes all that it drops. Layout guesses what each line
// is. Writing escapes whatever markdown could mistake for markup. A wrong guess
// may look odd, but the words and their order never depend on one.
package textimport

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"

	"arcade/internal/charset"
)

// A Text is a period document, read.
type Text struct {
	Encoding encoding.Encoding
	Dropped  []Drop // in the order of their first lines

	lines []string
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

// Read cleans a document. A nil encoding is detected.
func Read(data []byte, enc encoding.Encoding) (*Text, error) {
	for _, signature := range signatures {
		if strings.HasPrefix(string(data[:min(len(data), 8)]), signature) {
			return nil, ErrBinary
		}
	}
	if enc == nil {
		enc = charset.Detect(data)
	}
	decoded, err := enc.NewDecoder().Bytes(data)
	if err != nil {
		return nil, fmt.Errorf("this is not %s: %w", charset.Name(enc), err)
	}
	c := cleaner{glyphs: enc == charmap.CodePage437}
	lines, err := c.clean(string(decoded))
	return &Text{enc, c.report(), lines}, err
}

// Page returns the text as a page of the site.
func (t *Text) Page(title, description string) ([]byte, error) {
	page := fmt.Appendf(nil, "---\ntitle: %s\ndescription: %s\n---\n%s", quote(title), quote(description), markdown(layOut(t.lines)))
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
