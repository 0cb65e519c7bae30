package textimport

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	usualMeasure   = 72 // columns, for a text too short to show its own
	longestHeading = 64 // characters
	longestCountry = 16 // characters, of the line that follows a postcode
	reach          = 12 // lines, within which the items of a list are looked for
)

// A layout is a whole document, with the habits of its typist.
type layout struct {
	lines   []line
	margin  int  // the indent of ordinary prose
	measure int  // the column at which prose is wrapped
	flowing bool // it is not wrapped at all: a line is a paragraph
	tight   bool // no blank line parts the paragraphs
}

// layOut gives every line its role. Each step leaves alone what the earlier ones
// were surer of.
func layOut(texts []string) *layout {
	s := measured(texts)
	for _, step := range []func(i int){
		s.findWrap, s.findWrappedEntry, s.findRuledTable, s.findSection, s.findHanging, s.findLaterHanging, s.findColumns, s.findUnderlined, s.widenFixed, s.findEntries, s.findItem, s.findHeading, s.findDisplay,
	} {
		for i := range s.lines {
			step(i)
		}
	}
	s.joinWords()
	return s
}

// measured returns a layout that knows the typist's habits, and no more.
func measured(texts []string) *layout {
	s := &layout{lines: make([]line, len(texts))}
	for i, text := range texts {
		s.lines[i] = newLine(text)
	}
	s.measurePage()
	return s
}

// at returns a blank line for one that is off the layout.
func (s *layout) at(i int) *line {
	if i < 0 || i >= len(s.lines) {
		return &line{}
	}
	return &s.lines[i]
}

// beyondBlanks returns the nearest line that is not blank, in a direction.
func (s *layout) beyondBlanks(i, step int) *line {
	for i += step; i >= 0 && i < len(s.lines) && s.lines[i].role == blank; {
		i += step
	}
	return s.at(i)
}

func (s *layout) measurePage() {
	var widths, indents []int
	blanks := 0
	for _, l := range s.lines {
		if l.role == blank {
			blanks++
		} else if l.role == prose && strings.Count(l.text, " ") >= 5 && !strings.Contains(l.text, "    ") {
			widths, indents = append(widths, l.width), append(indents, l.indent)
		}
	}
	s.measure, s.tight = usualMeasure, blanks <= 1+len(s.lines)/50
	if len(widths) > 0 {
		slices.Sort(widths)
		slices.Sort(indents)
		s.measure, s.margin = max(widths[len(widths)*9/10], usualMeasure/2), indents[len(indents)/4]
	}
	if s.measure > widestPaper {
		s.measure, s.flowing = usualMeasure, true
	}
}

func (s *layout) isLong(l *line) bool { return l.width > s.measure*2/3 }

// isEntry reports whether a line could be in a list that has lost its markers.
func (s *layout) isEntry(l *line) bool {
	return s.tight && l.marker == "" && !l.endsSentence() && !l.inCapitals() && !strings.Contains(l.text, ". ")
}

// findWrap asks whether the next line's first word would have fitted on this one.
func (s *layout) findWrap(i int) {
	l, next := s.at(i), s.at(i+1)
	if s.flowing || l.role != prose || next.role != prose || !s.isLong(l) {
		return
	}
	measure := 0 // typists drift, so the lines nearby count most
	for j := i - 4; j <= i+4; j++ {
		if near := s.at(j); near.role == prose {
			measure = max(measure, near.width)
		}
	}
	measure = min(max(measure, s.measure*7/8), s.measure)
	word, _, _ := strings.Cut(next.text, " ")
	spare := measure - l.width - 1 - utf8.RuneCountInString(word)
	if next.begins(unicode.IsUpper) {
		// Among lines that each stand alone, one may fill the measure by chance.
		above := s.at(i - 1)
		listing := above.role == prose && s.isEntry(above) && !above.wraps && s.isEntry(l)
		l.wraps = spare < 0 && !listing || !s.tight && spare < 3 && !l.endsSentence()
	} else {
		l.wraps = spare < 0 || !l.endsSentence() && (spare < 3 || next.begins(unicode.IsLower))
	}
}

// findColumns knows a table by a wide gap, or by a narrow one that lines up with
// a neighbour's. Justified prose has such gaps by chance.
func (s *layout) findColumns(i int) {
	l := s.at(i)
	if l.role != prose || l.hangs {
		return
	}
	starts, widest := l.columns()
	if len(starts) == 0 || l.width > widestPaper || l.width == s.measure && widest <= 4 && s.isJustified(i) || len(starts) > 2 && widest <= 8 && s.isMidParagraph(i) {
		return
	}
	linesUp := func(other *line) bool {
		others, _ := other.columns()
		return slices.ContainsFunc(starts, func(start int) bool { return slices.Contains(others, start) })
	}
	if widest >= 4 || linesUp(s.at(i-1)) || linesUp(s.at(i+1)) {
		l.role = fixed
	}
}

