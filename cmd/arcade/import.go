package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"arcade/internal/atomicfile"
	"arcade/internal/charset"
	"arcade/internal/game"
	"arcade/internal/manual"
	"arcade/internal/manual/textimport"
	"arcade/internal/match"
)

// mostDrops keeps the report on a badly damaged file to a screenful.
const mostDrops = 40

// An importer is `arcade import` with its flags read.
type importer struct {
	game    *game.Game // or nil
	options textimport.Options
	title   string
	out     string
	force   bool
}

func importCommand() *cobra.Command {
	var (
		im                          importer
		gameID, encodingName, lines string
	)
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Turn a period text file into a markdown page",
		Long: "Turn a period text file into a markdown page, word for word. Art and tables keep\n" +
			"their spacing, and whatever is dropped is reported. A page in content/GAME/ is\n" +
			"shown beside that game's manual. A FILE of - is standard input.",
		Example: "  arcade import QUIX.DOC --encoding cp437 --game quix --out content/quix/original.md",
		Args:    needs("a text file or -"),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			im.game = game.Find(games, game.Lower(gameID))
			if im.game == nil && gameID != "" {
				return usageError{match.UnknownGame(gameID, games)}
			}
			if encodingName != "" {
				im.options.Encoding, err = charset.Named(encodingName)
				if err != nil {
					return usageError{err}
				}
			}
			if cmd.Flags().Changed("lines") {
				im.options.Lines, err = textimport.ParseRange(lines)
				if err != nil {
					return usageError{err}
				}
			}
			return im.run(args[0], cmd.InOrStdin(), cmd.OutOrStdout(), cmd.ErrOrStderr())
		},
	}
	cmd.Flags().StringVar(&gameID, "game", "", "title the page as a document of `GAME`")
	cmd.Flags().StringVar(&encodingName, "encoding", "", "read the file in the encoding of this `NAME`, such as cp437, windows-1252, atarist or wordstar, instead of UTF-8")
	cmd.Flags().StringVar(&im.title, "title", "", "give the page this `TITLE`")
	cmd.Flags().StringVar(&lines, "lines", "", "import only the lines `A-B` of the file; either end may be left out")
	cmd.Flags().BoolVar(&im.options.Verbatim, "verbatim", false, "keep every line as it is, in one code block")
	cmd.Flags().StringVar(&im.out, "out", "", "write the page to `FILE`, instead of standard output")
	cmd.Flags().BoolVar(&im.force, "force", false, "replace the file that --out names, if there is one")
	return cmd
}

func (im importer) run(name string, source io.Reader, stdout, stderr io.Writer) error {
	document := filepath.Base(name)
	if name == "-" {
		name, document = "standard input", "text"
	} else {
		file, err := os.Open(name)
		if err != nil {
			return err
		}
		defer file.Close()
		if im.isOut(file) {
			return fmt.Errorf("%s is the original: name another file with --out", im.out)
		}
		source = file
	}
	text, page, err := im.convert(source, document)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if err := im.write(page, stdout); err != nil {
		return err
	}
	im.report(stderr, name, text)
	return nil
}

func (im importer) isOut(file *os.File) bool {
	a, errA := file.Stat()
	b, errB := os.Stat(im.out)
	return errA == nil && errB == nil && os.SameFile(a, b)
}

func (im importer) convert(source io.Reader, document string) (*textimport.Text, []byte, error) {
	data, err := charset.ReadAll(source)
	if err != nil {
		return nil, nil, err
	}
	text, err := textimport.Read(data, im.options)
	if err != nil {
		return nil, nil, err
	}
	title := "The original " + document
	description := title + ", word for word."
	if im.game != nil {
		title = im.game.Title + ": the original " + document
	}
	page, err := text.Page(cmp.Or(strings.TrimSpace(im.title), title), description)
	return text, page, err
}

func (im importer) write(page []byte, stdout io.Writer) error {
	if im.out == "" || im.out == "-" {
		_, err := stdout.Write(page)
		return err
	}
	switch info, err := os.Lstat(im.out); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s is not a plain file: name one with --out, such as content/GAME/original.md", im.out)
	case !im.force:
		return fmt.Errorf("%s exists: add --force to replace it", im.out)
	}
	return atomicfile.Write(im.out, page, 0o644)
}

func (im importer) report(w io.Writer, name string, text *textimport.Text) {
	for _, drop := range text.Dropped[:min(len(text.Dropped), mostDrops)] {
		fmt.Fprintf(w, "%s:%d: %v\n", name, drop.Line, drop)
	}
	if more := len(text.Dropped) - mostDrops; more > 0 {
		fmt.Fprintf(w, "%s:%d: dropped %d more things, from here on\n", name, text.Dropped[mostDrops].Line, more)
	}
	if im.out == "" || im.out == "-" {
		return
	}
	fmt.Fprintf(w, "Wrote %s.\n", im.out)
	place, _ := filepath.Abs(im.out)
	if !manual.IsMarkdown(im.out) {
		fmt.Fprintln(w, "The build only takes it for a page if its name ends in .md.")
	} else if im.game != nil && !slices.Contains(strings.Split(filepath.ToSlash(place), "/"), im.game.ID) {
		fmt.Fprintf(w, "To be shown beside the manual of %s, it has to be in %s/%s/.\n", im.game.Title, contentDir, im.game.ID)
	}
}
