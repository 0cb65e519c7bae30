package charset

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

const byteOrderMark = "\ufeff"

// utf16Of returns the kind of UTF-16 that data is, or nil. Without a byte-order
// mark, it goes by the zeros that fill half of each Latin character.
func utf16Of(data []byte) encoding.Encoding {
	var zeros [2]int
	sample := data[:min(len(data), 4096)]
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch most, few := len(sample)/4, len(sample)/32; {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}) || zeros[1] > most && zeros[0] <= few:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}) || zeros[0] > most && zeros[1] <= few:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}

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
		if badLine++; !isText(line) {
			break
		}
	}
	return nil, badLine
}

func isText(data []byte) bool { return utf8.Valid(data) && bytes.IndexByte(data, 0) < 0 }