// isJustified reports whether a line runs on, and ends where a neighbour does or
// is the last with gaps.
func (s *layout) isJustified(i int) bool {
	l := s.at(i)
	starts, _ := s.at(i + 1).columns()
	return l.wraps && (s.at(i-1).width == l.width || s.at(i+1).width == l.width || len(starts) == 0)
}

// isMidParagraph reports whether a line is as long as its neighbours, and a sentence goes through all three.
func (s *layout) isMidParagraph(i int) bool {
	above, l, below := s.at(i-1), s.at(i), s.at(i+1)
	matches := func(other *line) bool {
		return other.role == prose && other.wraps && other.indent == l.indent && max(other.width-l.width, l.width-other.width) <= 1
	}
	return l.wraps && matches(above) && matches(below) && below.begins(unicode.IsLower) && strings.Count(squeeze(l.text), " ") > 5
}

// ornament matches a title between two runs of strokes: "=== Scoring ===".
var ornament = regexp.MustCompile(`\A[-=*~#─═]{2,} +(\pL[\pL\pN ,.'’!?&/-]*[\pL\pN!?]) +[-=*~#─═]{2,}\z`)

func (s *layout) findUnderlined(i int) {
	above, l, below := s.at(i-1), s.at(i), s.at(i+1)
	length := l.width - l.indent
	if match := ornament.FindStringSubmatch(l.text); match != nil && above.role != fixed && !strings.Contains(match[1], "  ") {
		l.role, l.text = heading, match[1]
	}
	if l.role != prose || below.role != rule || length > longestHeading || above.wraps {
		return
	}
	fits := max(l.width-below.width, below.width-l.width) <= 3 && !l.begins(unicode.IsPunct) && !l.begins(unicode.IsLower) && !strings.HasSuffix(l.text, ".")
	if fits || l.begins(unicode.IsUpper) && !l.endsSentence() && length <= s.measure/2 && (above.role == blank || above.role == rule) {
		l.role, below.role = heading, trim
		if above.role == rule {
			above.role = trim
		}
	}
}

// widenFixed takes into a drawing or a table the plainer lines that belong to
// it: rules, rows with one cell, and cells that run on.
func (s *layout) widenFixed(i int) {
	if s.at(i).role != fixed {
		return
	}
	for _, step := range []int{-1, 1} {
		l := s.at(i + step)
		resumes := s.at(i+2*step).role == fixed || s.at(i+2*step).role == prose && s.at(i+3*step).role == fixed && !s.isLong(l)
		switch {
		case l.role == rule,
			l.role == prose && resumes && l.width <= widestPaper && !l.wraps,
			l.role == prose && step > 0 && l.indent >= s.margin+4 && l.indent >= s.at(i).indent:
			l.role = fixed
		}
	}
}

func (s *layout) findItem(i int) {
	above, l := s.at(i-1), s.at(i)
	mark := strings.TrimSpace(l.marker)
	if l.role != prose || mark == "" || l.text == mark && (s.at(i+1).role != prose || s.at(i+1).marker != "") {
		return
	}
	// A dash, a star or a number may fall at the start of a line by chance, so it
	// takes two to make a list.
	listed := func(from, to int) bool {
		for j := from; j <= to; j++ {
			other := strings.TrimSpace(s.at(j).marker)
			alike := other == mark || len(mark) > 1 && len(other) > 1 && other[len(other)-1] == mark[len(mark)-1]
			if j != i && alike && s.at(j).isText() && max(s.at(j).indent-l.indent, l.indent-s.at(j).indent) <= 1 {
				return true
			}
		}
		return false
	}
	midSentence := above.wraps && !above.endsSentence()
	if l.begins(beyondASCII) && mark != "–" || listed(i-reach, i) || !midSentence && (listed(i, i+reach) || len(mark) > 1) {
		l.role, above.wraps = item, false
	}
}

// section matches a title with its number: "2.1 The lantern".
var section = regexp.MustCompile(`\A[1-9]\d?((?:\.\d\d?)+)\.? +(["“]?\p{Lu}.*)`)

