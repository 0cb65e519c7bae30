package textimport

import (
	"regexp"
	"strings"
)

// findWrappedEntry keeps in a table of contents the first line of an entry whose page number is on a later one.
func (s *layout) findWrappedEntry(i int) {
	l := s.at(i)
	if l.role != prose || !section.MatchString(l.text) && !leader.MatchString(s.at(i-1).text) {
		return
	}
	last := i + 1
	if s.at(last).role == prose && s.at(last).indent > l.indent {
		last++
	}
	if end := s.at(last); leader.MatchString(end.text) && end.indent > l.indent {
		for j := i; j <= last; j++ {
			s.at(j).role, s.at(j).wraps = fixed, false
		}
	}
}

// columnRule matches the line under a table's headings, which has a run of strokes for each column.
var columnRule = regexp.MustCompile(`\A[-=─═]{2,}(?: +[-=─═]{2,})+\z`)

// findRuledTable keeps the rows under such a line, with their cells that run on over several lines.
// A row has a cell that begins in the last column, give or take a dash before it.
func (s *layout) findRuledTable(i int) {
	l := s.at(i)
	if l.role != fixed || !s.at(i-1).isText() && s.at(i-1).role != fixed || !columnRule.MatchString(l.text) {
		return
	}
	lastColumn := l.width - len([]rune(l.text[strings.LastIndexByte(l.text, ' ')+1:]))
	isRow := func(row *line) bool {
		starts, _ := row.columns()
		for _, start := range append(starts, row.indent+1) {
			if offset := start - 1 - lastColumn; offset >= -1 && offset <= 2 {
				return true
			}
		}
		return false
	}
	for j := i + 1; j < len(s.lines) && (s.at(j).role == blank || isRow(s.at(j))); j++ {
		if s.at(j).role != blank {
			s.at(j).role, s.at(j).wraps = fixed, false
			s.at(i - 1).role = fixed
		}
	}
}
