package charset

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/transform"
)

// An Encoding is one that can be read. Those of x/text can also be written.
type Encoding interface {
	NewDecoder() *encoding.Decoder
}

// The encodings that x/text lacks.
var (
	AtariST Encoding = &periodEncoding{name: "Atari ST", next: nextAtariST}
	// WordStar is a document of versions 1 to 4, without its bold and underlining.
	WordStar Encoding = &periodEncoding{name: "WordStar", next: nextWordStar}
)

// longestCode is the most bytes that stand for one character.
const longestCode = 3

type periodEncoding struct {
	transform.NopResetter
	name string
	// next reads what src begins with, which may leave no text.
	next func(src []byte) (text string, size int)
}

func (e *periodEncoding) String() string { return e.name }

func (e *periodEncoding) NewDecoder() *encoding.Decoder { return &encoding.Decoder{Transformer: e} }

func (e *periodEncoding) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	for read < len(src) {
		if !atEOF && len(src)-read < longestCode {
			return written, read, transform.ErrShortSrc
		}
		text, size := e.next(src[read:])
		if len(text) > len(dst)-written {
			return written, read, transform.ErrShortDst
		}
		written, read = written+copy(dst[written:], text), read+size
	}
	return written, read, nil
}

// atariST has the characters from 0x80 on, as Unicode's table ATARIST.TXT maps
// them. The Hebrew letters are escaped, so that editors keep them in order.
var atariST = []rune("ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥ßƒáíóúñÑªº¿⌐¬½¼¡«»ãõØøœŒÀÃÕ¨´†¶©®™ĳĲ" +
	"\u05d0\u05d1\u05d2\u05d3\u05d4\u05d5\u05d6\u05d7\u05d8\u05d9\u05db\u05dc\u05de\u05e0" +
	"\u05e1\u05e2\u05e4\u05e6\u05e7\u05e8\u05e9\u05ea\u05df\u05da\u05dd\u05e3\u05e5" +
	"§∧∞αβΓπΣσµτΦΘΩδ∮φ∈∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²³¯")

func nextAtariST(src []byte) (text string, size int) {
	if src[0] < utf8.RuneSelf {
		return string(rune(src[0])), 1
	}
	return string(atariST[src[0]-utf8.RuneSelf]), 1
}

// WordStar's control characters.
const (
	typeStyles   = "\x01\x02\x04\x0e\x13\x14\x16\x18\x19" // pitch, bold, underline and so on
	bindingSpace = 0x0f
	beginPC      = 0x1b // a character of the IBM PC lies between these two
	endPC        = 0x1c
	unusedHyphen = 0x1e // a soft hyphen that is not at the end of a line
	softHyphen   = 0x1f
)

// nextWordStar ignores the high bit, which marks the last letter of a word, and
// the spaces and line ends that the program put in.
func nextWordStar(src []byte) (text string, size int) {
	switch c := src[0] &^ 0x80; {
	case c == beginPC && len(src) >= longestCode && src[2]&^0x80 == endPC:
		return string(charmap.CodePage437.DecodeByte(src[1])), longestCode
	case c == unusedHyphen || strings.IndexByte(typeStyles, c) >= 0:
		return "", 1
	case c == softHyphen:
		return "-", 1
	case c == bindingSpace:
		return " ", 1
	default:
		return string(rune(c)), 1
	}
}
