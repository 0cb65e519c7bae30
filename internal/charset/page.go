package charset

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const byteOrderMark = "\ufeff"

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// Unicode returns UTF-8 or UTF-16 text as UTF-8, with accents composed, LF for
// every line ending, and no byte-order mark or closing Ctrl-Z. If it is neither,
// badLine is where that shows.
func Unicode(data []byte) (text []byte, badLine int) {
	if utf16 := utf16Of(data); utf16 != nil {
		data, _ = utf16.NewDecoder().Bytes(data) // it replaces what it cannot read, and never fails
	}
	text = bytes.TrimRight(bytes.TrimPrefix(data, []byte(byteOrderMark)), "\x1a")
	if bytes.IndexByte(text, '\r') >= 0 {
		text = []byte(lineEnds.Replace(string(text)))
	}
	if isText(text) {
		return norm.NFC.Bytes(text), 0
	}
	for line := range bytes.Lines(text) {
		badLine++
		if !isText(line) {
			break
		}
	}
	return nil, badLine
}

func isText(data []byte) bool { return utf8.Valid(data) && bytes.IndexByte(data, 0) < 0 }