// findSection leaves alone a table of contents, whose titles have page numbers
// or follow one another.
func (s *layout) findSection(i int) {
	above, l, below := s.at(i-1), s.at(i), s.at(i+1)
	if l.role != prose || l.width-l.indent > longestHeading || l.wraps && below.begins(unicode.IsLower) {
		return
	}
	match := section.FindStringSubmatch(l.text)
	if match == nil || strings.ContainsAny(l.text[len(l.text)-1:], ".,;") || strings.Contains(match[2], "   ") || strings.Contains(match[2], ". .") {
		return
	}
	apart := !above.isText() || s.tight && above.endsSentence()
	// A title may be followed at once by that of its first part, but not by its sibling's.
	next := section.FindStringSubmatch(s.beyondBlanks(i, 1).text)
	previous := s.beyondBlanks(i, -1)
	listed := next != nil && len(next[1]) <= len(match[1]) && match[1] != ".0" || previous.role == prose && section.MatchString(previous.text)
	if !apart || listed || below.role == prose && (next != nil || !s.isLong(below)) {
		return
	}
	l.role, l.wraps, above.wraps = subheading, false, false
	if match[1] == ".0" {
		l.role = heading
	}
	if below.role == rule {
		below.role = trim
	}
}

// postcode matches those of the United States, Britain, Canada, Australia and
// much of Europe, in the line of an address.
var postcode = regexp.MustCompile(`\b(?:[A-Z]\.?[A-Z]\.?,? +\d{5}(?:-\d{4})?|[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}|[A-Z]\d[A-Z] ?\d[A-Z]\d|(?:NSW|VIC|QLD|TAS|ACT|[SW]A) +\d{4})\b|` +
	`, \pL[\pL ]+ \d{5}(?:-\d{4})?\z|\A(?:[A-Z]{1,2}-\d{4,5}|\d{5}|\d{4} [A-Z]{2}) +\p{Lu}\pL+\z`)

// command matches the redirections, paths and switches of a command line.
var command = regexp.MustCompile(`[<>\\=]| [-/]\w|\*\.`)

func (s *layout) findHeading(i int) {
	above, l, below := s.at(i-1), s.at(i), s.at(i+1)
	if !l.isText() || l.width-l.indent > longestHeading || l.wraps && !l.inCapitals() || command.MatchString(l.text) || s.isExample(i) {
		return
	}
	if postcode.MatchString(l.text) || above.role == prose && len(l.text) <= longestCountry && postcode.MatchString(above.text) {
		return
	}
	next := s.beyondBlanks(i, 1)
	apart := !above.isText() || s.tight && (above.endsSentence() || !above.wraps)
	words := len(strings.Fields(l.text))
	label := strings.HasSuffix(l.text, ":")
	titular := l.role == prose && l.begins(unicode.IsUpper) && words <= 5 && !strings.Contains(l.text, ": ") &&
		(!l.endsSentence() && !strings.ContainsAny(l.text[len(l.text)-1:], ",;") || label && l.inTitleCase())
	opens := next.role == item || next.role == prose && s.isLong(next)
	switch {
	case l.role == item && (!l.begins(unicode.IsDigit) || above.role != blank || below.role == item || next.role == item):
		return
	case l.inCapitals() && next.role != blank && (apart || label) && (!below.isText() || !below.inCapitals() || label):
		l.role = heading
	case !titular:
		return
	case above.role == blank && below.role == blank && !label && (opens || l.inTitleCase() && next.role != blank):
		l.role = subheading
	case opens && above.role == blank && l.inTitleCase() && (s.isLong(below) || !label):
		l.role = subheading
	case opens && s.tight && l.inTitleCase() && !above.isHeading() && !strings.HasSuffix(above.text, ":") && (apart || below.role == item && words > 2):
		l.role = subheading
	default:
		return
	}
	above.wraps = false
	if before := s.beyondBlanks(i, -1); before.role == rule {
		before.role = trim
	}
}

// findDisplay keeps the shape of short lines that are set in from the margin:
// commands, addresses and centred credits.
func (s *layout) findDisplay(i int) {
	above, l, below := s.at(i-1), s.at(i), s.at(i+1)
	inParagraph := l.hangs || s.isLong(l) && l.hasManyWords() && below.role == prose && below.wraps && below.indent >= l.indent
	if l.role == prose && l.indent >= s.margin+4 && !inParagraph && !l.wraps && l.width <= s.measure && !s.inItem(i) &&
		(above.role != prose || !above.wraps && above.indent < l.indent) {
		l.role = fixed
	}
}

func (s *layout) inItem(i int) bool {
	return s.at(i-1).role == item || s.at(i-1).role == prose && s.at(i-1).indent == s.at(i).indent
}
