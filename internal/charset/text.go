// Package charset turns files as people save them into UTF-8.
package charset

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the size limit for a page or an imported text.
const MaxBytes = 8 << 20

// ErrNotText is the error of [Text].
var ErrNotText = errors.New("this is not UTF-8 text: save it as UTF-8")

// Text returns UTF-8, or UTF-16 that has its byte-order mark, as UTF-8 with no
// mark. Line endings stay as they are.
func Text(data []byte) (string, error) {
	text := Decode(data)
	damaged := !utf8.Valid(data) && strings.ContainsRune(text, utf8.RuneError)
	if damaged || strings.Contains(text, "\x00") {
		return "", ErrNotText
	}
	return text, nil
}

// Decode is [Text] without the check, for a parser that makes its own. That of
// records names the line, and lets a comment hold any bytes.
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
