package cli

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"

	"arcade/internal/charset"
)

// maxInput is many times a list of every board.
const maxInput = 8 << 20

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// A lineReader gives the lines of a text, whether they end in LF, CRLF or CR.
type lineReader struct {
	read    func() ([]byte, error) // gives some whole lines, or io.EOF with the last
	size    int                    // of all that was read
	pending string
	number  int // of the last line given
	ended   bool
}

// newLineReader reads a file whole, since its mark says how all of it is
// encoded. Otherwise it waits for no more than a person has typed.
func newLineReader(r io.Reader, whole bool) *lineReader {
	in := bufio.NewReader(io.LimitReader(r, maxInput+1))
	if whole {
		return &lineReader{read: func() ([]byte, error) { return in.ReadBytes(ctrlZ) }}
	}
	return &lineReader{read: func() ([]byte, error) { return in.ReadBytes('\n') }}
}

// ctrlZ ends a text from DOS. What follows it need not be text.
const ctrlZ = 0x1a

// next returns the next line that is not blank, or io.EOF.
func (l *lineReader) next() (line string, err error) {
	for line == "" {
		if l.pending == "" {
			if err := l.fill(); err != nil {
				return "", err
			}
			continue
		}
		line, l.pending, _ = strings.Cut(l.pending, "\n")
		line = strings.TrimSpace(strings.TrimPrefix(line, "\ufeff")) // joined files have a mark each
		l.number++
	}
	return line, nil
}

func (l *lineReader) fill() error {
	if l.ended {
		return io.EOF
	}
	data, err := l.read()
	if err != nil && err != io.EOF {
		return err
	}
	l.size += len(data)
	if l.size > maxInput {
		return errors.New("the input is over 8 MB, the limit for a list of boards")
	}
	data, _, cut := bytes.Cut(data, []byte{ctrlZ})
	l.ended = cut || err == io.EOF
	text, err := charset.Text(data)
	if bad, ok := errors.AsType[*charset.LineError](err); ok {
		bad.Line += l.number // typed input is decoded a line at a time
	}
	l.pending = lineEnds.Replace(text)
	return err
}
