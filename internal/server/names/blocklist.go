package names

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mtibben/confusables"
)

// blocks reports whether the words of a line of the operator's list are in the
// words of a name. A line of one word must lie inside one word of the name, or
// be spelt by whole words, so that "porn" does not block "Pop Ornstein".
func blocks(line, name []string) bool {
	blocked := strings.Join(line, "")
	contains := func(text string) bool { return spells(text, blocked, false) }
	switch len(line) {
	case 0:
		return false
	case 1:
		is := func(text string) bool { return spells(text, blocked, true) }
		return slices.ContainsFunc(name, contains) || slices.ContainsFunc(runsOf(name), is)
	}
	return contains(strings.Join(name, ""))
}

// spells reports whether the whole of a text, or else any part, can be read as a blocked word.
//
// It does not compare [Keys], because a disguise goes one way only: rn can pass
// for m and I for l, but Pomona does not hide "porn", nor Kilian "kill".
func spells(text, blocked string, whole bool) bool {
	want := []rune(strings.ToLower(blocked))
	inCapitals := !strings.ContainsFunc(text, func(r rune) bool { return r != 'l' && unicode.IsLower(r) })
	passesFor := func(r, letter rune) bool {
		letter = shape(letter)
		switch seen := shape(r); {
		case shape(unicode.ToLower(r)) == letter, seen == letter:
			return true
		case r == '1':
			return letter == 'i'
		default:
			return inCapitals && seen == 'l' && letter == 'i'
		}
	}
	for _, reading := range []string{text, strings.ReplaceAll(text, "rn", "m")} {
		have := []rune(reading)
		if whole && len(have) != len(want) {
			continue
		}
		for at := 0; at+len(want) <= len(have); at++ {
			if slices.EqualFunc(have[at:at+len(want)], want, passesFor) {
				return true
			}
		}
	}
	return false
}

// shape returns, in lower case, the one letter that a character looks like by UTS 39.
func shape(r rune) rune {
	skeleton := strings.Replace(confusables.Skeleton(string(r)), "rn", "m", 1)
	if like, size := utf8.DecodeRuneInString(skeleton); size == len(skeleton) {
		r = like
	}
	return unicode.ToLower(r)
}
