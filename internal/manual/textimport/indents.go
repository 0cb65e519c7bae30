package textimport

import (
	"regexp"
	"strings"
	"unicode"
)

// findHanging knows paragraphs that hang from a term, as in a glossary. A block
// is a table instead, unless all of it is such paragraphs.
//
//	Lantern     It burns for ninety turns, and after
//	            that the cellar is dark.
func (s *layout) findHanging(first int) {
	if s.at(first-1).role != blank {
		return
	}
	end := first
	for s.at(end).role != blank {
		term := s.at(end)
		starts, _ := term.columns()
		if term.role != prose || len(starts) == 0 || !term.wraps || !term.hasManyWords() || s.at(end+1).indent != starts[0]-1 {
			return
		}
		for end++; s.at(end).role == prose && s.at(end).indent == starts[0]-1; end++ {
			if inner, widest := s.at(end).columns(); (len(starts) > 1 || len(inner) > 0) && (widest > 4 || !s.isJustified(end-1) && !s.isJustified(end)) {
				return
			}
		}
		if s.at(end-1) == term {
			return
		}
	}
	for i := first; i < end; i++ {
		s.at(i).hangs, s.at(i).opens = true, i == first || s.at(i).indent < s.at(i-1).indent
	}
}

// findEntries knows a list with no markers, set in under a label that ends in a
// colon. Unless the label is in capitals, blank lines must part the entries.
func (s *layout) findEntries(i int) {
	label := s.at(i)
	if label.role != prose || label.indent > s.measure/2 || !strings.HasSuffix(label.text, ":") {
		return
	}
	indent := s.beyondBlanks(i, 1).indent
	if indent <= label.indent {
		return
	}
	var entries []int
	for j := i + 1; j < len(s.lines) && (s.at(j).role == blank || s.at(j).indent >= indent); j++ {
		above, l := s.at(j-1), s.at(j)
		switch {
		case l.role == blank:
		case l.role != prose || l.marker != "" || l.hangs || strings.HasSuffix(l.text, ".") || command.MatchString(l.text) || postcode.MatchString(l.text):
			return
		case len(entries) > 0 && above.role == prose && (l.indent > indent || l.begins(unicode.IsLower)):
		case l.indent > indent || !l.begins(unicode.IsUpper) || l.inCapitals() || above.role != blank && !label.inCapitals():
			return
		default:
			entries = append(entries, j)
		}
	}
	if len(entries) > 1 {
		for _, j := range entries {
			s.at(j).role, s.at(j-1).wraps = item, false
		}
	}
}

// findLaterHanging knows a further paragraph under a term, which is set in as far as the text above it.
func (s *layout) findLaterHanging(first int) {
	if s.at(first-1).role != blank || s.at(first).role != prose {
		return
	}
	above := s.beyondBlanks(first, -1)
	if !above.hangs || !above.endsSentence() || strings.HasSuffix(above.text, ":") { // a colon leads to an example
		return
	}
	end := first
	for ; s.at(end).role != blank; end++ {
		l := s.at(end)
		if _, widest := l.columns(); l.role != prose || l.indent != above.indent || l.marker != "" || widest > 4 {
			return
		}
	}
	if !s.at(end-1).endsSentence() || s.at(first).inCapitals() {
		return
	}
	for i := first; i < end; i++ {
		s.at(i).hangs = true
	}
}

// isExample reports whether a line is set in from a sentence that leads up to it, as a command to be typed is.
func (s *layout) isExample(i int) bool {
	l := s.at(i)
	if l.role != prose || l.indent < s.margin+4 || strings.HasSuffix(l.text, ":") {
		return false
	}
	before, after := s.beyondBlanks(i, -1), s.beyondBlanks(i, 1)
	if before.role != prose || before.indent >= l.indent || before.inCapitals() {
		return false
	}
	goesOn := !before.endsSentence() && after.role == prose && after.begins(unicode.IsLower)
	return goesOn || l.inCapitals() && after.indent < l.indent && (strings.HasSuffix(before.text, ":") || leadsToCommand.MatchString(before.text))
}

var leadsToCommand = regexp.MustCompile(`(?i)\b(type|typing|enter|entering|command|example|as|say|use),?\z`)
