package textimport

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"arcade/internal/charset"
)

const (
	tabStop = 8
	// widestPaper is the columns of a line printer. Nothing was laid out wider.
	widestPaper = 132
	// longestPaper is the lines of its page. No more blank ones in a row are kept.
	longestPaper = 66
	// sector is the unit of a CP/M file. What follows Ctrl-Z in the last one is stale memory.
	sector = 128
)

// A cleaner does what the screen or printer did, and keeps count of what that loses.
type cleaner struct {
	glyphs bool // the machine drew control characters as symbols
	Options
	drops map[string]*Drop
}

// A row is a line of the printed text.
type row struct {
	text      string
	number    int // of its line in the file
	opensPage bool
	emptied   bool // it was a header, a footer or a page number
}

func textsOf(rows []row) []string {
	texts := make([]string, len(rows))
	for i, r := range rows {
		texts[i] = r.text
	}
	return texts
}

func (c *cleaner) drop(line int, what string) {
	if !c.Lines.has(line) {
		return
	}
	if c.drops == nil {
		c.drops = map[string]*Drop{}
	}
	if c.drops[what] == nil {
		c.drops[what] = &Drop{What: what, Line: line}
	}
	c.drops[what].Count++
}

func (c *cleaner) report() (drops []Drop) {
	for _, d := range c.drops {
		drops = append(drops, *d)
	}
	slices.SortFunc(drops, func(a, b Drop) int { return cmp.Or(a.Line-b.Line, strings.Compare(a.What, b.What)) })
	return drops
}

// clean returns lines that hold only printable characters and spaces.
func (c *cleaner) clean(text string) (rows []row, err error) {
	text = c.endLines(strings.TrimPrefix(text, "\ufeff"))
	text = c.cutAtEnd(text)
	whole := utf8.RuneCountInString(text)
	text = c.cutBinary(text)
	if lost := whole - utf8.RuneCountInString(text); lost > whole*9/10 || lost > whole/4 && !mostlyWords(text) {
		return nil, ErrBinary
	}
	size, blanks := 0, 0
	for i, line := range strings.Split(text, "\n") {
		if c.Encoding == charset.WordStar && !c.Verbatim && dotCommand.MatchString(line) {
			c.drop(i+1, fmt.Sprintf("the WordStar command %.80q", line))
			if strings.EqualFold(strings.TrimSpace(line), ".pa") {
				rows = append(rows, row{number: i + 1, opensPage: true})
			}
			continue
		}
		for j, part := range strings.Split(line, "\f") {
			if j > 0 {
				c.drop(i+1, "a form feed")
			}
			if j > 0 && !c.Verbatim {
				rows = append(rows, row{number: i + 1, opensPage: true})
			} else if part == "" && c.Verbatim && strings.Contains(line, "\f") && (j > 0 || strings.Trim(line, "\f") != "") {
				continue // the form feed takes no line of its own
			}
			part = norm.NFC.String(c.print(i+1, c.cutNoise(i+1, part)))
			size += len(part)
			if size > charset.MaxBytes {
				return nil, errTooLong
			}
			blanks++
			if part != "" {
				blanks = 0
			}
			if blanks <= longestPaper || c.Verbatim {
				rows = append(rows, row{text: part, number: i + 1})
			}
		}
	}
	if size == 0 {
		return nil, ErrEmpty
	}
	return rows, nil
}

// dotCommand matches a line that WordStar obeyed and did not print.
var dotCommand = regexp.MustCompile(`\A\.[A-Za-z]{2}(?:[ \d]|\z)`)

// endLines ends each line with LF. A bare CR ends one too, unless other lines
// end in LF and what follows only underlines or emboldens what went before.
func (c *cleaner) endLines(text string) string {
	if !strings.Contains(text, "\n") {
		return strings.ReplaceAll(text, "\r", "\n")
	}
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		for i, pass := range strings.Split(strings.Trim(line, "\r"), "\r") {
			if i > 0 && overprints(pass, lines[len(lines)-1]) {
				c.drop(len(lines), "overstrike")
			} else {
				lines = append(lines, pass)
			}
		}
	}
	return strings.Join(lines, "\n")
}

