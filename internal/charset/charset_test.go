package charset

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

func TestEveryEncodingHasAName(t *testing.T) {
	for _, enc := range slices.Concat(charmap.All, japanese.All, korean.All, simplifiedchinese.All, traditionalchinese.All, unicode.All, utf32.All) {
		if _, err := Named(fmt.Sprint(enc)); err != nil {
			t.Error(err)
		}
	}
	for name, want := range map[string]encoding.Encoding{
		"cp437": charmap.CodePage437, "CP-437": charmap.CodePage437, "IBM850": charmap.CodePage850, "Latin-1": charmap.ISO8859_1,
		"cp1252": charmap.Windows1252, "utf8": unicode.UTF8, "koi8-r": charmap.KOI8R, "sjis": japanese.ShiftJIS, "klingon": nil, "": nil,
	} {
		if got, err := Named(name); got != want || (err != nil) != (want == nil) {
			t.Errorf("%q is %v (%v), want %v", name, got, err, want)
		}
	}
}

func TestSizeLimitIsExact(t *testing.T) {
	for size, fits := range map[int]bool{8 << 20: true, 8<<20 + 1: false} {
		if _, err := ReadAll(strings.NewReader(strings.Repeat("a", size))); (err == nil) != fits {
			t.Errorf("%d bytes: %v", size, err)
		}
	}
}
