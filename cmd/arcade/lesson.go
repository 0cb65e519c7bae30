package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"arcade/build/screenshot"
	"arcade/internal/game"
	"arcade/internal/lesson"
	"arcade/internal/manual"
	"arcade/internal/match"
	"arcade/internal/record"
)

// lessonTrial is what the flags of "arcade lesson" ask for.
type lessonTrial struct {
	moves, pngFile string
	auto, screens  bool
}

func lessonCommand() *cobra.Command {
	var trial lessonTrial
	cmd := &cobra.Command{
		Use:   "lesson FILE [NAME]",
		Short: "Try the lessons of a manual's page",
		Long: "Play each lesson of a markdown page by its solution, and print the verdict and all that a goal can measure. " +
			"NAME picks the lessons whose names contain it. FILE may also be one lesson's record, in a file whose name ends in .arcade.",
		Example: "  arcade lesson content/quix/lessons.md\n  arcade lesson content/quix/lessons.md box --screen --try '0 up, 900 right, 1800 down'",
		Args:    cobra.RangeArgs(1, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			figures, err := lessonsIn(args[0], strings.Join(args[1:], ""))
			for _, f := range figures {
				if fault := trial.run(cmd.OutOrStdout(), f); fault != nil {
					err = errors.Join(err, fmt.Errorf("%s: %s: %w", args[0], f.Name, fault))
				}
			}
			return err
		},
	}
	cmd.Flags().StringVar(&trial.moves, "try", "", "play these `MOVES` instead of the solution, written as in its header")
	cmd.Flags().BoolVar(&trial.auto, "auto", false, "let the autoplayer try instead, and print its moves as a solution")
	cmd.Flags().BoolVar(&trial.screens, "screen", false, "also print the first and the last screen as plain text")
	cmd.Flags().StringVar(&trial.pngFile, "png", "", "also write the first screen to `FILE` as a picture")
	cmd.MarkFlagsMutuallyExclusive("try", "auto")
	return cmd
}

// lessonsIn returns the lessons that can be read, and the faults of the others.
func lessonsIn(file, name string) (figures []*manual.Figure, faults error) {
	source, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	read := func(text []byte, linesBefore int) {
		f, err := manual.ReadFigure(string(text), games)
		if fault, ok := errors.AsType[*record.Error](err); ok {
			faults = errors.Join(faults, fmt.Errorf("%s:%d: %w", file, linesBefore+fault.Line, fault.Err))
		} else if f.Lesson != nil && strings.Contains(f.Name, name) {
			f.Name = cmp.Or(f.Name, "lesson")
			figures = append(figures, f)
		}
	}
	if strings.HasSuffix(file, ".arcade") {
		read(source, 0)
	}
	ast.Walk(goldmark.DefaultParser().Parse(text.NewReader(source)), func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if block, ok := n.(*ast.FencedCodeBlock); ok && entering && string(block.Language(source)) == "arcade" {
			read(block.Lines().Value(source), bytes.Count(source[:block.Info.Segment.Start], []byte("\n"))+1)
		}
		return ast.WalkContinue, nil
	})
	switch {
	case faults != nil || len(figures) > 0:
		return figures, faults
	case name != "":
		return nil, fmt.Errorf("%s has no lesson whose name contains %q", file, name)
	}
	return nil, fmt.Errorf(`%s has no lesson: a lesson is a figure with the header "goal"`, file)
}

func (t lessonTrial) run(w io.Writer, f *manual.Figure) error {
	moves, err := t.movesFor(f.Lesson)
	if err != nil {
		return err
	}
	if t.pngFile != "" {
		if err := writePNG(t.pngFile, screenshot.Figure(f.Match)); err != nil {
			return err
		}
	}
	attempt := f.Lesson.Begin()
	fmt.Fprintln(w, f.Name)
	t.printPosition(w, "start", attempt)
	verdict, err := attempt.Play(moves)
	if err != nil {
		return err
	}
	t.printPosition(w, "end", attempt)
	var played []string
	for _, e := range attempt.Moves() {
		played = append(played, fmt.Sprintf("%d %s", e.Time-f.Match.Now(), e.Move))
	}
	fmt.Fprintln(w, "  solution", strings.Join(played, ", "))
	if verdict.Outcome != game.Won {
		return fmt.Errorf("failed after %d ms: %s", attempt.Elapsed(), verdict.Text)
	}
	fmt.Fprintf(w, "  passed after %d ms: %s\n", attempt.Elapsed(), verdict.Text)
	if t.auto || t.moves != "" {
		return nil
	}
	return f.Lesson.Check()
}

func (t lessonTrial) movesFor(l *lesson.Lesson) (moves []record.Entry, err error) {
	if t.moves != "" {
		return lesson.ParseMoves(t.moves)
	}
	if !t.auto {
		return l.Solution, nil
	}
	attempt := l.Begin()
	began := attempt.Match.Now()
	match.NewAutoplay(attempt.Match).Run(began + l.Duration())
	for _, e := range attempt.Moves() {
		moves = append(moves, record.Entry{Time: e.Time - began, Move: e.Move})
	}
	return moves, nil
}

func (t lessonTrial) printPosition(w io.Writer, label string, attempt *lesson.Attempt) {
	if t.screens {
		fmt.Fprintln(w, screenshot.Text(attempt.Match))
	}
	var measures []string
	for _, m := range attempt.Measures() {
		measures = append(measures, fmt.Sprint(m.Name, " ", m.Value()))
	}
	fmt.Fprintf(w, "  %s: %s\n", label, strings.Join(measures, ", "))
}
