package textimport

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	hyphenated = regexp.MustCompile(`\pL-\z`)
	// wordStart is the part of a plain word that a line can end with.
	wordStart = regexp.MustCompile(`\A["'(“‘]*(\pL{2,})-\z`)
	// wordEnd is the rest of it, on the next.
	wordEnd = regexp.MustCompile(`\A(\pL{2,})(?:[^\pL-]|\z)`)
)

// compounding are words that keep their hyphen before most others.
var compounding = strings.Fields("well self non half full high low built pop pull left right one two three four five alt ctrl shift")

// conjunctions follow a hyphen that stands for a word's end: "pre- and post-war".
var conjunctions = []string{"and", "or", "und", "oder"}

// joinWords mends the words that are broken at the ends of lines.
func (s *layout) joinWords() {
	var known map[string]bool
	for i := range s.lines {
		l, next := s.at(i), s.at(i+1)
		if !l.isText() || !l.wraps || next.role != prose || !strings.HasSuffix(l.text, "-") {
			continue
		}
		lastWord := l.text[strings.LastIndexByte(l.text, ' ')+1:]
		firstWord, _, _ := strings.Cut(next.text, " ")
		inCapitals := !strings.ContainsFunc(lastWord+firstWord, unicode.IsLower) && next.begins(unicode.IsUpper)
		if !hyphenated.MatchString(lastWord) || !next.begins(unicode.IsLower) && !inCapitals {
			continue
		}
		if known == nil {
			known = s.vocabulary()
		}
		start, end := wordStart.FindStringSubmatch(strings.ToLower(lastWord)), wordEnd.FindStringSubmatch(strings.ToLower(firstWord))
		l.joins = true
		if start == nil || end == nil {
			continue
		}
		switch a, b := start[1], end[1]; {
		case slices.Contains(conjunctions, firstWord) && !known[a+b]:
			l.joins = false
		case known[a+"-"+b]:
		case known[a+b] || !areWords(a, b, known):
			l.text = strings.TrimSuffix(l.text, "-")
		}
	}
}

// areWords reports whether the parts on each side of a hyphen seem to be words.
// Two long ones are, in English: few words could be broken into such halves.
func areWords(a, b string, known map[string]bool) bool {
	const short, long = 2, 7 // letters
	least := min(len(a), len(b))
	return slices.Contains(compounding, a) || least > short && known[a] && known[b] || least >= long
}

// vocabulary returns the document's words and compounds, in lower case, without
// the parts of those that are broken.
func (s *layout) vocabulary() map[string]bool {
	known, broken := map[string]bool{}, false
	for _, l := range s.lines {
		for word := range strings.FieldsFuncSeq(strings.ToLower(l.text), func(r rune) bool { return r != '-' && !unicode.IsLetter(r) }) {
			known[word] = known[word] || !broken
			broken = false
		}
		broken = strings.HasSuffix(l.text, "-") && l.wraps
	}
	return known
}
