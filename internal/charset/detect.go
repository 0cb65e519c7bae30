package charset

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/simplifiedchinese"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// Named returns an encoding by any name that IANA, the web or x/text has for it.
func Named(name string) (encoding.Encoding, error) {
	if e, _ := ianaindex.IANA.Encoding(name); e != nil {
		return e, nil
	}
	if e, _ := htmlindex.Get(name); e != nil && e != encoding.Replacement {
		return e, nil
	}
	// "Latin-1", "UTF-32LE", "Macintosh Cyrillic", "IBM Code Page 852"
	bare := strings.NewReplacer("-", "", "_", "", " ", "", "(ignorebom)", "", "(usebom)", "")
	short := func(name string) string { return bare.Replace(bare.Replace(strings.ToLower(name))) }
	for _, e := range slices.Concat(charmap.All, utf.All, utf32.All, japanese.All, simplifiedchinese.All) {
		if short(fmt.Sprint(e)) == short(name) {
			return e, nil
		}
	}
	if short(name) == "utf32" {
		return utf32.UTF32(utf32.BigEndian, utf32.UseBOM), nil
	} else if short(name) != name {
		if e, err := Named(short(name)); err == nil {
			return e, nil
		}
	}
	return nil, fmt.Errorf("unknown encoding %q: try one such as utf-8, utf-16le, cp437, latin1 or windows-1252", name)
}

// Name returns what an encoding is commonly called.
func Name(e encoding.Encoding) string {
	name, _, _ := strings.Cut(fmt.Sprint(e), " (")
	return strings.NewReplacer("IBM Code Page ", "CP", "Windows 1", "Windows-1").Replace(name)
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
