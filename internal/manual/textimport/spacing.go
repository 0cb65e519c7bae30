package textimport

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// ragged is how many columns short of the measure a typist might end a line
// although the next word would have fitted.
const ragged = 8

// singleSpace takes the blank lines out of double-spaced paragraphs. It knows
// one by a sentence that goes on in lower case after a full line and a blank.
func singleSpace(rows []row) (kept []row) {
	s := measured(textsOf(rows))
	// spaced reports whether line i is blank, and between two that could be one paragraph's.
	spaced := func(i int) bool {
		above, below := s.at(i-1), s.at(i+1)
		if s.flowing || s.at(i).role != blank || above.role != prose || below.role != prose || below.marker != "" || !s.isLong(above) || !above.hasManyWords() {
			return false
		}
		word, _, _ := strings.Cut(below.text, " ")
		return above.width+1+utf8.RuneCountInString(word) > s.measure-ragged && below.indent <= above.indent+len(above.marker)
	}
	midSentence := func(i int) bool { return spaced(i) && !s.at(i-1).endsSentence() && s.at(i+1).begins(unicode.IsLower) }
	closed := make([]bool, len(rows))
	for i := range rows {
		below := s.at(i + 1)
		within := i >= 2 && closed[i-2] || s.at(i-2).role == blank && midSentence(i+2)
		closed[i] = midSentence(i) || within && spaced(i) && s.at(i+2).role == blank && !below.inCapitals() && (s.isLong(below) || below.endsSentence())
	}
	kept = slices.Grow(kept, len(rows))
	for i, r := range rows {
		if !closed[i] {
			kept = append(kept, r)
		}
	}
	return kept
}
