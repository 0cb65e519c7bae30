package textimport

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"arcade/internal/manual"
)

// deepestList keeps a staircase of dashes from nesting without end.
const deepestList = 6

// A writer turns a layout into markdown.
type writer struct {
	*layout
	strings.Builder
	lists    []list // those that are open, the outermost first
	sections bool   // a heading has been written, under which subheadings can go
}

type list struct {
	indent int    // of its markers on the layout
	number int    // of its last item, or 0 for a bullet
	inset  string // of its last item's text in the markdown
}

func markdown(s *layout) string {
	w := &writer{layout: s}
	for i := 0; i < len(s.lines); i++ {
		l := s.at(i)
		if !l.isText() && l.role != blank && l.role != trim {
			w.lists = nil
		}
		switch l.role {
		case heading, subheading:
			w.heading(l)
		case rule:
			w.WriteString("\n---\n")
		case fixed:
			i = w.fixed(i)
		case item, prose:
			i = w.paragraph(i)
		}
	}
	return w.String()
}

func (w *writer) heading(l *line) {
	level := "##"
	if l.role == heading {
		w.sections = true
	} else if w.sections {
		level = "###"
	}
	w.WriteString("\n" + level + " " + manual.Escape(squeeze(l.text)) + "\n")
}

// fixed writes a code block from line first on, and returns its last line.
func (w *writer) fixed(first int) (last int) {
	last = first
	for i := first; i < len(w.lines) && (w.at(i).role == fixed || w.at(i).role == blank); i++ {
		if w.at(i).role == fixed {
			last = i
		}
	}
	var block strings.Builder
	for _, l := range w.lines[first : last+1] {
		block.WriteString(strings.Repeat(" ", l.indent) + l.text + "\n")
	}
	w.WriteString(codeBlock(block.String()))
	return last
}

// codeBlock fences whole lines.
func codeBlock(lines string) string {
	longest := 2
	for run := range strings.FieldsFuncSeq(lines, func(r rune) bool { return r != '`' }) {
		longest = max(longest, len(run))
	}
	fence := strings.Repeat("`", longest+1)
	return "\n" + fence + "text\n" + lines + fence + "\n"
}

// paragraph writes one, or an item, from line first on, and returns its last line.
func (w *writer) paragraph(first int) (last int) {
	opening, text := w.open(w.at(first))
	inset := ""
	if len(w.lists) > 0 {
		inset = w.lists[len(w.lists)-1].inset
	}
	w.WriteString(opening + escapeLine(text))
	for last = first; w.at(last+1).role == prose; last++ {
		l, next := w.at(last), w.at(last+1)
		hangs := w.at(first).role == item && (next.indent > w.at(first).indent || next.begins(unicode.IsLower) && !l.endsSentence())
		ends := l.endsSentence() && (strings.Contains(l.text, " ") || next.wraps) || next.wraps && next.begins(unicode.IsUpper)
		switch {
		case last == first && text == "": // a marker on a line of its own
		case l.joins:
		case next.opens:
			w.WriteString("\n")
			return last
		case hangs || next.hangs || l.wraps && (!l.endsSentence() || next.indent <= l.indent || w.at(last+2).indent >= next.indent):
			w.WriteString("\n" + inset)
		case w.at(first).role == item || ends && (w.tight || w.flowing || next.indent > l.indent):
			w.WriteString("\n")
			return last
		default:
			w.WriteString("\\\n" + inset)
		}
		w.WriteString(escapeLine(next.text))
	}
	w.WriteString("\n")
	return last
}

// open returns what begins a paragraph or an item in the markdown, and the rest
// of its first line. Markdown has no lettered lists, and numbers an item one
// higher than the last, so any other marker stays text.
func (w *writer) open(l *line) (opening, text string) {
	mark := strings.TrimSpace(l.marker)
	number, _ := strconv.Atoi(strings.TrimRight(mark, ".)"))
	depth := slices.IndexFunc(w.lists, func(open list) bool { return open.indent >= l.indent-1 })
	if depth < 0 {
		depth = min(len(w.lists), deepestList-1)
	}
	var previous *list
	if depth < len(w.lists) {
		previous = &w.lists[depth]
	}
	if l.role != item || number == 0 && strings.HasSuffix(mark, ")") || number > 0 && previous != nil && previous.number > 0 && number != previous.number+1 {
		w.lists = nil
		return "\n", l.text
	}
	if depth > 0 {
		opening = w.lists[depth-1].inset
	}
	if number > 0 {
		opening += strconv.Itoa(number) + ". "
	} else {
		opening += "- "
	}
	inset := strings.Repeat(" ", len(opening))
	// Only 1 can open a numbered list straight after a line of text.
	if fresh := previous == nil || (previous.number > 0) != (number > 0); fresh && (depth == 0 || number > 1) {
		opening = "\n" + opening
	}
	w.lists = append(w.lists[:depth], list{l.indent, number, inset})
	return opening, l.text[len(l.marker):]
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), " ") }

// opensBlock matches what is markup only at the start of a line.
var opensBlock = regexp.MustCompile(`\A(\d+)([.)](?: |\z))|\A([-+])`)

func escapeLine(text string) string {
	text = manual.Escape(squeeze(text))
	if rest, ok := strings.CutSuffix(text, `\\`); ok { // goldmark would miscount these before a hard break
		text = rest + "&#92;"
	}
	if strings.HasPrefix(text, "=") || strings.HasPrefix(text, ":") { // an underline, or the rule of a table
		return "&#" + strconv.Itoa(int(text[0])) + ";" + text[1:]
	}
	return opensBlock.ReplaceAllString(text, `$1\$2$3`)
}
