package game

import (
	"errors"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Either lists alternatives: "slow, normal or fast".
func Either(words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " or " + words[last]
}

// Count puts a number before the form of a noun that suits it: "1 man", "2 men".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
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

// CheckName returns an error unless name is fit to show to other players.
func CheckName(name string) error {
	unfit := func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) && !strings.ContainsRune(" -_.", r)
	}
	if strings.TrimSpace(name) == "" || utf8.RuneCountInString(name) > NameField.Max || strings.ContainsFunc(name, unfit) {
		return errors.New("a name is 1 to 16 letters, digits, spaces, dashes, underscores and dots")
	}
	return nil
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
