package charset

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
)

// This file holds the only two guesses at an encoding: UTF-16 with no mark, for
// pages and `arcade import`, and the code page, for `arcade import` alone. Users
// rely on both. Anything new reads its files with [Text].

// utf16Of returns the kind of UTF-16 that data is, or nil. Without a byte-order
// mark, it goes by the zeros that fill half of each Latin character.
func utf16Of(data []byte) encoding.Encoding {
	var zeros [2]int
	sample := data[:min(len(data), 4096)]
	for i := bytes.IndexByte(sample, 0); i >= 0 && i < len(sample); i++ {
		if sample[i] == 0 {
			zeros[i%2]++
		}
	}
	switch most, few := len(sample)/4, len(sample)/32; {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}) || zeros[1] > most && zeros[0] <= few:
		return utf.UTF16(utf.LittleEndian, utf.UseBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}) || zeros[0] > most && zeros[1] <= few:
		return utf.UTF16(utf.BigEndian, utf.UseBOM)
	}
	return nil
}

// Detect chooses among UTF-8, UTF-16, CP437 and Windows-1252, which has all the
// printable characters of Latin-1.
func Detect(data []byte) encoding.Encoding {
	if utf16 := utf16Of(data); utf16 != nil {
		return utf16
	}
	if bytes.HasPrefix(data, []byte(byteOrderMark)) || utf8.Valid(data) {
		return utf.UTF8
	}
	sample := evidence(data)
	switch {
	case mostlyUTF8(sample):
		return utf.UTF8
	case plausibility(sample, charmap.Windows1252) > plausibility(sample, charmap.CodePage437):
		return charmap.Windows1252
	}
	return charmap.CodePage437
}

var hasWord = regexp.MustCompile(`[A-Za-z]{2} | [A-Za-z]{2}`)

// evidence returns the lines that tell encodings apart. Those that may be binary
// rubbish are left out, unless there are no others.
func evidence(data []byte) []byte {
	isRubbish := func(b byte) bool { return b < ' ' && !strings.ContainsRune("\b\t\f\x1a\x1b", rune(b)) }
	damaged := slices.ContainsFunc(data, func(b byte) bool { return b != '\n' && b != '\r' && isRubbish(b) })
	var clean []byte
	for line := range bytes.FieldsFuncSeq(data, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if slices.Max(line) >= utf8.RuneSelf && !slices.ContainsFunc(line, isRubbish) && (!damaged || hasWord.Match(line)) {
			clean = append(append(clean, line...), '\n')
		}
	}
	if clean == nil {
		return data
	}
	return clean
}

// mostlyUTF8 allows for a little damage. A corner of a CP437 box is valid UTF-8
// by chance, but its sides are not.
func mostlyUTF8(data []byte) bool {
	good, bad := 0, 0
	for _, r := range string(data) {
		if r == utf8.RuneError {
			bad++
		} else if r >= utf8.RuneSelf {
			good++
		}
	}
	return good > 2*bad
}

// plausibility scores a reading of data by how well each character beyond ASCII
// fits between its neighbours.
func plausibility(data []byte, reading *charmap.Charmap) (score int) {
	at := func(i int) rune {
		if i < 0 || i >= len(data) {
			return ' '
		}
		return reading.DecodeByte(data[i])
	}
	for i, b := range data {
		if b >= utf8.RuneSelf {
			score += fit(at(i-1), at(i), at(i+1))
		}
	}
	return score
}

func fit(before, r, after rune) int {
	plain := func(r rune) bool { return r < utf8.RuneSelf && unicode.IsLetter(r) }
	among := func(set string) bool { return strings.ContainsRune(set, r) }
	inWord, byWord := plain(before) && plain(after), plain(before) || plain(after)
	switch {
	case r == utf8.RuneError || unicode.IsControl(r):
		return -2
	case r == 'à' && before == ' ' && after == ' ': // a word by itself
		return 2
	case unicode.Is(unicode.Latin, r) && !among("ªºⁿƒ"):
		if !byWord || unicode.IsLower(before) && unicode.IsUpper(r) || unicode.IsLower(r) && unicode.IsUpper(after) {
			return 0
		} else if among("ùÿþðÞÐ") {
			return 1
		}
		return 2
	case IsBox(r):
		if IsBox(before) || IsBox(after) || among("│║█▌▐") && !inWord {
			return 2
		}
	case r == '’' && plain(before), among("‘“") && !plain(before) && plain(after),
		r == '”' && before != ' ' && !plain(after), r == '°' && unicode.IsDigit(before), r == '£' && unicode.IsDigit(after):
		return 3
	case r == '—', among("–…•·©®™€°±½¼«»§¿¡■∙÷×") && !inWord:
		return 2
	}
	return 0
}

// IsBox reports whether a character is a piece of a box or a shaded block.
func IsBox(r rune) bool { return r >= '─' && r <= '▟' }
