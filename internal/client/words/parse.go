package words

import (
	"errors"
	"strings"
	"unicode/utf8"

	"arcade/internal/game"
)

// MaxLine is the most bytes that a typed line may have.
const MaxLine = 1024

// Parse splits a line into words in lower case, at spaces and commas.
func Parse(line string) ([]string, error) {
	if len(line) > MaxLine {
		return nil, errors.New("a line is at most 1 kB, so that one was not read. Type one command on each line")
	}
	if !utf8.ValidString(line) || strings.ContainsFunc(line, func(r rune) bool { return isControl(r) && !separates(r) }) {
		return nil, errors.New("that line is not plain UTF-8 text. Type help for the commands")
	}
	return strings.FieldsFunc(game.Lower(line), separates), nil
}

// separates takes the byte-order mark too, with which some editors begin a script.
func separates(r rune) bool { return strings.ContainsRune(" ,\t\r\n\u00a0\ufeff", r) }

func isControl(r rune) bool { return r < ' ' || r >= 0x7f && r < 0xa0 }

// plainLines splits a text into lines that are not empty and have no control characters.
func plainLines(text string) (lines []string) {
	for _, line := range strings.Split(text, "\n") {
		line = strings.Join(strings.FieldsFunc(line, func(r rune) bool { return r == ' ' || isControl(r) }), " ")
		if line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// sentence ends a phrase with a full stop, so that a voice pauses after it.
func sentence(phrase string) string {
	if phrase == "" || strings.ContainsAny(phrase[len(phrase)-1:], ".?!:") {
		return phrase
	}
	return phrase + "."
}
