package record

import (
	"errors"
	"strconv"
	"strings"
	"unicode/utf8"

	"arcade/internal/game"
)

// Parse reads a record. It accepts what editors do to text: a byte-order mark,
// any line ending, extra spaces, blank lines and # comments. Any error is an
// [*Error].
func Parse(text string) (*Record, error) {
	if len(text) > MaxBytes {
		line := strings.Count(text[:MaxBytes], "\n") + 1
		return nil, &Error{line, errors.New("a record is at most 8 MB")}
	}
	if strings.HasPrefix(text, "\xff\xfe") || strings.HasPrefix(text, "\xfe\xff") {
		return nil, &Error{1, errors.New("this file is UTF-16: save it as UTF-8")}
	}
	p := parser{record: &Record{Lines: map[string]int{}}}
	if err := p.readAll(strings.TrimPrefix(text, "\ufeff")); err != nil {
		return nil, err
	}
	if err := p.checkHeaders(); err != nil {
		return nil, &Error{max(p.line, 1), err}
	}
	return p.record, nil
}

// ParseMoves reads the lines that follow a record's headers.
func ParseMoves(text string) (*Record, error) {
	p := parser{record: new(Record), section: inMoves}
	return p.record, p.readAll(text)
}

func (p *parser) readAll(text string) error {
	for text != "" {
		var line string
		line, text = cutLine(text)
		p.line++
		if err := p.read(line); err != nil {
			return &Error{p.line, err}
		}
	}
	return nil
}

func cutLine(text string) (line, rest string) {
	for i := range len(text) {
		switch text[i] {
		case '\n':
			return text[:i], text[i+1:]
		case '\r':
			return text[:i], strings.TrimPrefix(text[i+1:], "\n")
		}
	}
	return text, ""
}

type parser struct {
	record  *Record
	line    int
	section section
}

type section int

const (
	atStart section = iota
	inHeaders
	inMoves
	pastEnd
)

var errNotRecord = errors.New(`this is not an Arcade record: it must begin with "arcade record 1"`)

func (p *parser) read(line string) error {
	line = tidy(line)
	if line == "" {
		return nil
	}
	if p.section == atStart {
		p.section = inHeaders
		return readFormat(line)
	}
	if !utf8.ValidString(line) {
		return errors.New(game.Quote(line) + " is not plain UTF-8 text: save it as UTF-8")
	}
	if strings.ContainsFunc(line, isControl) {
		return errors.New(game.Quote(line) + " is not plain UTF-8 text: remove its control characters")
	}
	if p.section == pastEnd {
		return errors.New(`nothing may follow "end"`)
	}
	// Blank lines may appear anywhere, so the moves begin at the first line that starts with a
	// time.
	first, rest, _ := strings.Cut(line, " ")
	if p.section == inHeaders && !strings.ContainsRune("0123456789-+", rune(first[0])) {
		return p.readHeader(first, rest, line)
	}
	if p.section == inHeaders {
		if err := p.checkHeaders(); err != nil {
			return err
		}
		p.section = inMoves
	}
	return p.readMove(first, game.Move(rest))
}

func isControl(r rune) bool { return r < ' ' || r >= 0x7f && r < 0xa0 }

// tidy drops a line's comment, and leaves one space between its words.
func tidy(line string) string {
	isSpace := func(r rune) bool { return r == ' ' || r == '\t' || r == '\u00a0' }
	line, _, _ = strings.Cut(line, "#")
	line = strings.TrimFunc(strings.TrimSuffix(line, "\x1a"), isSpace)
	if strings.Contains(line, "  ") || strings.ContainsAny(line, "\t\u00a0") {
		return strings.Join(strings.FieldsFunc(line, isSpace), " ")
	}
	return line
}

func readFormat(line string) error {
	number, ok := strings.CutPrefix(line, "arcade record ")
	format, err := strconv.Atoi(number)
	switch {
	case strings.Contains(line, "\x00"):
		return errors.New(errNotRecord.Error() + "; if it does, save it as UTF-8")
	case !ok || err != nil || format < 1:
		return errNotRecord
	case format > Format:
		return Newer("record format", format)
	}
	return nil
}

func (p *parser) readHeader(name, value, line string) error {
	r := p.record
	if line == steppedHeader {
		r.Stepped = true
		return nil
	}
	if aid := game.Aid(value); name == aidHeader && (aid == game.Hinted || aid == game.Untimed) {
		r.Aid = aid
		return nil
	}
	switch name {
	case "option":
		return p.readOption(value)
	case "game":
		r.Game = value
	case "by":
		r.By = value
	case "rules":
		n, err := strconv.Atoi(value)
		if err != nil || n < 1 {
			return errors.New("rules must be a number from 1, not " + game.Quote(value))
		}
		r.Rules = n
	case "seed":
		n, err := strconv.ParseUint(value, 10, 32)
		if err != nil {
			return errors.New("seed must be 0 to 4294967295, not " + game.Quote(value))
		}
		r.Seed = uint32(n)
	default:
		r.Unknown = append(r.Unknown, line)
		return nil
	}
	if value == "" {
		return errors.New(name + " needs a value")
	}
	return p.once(name)
}

func (p *parser) readOption(text string) error {
	name, value, ok := strings.Cut(text, " ")
	if !ok {
		return errors.New(`an option is "option NAME VALUE"`)
	}
	p.record.Options = append(p.record.Options, Option{name, value, p.line})
	return p.once("option " + name)
}

func (p *parser) once(header string) error {
	if line, ok := p.record.Lines[header]; ok {
		return errors.New(game.Quote(header) + " was already given on line " + strconv.Itoa(line))
	}
	p.record.Lines[header] = p.line
	return nil
}

func (p *parser) checkHeaders() error {
	if p.section == atStart {
		return errNotRecord
	}
	for _, name := range [...]string{"game", "rules", "seed"} {
		if p.record.Lines[name] == 0 {
			return errors.New(`the header "` + name + `" is missing`)
		}
	}
	return nil
}

func (p *parser) readMove(stamp string, move game.Move) error {
	r := p.record
	n, err := strconv.ParseUint(stamp, 10, 62)
	time := game.Millis(n)
	switch {
	case errors.Is(err, strconv.ErrRange) || time > MaxTime:
		return errors.New("a record holds at most 24 hours of play")
	case err != nil:
		return errors.New("a move begins with its time in milliseconds, not " + game.Quote(stamp))
	case time < r.End:
		return errors.New("time goes back, from " + strconv.Itoa(int(r.End)) + " to " + strconv.Itoa(int(time)))
	case move == "":
		return errors.New("a move must follow the time")
	}
	r.End = time
	if move == end {
		p.section = pastEnd
	} else {
		r.Entries = append(r.Entries, Entry{time, move, p.line})
	}
	return nil
}
