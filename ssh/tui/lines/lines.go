// Package lines turns a visitor's bytes into lines, and writes answers that are only ever added.
//
// An SSH client's terminal is raw, so the server has to echo and edit. Line editors such as
// x/term's move the cursor and redraw, which a dumb terminal cannot do and a screen reader reads
// out again. This one does what a terminal driver does, and needs only the backspace character.
package lines

import (
	"io"
	"strings"
	"unicode/utf8"
)

const (
	prompt = "> "

	ctrlC     = 0x03
	ctrlD     = 0x04
	backspace = 0x08
	ctrlU     = 0x15
	ctrlW     = 0x17
	escape    = 0x1b
	rubOut    = 0x7f
)

// An Editor collects one line at a time.
type Editor struct {
	Out io.Writer
	// Raw says that the input is keys from a raw terminal. Otherwise it is finished lines.
	Raw bool
	// Limit is the most bytes in a line. A longer line is returned cut short, but still over the limit.
	Limit int

	line     []byte
	overflow bool // bytes past the limit have been dropped
	afterCR  bool
	sequence int // the bytes so far of a key's escape sequence
	prompted bool
	output   []byte
}

// Take takes one byte, and returns the line if that byte ends it. The error is [io.EOF] for
// Ctrl+C, and for Ctrl+D on an empty line.
func (e *Editor) Take(b byte) (line string, ended bool, err error) {
	afterCR := e.afterCR
	e.afterCR = b == '\r'
	switch {
	case b == '\n' && afterCR:
	case b == '\n' || b == '\r':
		e.endPrompt()
		return e.Rest(), true, nil
	case !e.Raw:
		e.add(b)
	case b == ctrlC || b == ctrlD && len(e.line) == 0:
		e.endPrompt()
		return "", false, io.EOF
	default:
		e.edit(b)
	}
	return "", false, nil
}

// Rest returns what has been typed since the last line ended, and forgets it.
func (e *Editor) Rest() string {
	line := string(e.line)
	e.line, e.overflow, e.sequence = e.line[:0], false, 0
	return line
}

func (e *Editor) add(b byte) {
	e.overflow = len(e.line) > e.Limit
	if e.overflow {
		return
	}
	e.line = append(e.line, b)
	if e.Raw {
		e.output = append(e.output, b)
	}
}

func (e *Editor) edit(b byte) {
	switch {
	case b == escape:
		e.sequence = 1
	case e.sequence == 1 && (b == '[' || b == 'O'), e.sequence > 1 && b >= ' ' && b < '@':
		e.sequence++
	case e.sequence > 1: // the last byte of an arrow or a function key
		e.sequence = 0
	case b == ctrlU:
		e.eraseTo(0)
	case e.overflow: // what the player would erase has not been kept
	case b == backspace || b == rubOut:
		_, size := utf8.DecodeLastRune(e.line)
		e.eraseTo(len(e.line) - size)
	case b == ctrlW:
		e.eraseTo(strings.LastIndex(strings.TrimRight(string(e.line), " "), " ") + 1)
	case b == '\t':
		e.add(' ')
	case b >= ' ':
		e.sequence = 0
		e.add(b)
	}
}

func (e *Editor) eraseTo(length int) {
	e.output = append(e.output, strings.Repeat("\b \b", utf8.RuneCount(e.line[length:]))...)
	e.line, e.overflow = e.line[:length], false
}

func (e *Editor) endPrompt() {
	if e.prompted {
		e.output = append(e.output, "\r\n"...)
		e.prompted = false
	}
}

// Print adds lines below whatever is on the screen.
func (e *Editor) Print(lines ...string) {
	for _, line := range lines {
		e.endPrompt()
		e.output = append(e.output, line...)
		if e.Raw {
			e.output = append(e.output, '\r')
		}
		e.output = append(e.output, '\n')
	}
}

// Prompt asks a terminal for a line, and shows again what has been typed of it.
func (e *Editor) Prompt() {
	if e.Raw && !e.prompted {
		e.output = append(append(e.output, prompt...), e.line...)
		e.prompted = true
	}
}

// Flush writes all that has been echoed and printed.
func (e *Editor) Flush() error {
	if len(e.output) == 0 {
		return nil
	}
	_, err := e.Out.Write(e.output)
	e.output = e.output[:0]
	return err
}

// Close ends the line that the prompt is on, and flushes.
func (e *Editor) Close() error {
	e.endPrompt()
	return e.Flush()
}