func overprints(pass, line string) bool {
	for _, r := range pass {
		under, size := utf8.DecodeRuneInString(line)
		line = line[size:]
		if r != ' ' && (size == 0 || r != '_' && r != under) {
			return false
		}
	}
	return strings.TrimSpace(pass) != ""
}

var (
	endMark = regexp.MustCompile("(?m)^\x1a|\x1a\x1a|\x1a\\s*\\z")
	// sauce is the record of title and author that BBS artists put after the end.
	sauce = regexp.MustCompile("\x1a(SAUCE00|COMNT)")
)

// cutAtEnd cuts at the Ctrl-Z that ends the file. One that is far from the end
// only shows where two files were joined.
func (c *cleaner) cutAtEnd(text string) string {
	end := len(text)
	if found := sauce.FindStringIndex(text); found != nil && end-found[0] < 256*sector {
		end = found[0]
	}
	for _, mark := range endMark.FindAllStringIndex(text[:end], -1) {
		if end-mark[0] <= 3*sector && utf8.RuneCountInString(text[mark[0]:end]) <= sector {
			end = mark[0]
			break
		}
	}
	kept := strings.TrimRight(text[:end], "\x1a")
	if line, rest := 1+strings.Count(kept, "\n"), strings.Trim(text[end:], "\x1a\x00\n "); rest != "" {
		c.drop(line, "Ctrl-Z, which ends the file, and after it "+excerpt(rest))
	} else if len(kept) < len(text) {
		c.drop(line, "Ctrl-Z, which ends the file")
	}
	return kept
}

func excerpt(text string) string {
	return fmt.Sprintf("%d characters that begin %.24q", utf8.RuneCountInString(text), text)
}

var ansiCode = regexp.MustCompile(`\A\x1b\[([0-9;?=]*)([A-Za-z])`)

// pcGlyphs are what the IBM PC drew for the control characters.
var pcGlyphs = []rune(" ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼")

// print returns what a line leaves on the page.
func (c *cleaner) print(number int, line string) string {
	var page []rune
	column := 0
	strike := func(r rune) {
		for len(page) <= column {
			page = append(page, ' ')
		}
		if page[column] == ' ' || r != ' ' && r != '_' {
			page[column] = r
		}
		column++
	}
	for len(line) > 0 {
		r, size := utf8.DecodeRuneInString(line)
		var code []string
		if r == '\x1b' {
			code = ansiCode.FindStringSubmatch(line)
		}
		switch {
		case code != nil:
			size = len(code[0])
			column = moveCursor(column, code[2], code[1])
			c.drop(number, "an ANSI escape code")
		case r == '\t':
			column += tabStop - column%tabStop
		case r == '\b':
			column = max(column-1, 0)
			c.drop(number, "overstrike")
		case c.glyphs && r > 0 && r < ' ':
			strike(pcGlyphs[r])
		case r == utf8.RuneError:
			strike(r)
			c.drop(number, "a byte that is no character, leaving \ufffd")
		case unicode.IsControl(r) || r == '\ufeff':
			column = min(column+1, len(page)+1) // it may be all that parts two words
			c.drop(number, fmt.Sprintf("the control character %U", r))
		case unicode.IsSpace(r):
			strike(' ')
		default:
			strike(r)
		}
		line = line[size:]
	}
	return strings.TrimRight(string(page), " ")
}

// moveCursor follows an ANSI code as far as is needed to keep drawings in shape
// and words apart.
func moveCursor(column int, command, argument string) int {
	switch command {
	case "C":
		n, _ := strconv.Atoi(argument)
		return max(column+1, min(column+min(n, widestPaper), widestPaper))
	case "A", "B", "H", "f":
		return column + min(column, 1)
	}
	return column
}
