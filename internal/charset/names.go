package charset

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// Named returns an encoding by any name that IANA, the web or x/text has for it,
// or "atarist" or "wordstar".
func Named(name string) (Encoding, error) {
	if e, _ := ianaindex.IANA.Encoding(name); e != nil {
		return e, nil
	}
	if e, _ := htmlindex.Get(name); e != nil && e != encoding.Replacement {
		return e, nil
	}
	// "Latin-1", "UTF-32LE", "Macintosh Cyrillic", "IBM Code Page 852"
	bare := strings.NewReplacer("-", "", "_", "", " ", "", "(ignorebom)", "", "(usebom)", "")
	short := func(name string) string { return bare.Replace(bare.Replace(strings.ToLower(name))) }
	for _, e := range slices.Concat(charmap.All, unicode.All, utf32.All, japanese.All, simplifiedchinese.All) {
		if short(fmt.Sprint(e)) == short(name) {
			return e, nil
		}
	}
	for _, e := range []Encoding{AtariST, WordStar} {
		if short(Name(e)) == short(name) {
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
	return nil, fmt.Errorf("unknown encoding %q: try one such as utf-8, utf-16le, cp437, latin1, windows-1252, atarist or wordstar", name)
}

// Name returns what an encoding is commonly called.
func Name(e Encoding) string {
	name, _, _ := strings.Cut(fmt.Sprint(e), " (")
	return strings.NewReplacer("IBM Code Page ", "CP", "Windows 1", "Windows-1").Replace(name)
}
