// Package charset turns files as people save them into UTF-8. It never guesses:
// a file is UTF-8 unless its byte-order mark or the user names another encoding.
package charset

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the size limit for a page or an imported text.
const MaxBytes = 8 << 20

// ErrNotText is what a [LineError] says of its line.
var ErrNotText = errors.New("this is not UTF-8 text: save it as UTF-8")

// A LineError names the first line of a file that is not text.
type LineError struct {
	Line  int    // counted from 1
	Bytes string // of that line, without its ending
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, ErrNotText) }

func (e *LineError) Unwrap() error { return ErrNotText }

// Text returns UTF-8, or UTF-16 that has its byte-order mark, as UTF-8 with no
// mark. Line endings stay as they are. Any error is a [*LineError].
func Text(data []byte) (string, error) {
	text := Decode(data)
	// The decoder of UTF-16 leaves U+FFFD for what it cannot read. In UTF-8 that is a character like any other.
	wasUTF16 := !utf8.Valid(data) && utf8.ValidString(text)
	isBad := func(part string) bool {
		// UTF-16 with no mark can be valid UTF-8, but it is full of zeros.
		return !utf8.ValidString(part) || strings.Contains(part, "\x00") || wasUTF16 && strings.Contains(part, "\ufffd")
	}
	if !isBad(text) {
		return text, nil
	}
	lines := strings.Split(lineEnds.Replace(text), "\n")
	bad := slices.IndexFunc(lines, isBad)
	return "", &LineError{bad + 1, lines[bad]}
}

// Decode is [Text] without the check, for a reader that can use the good lines of a bad file.
func Decode(data []byte) string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // it replaces what it cannot read
	return string(text)
}

// ReadAll reads a file, or refuses one over [MaxBytes].
func ReadAll(file io.Reader) ([]byte, error) {
	var data bytes.Buffer
	if file, ok := file.(fs.File); ok {
		if info, err := file.Stat(); err == nil {
			data.Grow(int(min(info.Size(), MaxBytes)) + bytes.MinRead)
		}
	}
	if _, err := data.ReadFrom(io.LimitReader(file, MaxBytes+1)); err != nil {
		return nil, err
	}
	if data.Len() > MaxBytes {
		return nil, fmt.Errorf("the file is over the limit of %d MB", MaxBytes>>20)
	}
	return data.Bytes(), nil
}
