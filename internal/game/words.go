package game

import (
	"errors"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Either lists alternatives: "slow, normal or fast".
func Either(words []string) string { return list(words, " or ") }

// All lists things that go together: "A1, B2 and C3".
func All(words []string) string { return list(words, " and ") }

func list(words []string, beforeLast string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + beforeLast + words[last]
}

// Count puts a number before the form of a noun that suits it: "1 man", "2 men".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}

// Thousands writes a number with commas: "1,220".
func Thousands(n int) string {
	if n < 0 {
		return "-" + Thousands(-n)
	}
	text := strconv.Itoa(n)
	for at := len(text) - 3; at > 0; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}

// Points writes a score: "1 point", "1,220 points".
func Points(score int) string {
	if score == 1 {
		return "1 point"
	}
	return Thousands(score) + " points"
}

// Lower puts the ASCII letters of text in lower case. Unlike strings.ToLower
// it keeps Unicode's case tables out of the wasm.
func Lower(text string) string {
	lower := []byte(text)
	for i, c := range lower {
		if c >= 'A' && c <= 'Z' {
			lower[i] += 'a' - 'A'
		}
	}
	return string(lower)
}

// NameField asks for a player's name, which [CheckName] then judges.
var NameField = Setting{Name: "name", Label: "Name", Kind: Text, Max: 16}

// nameMarks are the punctuation of names. Keyboards differ in the apostrophe that
// they type, and the raised dots are those of Catalan, Chinese and Japanese.
const nameMarks = " -_.'’‘׳·・"

// CheckName returns an error unless name is fit to show to other players.
func CheckName(name string) error {
	fit := strings.TrimSpace(name) != "" && utf8.RuneCountInString(name) <= NameField.Max
	var previous rune
	for _, r := range name {
		fit = fit && (unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) || strings.ContainsRune(nameMarks, r) || shapes(r, previous))
		previous = r
	}
	if !fit {
		return errors.New("a name is 1 to 16 letters, digits, spaces, apostrophes, dashes, underscores and dots")
	}
	return nil
}

// shapes reports whether r is a zero-width joiner or non-joiner after a letter of a
// script that is spelt with them. Those scripts lie from Arabic to Sinhala in Unicode.
func shapes(r, previous rune) bool {
	return (r == '\u200c' || r == '\u200d') && previous >= 0x0600 && previous <= 0x0dff
}

// Sentence gives an error a capital and a full stop.
func Sentence(err error) string {
	text := []byte(err.Error())
	if text[0] >= 'a' && text[0] <= 'z' {
		text[0] -= 'a' - 'A'
	}
	if text[len(text)-1] != '.' {
		text = append(text, '.')
	}
	return string(text)
}
