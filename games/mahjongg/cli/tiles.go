package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"arcade/games/mahjongg/tile"
	"arcade/games/mahjongg/tile/sheet"
	"arcade/internal/atomicfile"
)

var builtInTiles = map[string]func() *tile.Set{"standard": tile.Standard, "flags": tile.Flags, "blank": tile.Blank}

func tilesCommand() *cobra.Command {
	var name string
	cmd := &cobra.Command{
		Use:   "tiles IN OUT",
		Short: "Convert a tile set between .til and a PNG sheet",
		Long: `Convert a tile set between .til and a PNG sheet, by the files' extensions.
IN may also be standard, flags or blank, for a set that comes with the game.

A sheet is 400x200 pixels, or a whole multiple of that, with ten tiles to a row.
Its colours become the nearest of the game's sixteen.`,
		Example: "  arcade mahjongg tiles blank mine.png\n  arcade mahjongg tiles mine.png mine.til --name \"My tiles\"",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 2 {
				return fmt.Errorf("tiles takes two arguments, IN and OUT, and got %d", len(args))
			}
			for i, file := range args {
				if ext := extension(file); ext != ".til" && ext != ".png" && (i > 0 || builtInTiles[file] == nil) {
					return fmt.Errorf("%s: the name must end in .til or .png", file)
				}
			}
			if name != "" && extension(args[0]) != ".png" {
				return errors.New("--name is for a set that is made from a PNG sheet")
			}
			return nil
		},
		RunE: func(_ *cobra.Command, args []string) error {
			set, err := readTilesOrSheet(args[0], name)
			if err != nil {
				return err
			}
			file := set.Bytes()
			if extension(args[1]) == ".png" {
				file, err = sheet.Encode(set)
				if err != nil {
					return err
				}
			}
			return atomicfile.Write(args[1], file, 0o644)
		},
	}
	cmd.Flags().StringVar(&name, "name", "", "the `NAME` of a set made from a sheet (default: the picture's title)")
	return cmd
}

// extension is in lower case, since files from DOS are in capitals.
func extension(file string) string { return strings.ToLower(filepath.Ext(file)) }

func readTilesOrSheet(source, name string) (*tile.Set, error) {
	if set := builtInTiles[source]; set != nil {
		return set(), nil
	}
	limit, parse := int64(tile.MaxBytes), tile.Parse
	if extension(source) == ".png" {
		// Room for the largest sheet at eight bytes a pixel, uncompressed.
		limit = 9 * sheet.MaxSide * sheet.MaxSide
		parse = func(data []byte) (*tile.Set, error) { return sheet.Decode(data, name) }
	}
	data, err := readUpTo(source, limit)
	if err != nil {
		return nil, err
	}
	set, err := parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", source, err)
	}
	return set, nil
}

// readUpTo reads a file, and stops one byte past a limit: enough to refuse it.
func readUpTo(name string, limit int64) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit+1))
}
