package tile

import (
	"errors"
	"strings"
)

// A stored set is this line, then its file in hexadecimal, a row of pixels to a
// line: one digit is one pixel. The Tile Maker writes the same.
const (
	storedHeader = "arcade tiles 1"
	hexDigits    = "0123456789abcdef"
)

// Encode returns the set as a text for storage.
func Encode(s *Set) string {
	text := []byte(storedHeader)
	for i, b := range s.file {
		if i%(Size/2) == 0 {
			text = append(text, '\n')
		}
		text = append(text, hexDigits[b>>4], hexDigits[b&15])
	}
	return string(text) + "\n"
}

// Decode reads what [Encode] wrote.
func Decode(text string) (*Set, error) {
	damaged := errors.New("the stored tile set is damaged")
	header, digits, _ := strings.Cut(strings.TrimPrefix(text, "\ufeff"), "\n")
	header = strings.TrimSpace(header)
	switch {
	case header == storedHeader:
	case strings.HasPrefix(header, "arcade tiles "):
		return nil, errors.New("the stored tile set is from a newer release: update Arcade to use it")
	default:
		return nil, damaged
	}

	file, high := make([]byte, 0, setBytes), -1
	for _, c := range []byte(digits) {
		switch digit := strings.IndexByte(hexDigits, c); {
		case c == '\n' || c == '\r' || c == ' ':
		case digit < 0:
			return nil, damaged
		case high < 0:
			high = digit
		default:
			file, high = append(file, byte(high<<4|digit)), -1
		}
	}
	if high >= 0 || len(file) < setBytes || len(file) > MaxBytes {
		return nil, damaged
	}
	return unpack(file), nil
}
