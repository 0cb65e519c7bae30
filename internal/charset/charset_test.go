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

func TestDetectedEncodingReadsTheTextBack(t *testing.T) {
	accented := []string{
		"un café", "déjà vu à Paris", "Die Größe ändern, schön für dich", "mañana, ¿qué tal?", "Skärmen är svart på Åland",
		"it costs £5", "turn 90° left", "naïve", "École",
	}
	drawn := []string{"┌─┐\n│a│\n└─┘", "╔══╗", "│ Name │ Score │", "░▒▓█ title █▓▒░", "────────", "■ one\n■ two", "Straße ═══ Tür"}
	typeset := []string{"don’t", "say “hello” now", "one—two", "pages 1 – 2", "© 1991", "• one\n• two", "wait… that’s all", "· one\n· two"}
	all := slices.Concat(accented, drawn, typeset)
	for enc, texts := range map[encoding.Encoding][]string{
		charmap.CodePage437: slices.Concat(accented, drawn),
		charmap.Windows1252: slices.Concat(accented, typeset),
		charmap.ISO8859_1:   accented,
		unicode.UTF8:        all,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM):    all,
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM):       all,
		unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM): accented,
		unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM):    accented,
	} {
		for _, text := range texts {
			data, err := enc.NewEncoder().Bytes([]byte(text))
			if err != nil {
				t.Fatal(text, err)
			}
			if got, _ := Detect(data).NewDecoder().Bytes(data); string(got) != text {
				t.Errorf("%q in %v was read as %q", text, enc, got)
			}
		}
	}
}

func TestRubbishDoesNotDecideTheEncoding(t *testing.T) {
	const rubbish = "\n\x00\xc4\xc4\xc4\xc4\xc4\xc4\xdb\xdb\xdb\xdb\x01\xff\n"
	for text, want := range map[string]string{"un caf\xe9": "Windows-1252", "un café": "UTF-8", "un caf\x82": "CP437"} {
		if got := Name(Detect([]byte(text + rubbish))); got != want {
			t.Errorf("%q is taken for %s, want %s", text, got, want)
		}
	}
}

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
