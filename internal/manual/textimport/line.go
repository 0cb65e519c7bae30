package textimport

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A role is what a line turns out to be.
type role int

const (
	blank   role = iota
	prose        // a line of a paragraph, or a later line of an item
	item         // the first line of an item in a list
	fixed        // art or a table, whose spacing matters
	rule         // a line across the page
	heading      // of a section
	subheading
	trim // the underline of a heading, or a rule that a heading makes needless
)

// A line knows what can be told without looking at its neighbours.
type line struct {
	role   role
	indent int
	text   string // after the indent
	width  int    // with the indent
	marker string // what text begins with, if that could open an item
	wraps  bool   // it ends only because the page does
	joins  bool   // its last word goes on in the next line
	hangs  bool   // it is in a paragraph that hangs from a term
	opens  bool   // it is the first of such a paragraph
}

var marker = regexp.MustCompile(`\A(?:(?:[-*+o–]|[1-9]\d?[.)]|\(?[a-z]\)|\(\d\d?\))(?: +|\z)|[•·∙■►»] *)`)

func newLine(text string) line {
	l := line{text: strings.TrimLeft(text, " "), width: utf8.RuneCountInString(text)}
	l.indent, l.marker = len(text)-len(l.text), marker.FindString(l.text)
	switch {
	case l.text == "":
		l.role = blank
	case isRule(l.text):
		l.role = rule
	case isArt(l.text[len(l.marker):]):
		l.role = fixed
	default:
		l.role = prose
	}
	return l
}

// isRule allows single spaces, since some underline word by word.
func isRule(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return strings.ContainsRune("-=_~*#─═", r) && strings.Trim(text, string(r)+" ") == "" &&
		strings.Count(text, string(r)) >= 3 && !strings.Contains(text, "  ")
}

// isArt looks for boxes, for more strokes than letters, and for a banner's
// letters made of letters.
func isArt(text string) bool {
	letters, strokes := 0, 0
	for _, r := range text {
		switch {
		case isBox(r):
			return true
		case unicode.IsLetter(r) || unicode.IsNumber(r):
			letters++
		case r != ' ':
			strokes++
		}
	}
	words := strings.Fields(text)
	banner := len(words) >= 4 && !slices.ContainsFunc(words, func(word string) bool {
		r, _ := utf8.DecodeRuneInString(word)
		return strings.Trim(word, string(r)) != ""
	})
	framed := len(text) > 1 && strings.ContainsAny(text[:1], "|*#") && text[len(text)-1] == text[0] && text[1] == ' '
	return banner || framed || strings.HasSuffix(text, "|") || strings.Contains(text, "....") && len(words) > 1 && leader.MatchString(text) ||
		strokes > letters && (strokes > 4 || letters == 0)
}

// leader matches the dots that lead the eye to a page number or a second column.
var leader = regexp.MustCompile(`\w ?\.{5,} ?\w`)

// columns returns where the line goes on after each gap, and its widest gap.
// Two spaces after a sentence are only a typist's habit.
func (l *line) columns() (starts []int, widest int) {
	column, gap, last := l.indent+utf8.RuneCountInString(l.marker), 0, ' '
	for _, r := range l.text[len(l.marker):] {
		column++
		if r == ' ' {
			gap++
			continue
		}
		if gap > 2 || gap == 2 && !strings.ContainsRune(`.?!")`, last) {
			starts, widest = append(starts, column), max(widest, gap)
		}
		gap, last = 0, r
	}
	if len(l.marker) > 5 && !l.begins(unicode.IsDigit) { // too wide for a list: "o      open the door"
		return append(starts, l.indent+len(l.marker)+1), max(widest, len(l.marker)-1)
	}
	return starts, widest
}

func (l *line) endsSentence() bool {
	r, _ := utf8.DecodeLastRuneInString(strings.TrimRight(l.text, `"')”’`))
	return strings.ContainsRune(".!?:", r)
}

func (l *line) begins(is func(rune) bool) bool {
	r, _ := utf8.DecodeRuneInString(l.text)
	return is(r)
}

func (l *line) hasManyWords() bool { return len(strings.Fields(l.text)) > 5 }

func (l *line) isText() bool { return l.role == prose || l.role == item }

func (l *line) isHeading() bool { return l.role == heading || l.role == subheading }

// inCapitals wants a real word, and not just "F1" or "A:\".
func (l *line) inCapitals() bool {
	return !strings.ContainsFunc(l.text, unicode.IsLower) && capitalWord.MatchString(l.text)
}

var capitalWord = regexp.MustCompile(`(\A| )\p{Lu}{3,}([ :!?'’,]|\.?\z)`)

// inTitleCase lets short words such as "of" be.
func (l *line) inTitleCase() bool {
	return !slices.ContainsFunc(strings.Fields(l.text), func(word string) bool {
		r, _ := utf8.DecodeRuneInString(word)
		return len(word) > 3 && unicode.IsLower(r)
	})
}

// isBox reports whether a character is a piece of a box or a shaded block.
func isBox(r rune) bool { return r >= '─' && r <= '▟' }
