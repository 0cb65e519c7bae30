package cli

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"arcade/games/mahjongg/profile"
	"arcade/internal/game"
)

func statgenCommand() *cobra.Command {
	var display, edit, batch bool
	cmd := &cobra.Command{
		Use:   "statgen [FILE] [-d|-e|-b]",
		Short: "Show Mah Jongg statistics, or add boards to them",
		Long: "Show a Mah Jongg statistics file, or add to its lists of boards. Given no file, it asks.\n" +
			"The file is the one that \"arcade play mahjongg -fFILE\" keeps; without -f that is\n" +
			"mahjongg/profile in the folder of \"arcade play --data\".\n\n" +
			"Boards are read one a line: those won, then -1, then the others played, then -1.",
		Example: "  arcade statgen mahstats\n  printf '200\\n-1\\n100\\n101\\n-1\\n' | arcade statgen mahstats -b",
		Args: cobra.MatchAll(cobra.MaximumNArgs(1), func(_ *cobra.Command, args []string) error {
			if display && edit || display && batch || edit && batch {
				return errors.New("choose one of -d, -e and -b")
			}
			if batch && len(args) == 0 {
				return errors.New("-b needs the statistics file's name")
			}
			return nil
		}),
		RunE: func(cmd *cobra.Command, args []string) error {
			in := &statgenInput{lineReader: newLineReader(cmd.InOrStdin(), batch), prompts: cmd.ErrOrStderr(), batch: batch}
			// Ctrl-C must end a wait at a prompt, which a read of standard input would not.
			done := make(chan error, 1)
			go func() {
				file, edit, err := in.complete(args, edit || batch, display)
				if err == nil {
					err = statgen(file, edit, in, cmd.OutOrStdout())
				}
				done <- err
			}()
			select {
			case err := <-done:
				return err
			case <-cmd.Context().Done():
				return errors.New("interrupted")
			}
		},
	}
	cmd.Flags().BoolVarP(&display, "display", "d", false, "show the statistics (the default)")
	cmd.Flags().BoolVarP(&edit, "edit", "e", false, "ask for boards to add, then show the statistics")
	cmd.Flags().BoolVarP(&batch, "batch", "b", false, "read the boards from standard input, all or none")
	return cmd
}

func statgen(file statisticsFile, edit bool, in *statgenInput, out io.Writer) error {
	p, read, err := file.read(edit)
	if err != nil {
		return err
	}
	if edit {
		if err := in.addBoards(p); err != nil {
			return fmt.Errorf("%w; %s is unchanged", err, file)
		}
		swapped, err := file.Swap(game.Profile, read, p.String())
		if err != nil {
			return err
		}
		if !swapped {
			return fmt.Errorf("another program changed %s while the boards were being entered, so none was added: run statgen again", file)
		}
	}
	var text strings.Builder
	for _, table := range p.Tables() {
		fmt.Fprintf(&text, "\n%s\n", table.Title)
		for _, row := range table.Rows {
			if len(row) == 2 {
				fmt.Fprintf(&text, "  %-14s %6s\n", row[0], row[1])
			} else {
				fmt.Fprintf(&text, "  %s\n", row[0])
			}
		}
	}
	_, err = io.WriteString(out, text.String()[1:])
	return err
}

// A statgenInput is the lines that a person types, or a batch file's.
type statgenInput struct {
	*lineReader
	prompts io.Writer
	batch   bool
}

func (in *statgenInput) ask(prompt, expected string) (string, error) {
	if !in.batch {
		fmt.Fprint(in.prompts, prompt)
	}
	line, err := in.next()
	if err == io.EOF {
		err = fmt.Errorf("the input ends after line %d, without %s", in.number, expected)
	}
	return line, err
}

// complete asks for the file and the mode, if the command line has no file.
func (in *statgenInput) complete(args []string, edit, display bool) (_ statisticsFile, _ bool, err error) {
	if len(args) > 0 {
		return statisticsFile(args[0]), edit, nil
	}
	name, err := in.ask("Statistics file: ", "a file's name")
	for err == nil && !edit && !display {
		var answer string
		answer, err = in.ask("Edit or display (E/D)? ", "an E or a D")
		edit, display = game.Lower(answer) == "e", game.Lower(answer) == "d"
	}
	return statisticsFile(name), edit, err
}

func (in *statgenInput) addBoards(p *profile.Profile) error {
	if err := in.addList(p, profile.Won, "Board won", "the -1 that ends the boards won"); err != nil {
		return err
	}
	if err := in.addList(p, profile.Played, "Other board played", "the -1 that ends the boards played"); err != nil || !in.batch {
		return err
	}
	line, err := in.next()
	if err == nil {
		return fmt.Errorf("line %d: %s comes after the second -1", in.number, game.Quote(line))
	} else if err == io.EOF {
		return nil
	}
	return err
}

// addList reads up to a -1. A person may try a bad line again; a batch may not.
func (in *statgenInput) addList(p *profile.Profile, mark profile.Mark, prompt, end string) error {
	for {
		line, err := in.ask(prompt+" (-1 ends the list): ", end)
		if err != nil || line == "-1" {
			return err
		}
		board, err := strconv.ParseUint(line, 10, 16)
		if err == nil {
			p.Raise(uint16(board), mark)
			continue
		}
		fault := game.Quote(line) + " is not a board from 0 to 65535, or -1"
		if in.batch {
			return fmt.Errorf("line %d: %s", in.number, fault)
		}
		fmt.Fprintln(in.prompts, fault)
	}
}
