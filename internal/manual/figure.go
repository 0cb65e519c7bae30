package manual

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"arcade/internal/game"
	"arcade/internal/lesson"
	"arcade/internal/match"
	"arcade/internal/record"
)

// A Figure is a position, drawn by the game's own engine. It is written as a
// fenced block of the language "arcade" that holds a record with two more
// headers, caption and alt.
type Figure struct {
	ast.BaseBlock
	Match        *match.Match
	Caption, Alt string

	// Lesson is set if the record has a goal. The caption is then the lesson's title.
	Lesson *lesson.Lesson
	// Name is what a passed lesson is remembered by.
	Name string
}

// Kind implements [ast.Node].
func (*Figure) Kind() ast.NodeKind { return KindFigure }

// Dump implements [ast.Node].
func (f *Figure) Dump(source []byte, level int) { ast.DumpHelper(f, source, level, nil, nil) }

// Anchor returns the fragment of a lesson's address.
func (f *Figure) Anchor() string { return "lesson-" + f.Name }

// ReadFigure reads a figure's text, but does not check a lesson's solution. Any error is a [*record.Error].
func ReadFigure(text string, games []*game.Game) (*Figure, error) {
	r, err := record.Parse(text)
	if err != nil {
		return nil, err
	}
	f := &Figure{}
	r.Unknown = slices.DeleteFunc(r.Unknown, func(header string) bool {
		switch name, value, _ := strings.Cut(header, " "); name {
		case "caption":
			f.Caption = value
		case "alt":
			f.Alt = value
		case "name":
			f.Name = value
		default:
			return false
		}
		return true
	})
	f.Name = Slug(cmp.Or(f.Name, f.Caption))
	f.Match, err = match.ReplayRecord(r, games...)
	if err != nil {
		return nil, err
	}
	f.Lesson, err = lesson.Read(f.Match)
	if err == nil && f.Lesson == nil && f.Match.Header("solution") != "" {
		err = &lesson.Error{Header: "solution", Err: errors.New(`a lesson needs the header "goal"`)}
	}
	return f, atHeader(err, text)
}

// atHeader gives a lesson's error the line of its header.
func atHeader(err error, text string) error {
	fault, ok := errors.AsType[*lesson.Error](err)
	if !ok {
		return err
	}
	line := slices.IndexFunc(strings.Split(text, "\n"), func(line string) bool {
		line, _, _ = strings.Cut(line, "#")
		return strings.HasPrefix(strings.Join(strings.Fields(line), " ")+" ", fault.Header+" ")
	})
	return &record.Error{Line: line + 1, Err: fault.Err}
}

func (d *Document) figure(block *ast.FencedCodeBlock) (*Figure, error) {
	text := string(block.Lines().Value(d.Source))
	f, err := ReadFigure(text, d.library.Games)
	if err == nil && f.Lesson != nil {
		err = atHeader(f.Lesson.Check(), text)
	}
	if fault, ok := errors.AsType[*record.Error](err); ok {
		return nil, d.library.Folder.Errorf(d.Path, d.Line(block)+fault.Line, "%w", fault.Err)
	} else if err != nil {
		return nil, d.Errorf(block, "%w", err)
	}
	if f.Caption == "" || f.Alt == "" {
		return nil, d.Errorf(block, `a figure needs the headers "caption" and "alt"`)
	}
	if f.Lesson != nil {
		if slices.ContainsFunc(d.lessons, func(other *Figure) bool { return other.Name == f.Name }) {
			return nil, d.Errorf(block, `another lesson is named %q: give this one another caption, or a header "name"`, f.Name)
		}
		d.lessons = append(d.lessons, f)
	}
	return f, nil
}
