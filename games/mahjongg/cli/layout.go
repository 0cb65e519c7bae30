package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/unicode/norm"

	"arcade/games/mahjongg/layout"
	"arcade/internal/charset"
)

// ReadLayout reads a KMahjongg .layout or a Kyodai .lay file.
func ReadLayout(name string) (*layout.Layout, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, layout.MaxFileBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) <= layout.MaxFileBytes { // or else decoding could hide that it was cut short
		text, err := charset.Text(data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		data = []byte(norm.NFC.String(text))
	}
	l, err := layout.Read(name, data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return l, nil
}

func layoutCommand() *cobra.Command {
	var solve bool
	var seed uint16
	cmd := &cobra.Command{
		Use:   "layout FILE",
		Short: "Check a KMahjongg .layout or Kyodai .lay file, and show its plan",
		Long: "Check a KMahjongg .layout or Kyodai .lay file. Print its name, its number of tiles, a plan\n" +
			"with the level of each tile that is in sight, and the word that stands for it in a record.",
		Example: "  arcade mahjongg layout castle.layout --solve\n  arcade play mahjongg --layout castle.layout",
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 {
				return fmt.Errorf("layout takes one argument, a .layout or .lay file, and got %d", len(args))
			}
			if cmd.Flags().Changed("seed") && !solve {
				return errors.New("--seed needs --solve")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			l, err := ReadLayout(args[0])
			if err != nil {
				return err
			}
			text := fmt.Sprintf("%s\n%d tiles\n\n%s\noption layout %s\n", l.Title, l.Places(), plan(l), l.Option())
			if solve {
				_, order := l.Deal(uint32(seed))
				text += fmt.Sprintf("\nBoard %d is won by:", seed)
				for _, pair := range order {
					text += " " + l.PairName(pair)
				}
				text += "\n"
			}
			_, err = io.WriteString(cmd.OutOrStdout(), text)
			return err
		},
	}
	cmd.Flags().BoolVar(&solve, "solve", false, "deal a board, and print an order of pairs that wins it")
	cmd.Flags().Uint16Var(&seed, "seed", 1, "deal board `N`")
	return cmd
}

// plan draws a layout from above, with a line for each half row. A tile is four
// characters wide, and has its level in its upper half.
func plan(l *layout.Layout) string {
	rows := make([][]byte, l.Height)
	for y := range rows {
		rows[y] = bytes.Repeat([]byte(" "), 2*l.Width)
	}
	for _, s := range l.Sites {
		copy(rows[s.Y][2*s.X:], fmt.Sprintf("[%-2d]", s.Level+1))
		copy(rows[s.Y+1][2*s.X:], "[__]")
	}
	var text strings.Builder
	for _, row := range rows {
		fmt.Fprintf(&text, "%s\n", bytes.TrimRight(row, " "))
	}
	return text.String()
}
