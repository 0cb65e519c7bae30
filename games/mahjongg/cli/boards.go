package cli

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"runtime"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"arcade/games/mahjongg/solver"
	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
)

func dealCommand() *cobra.Command {
	var number uint64
	return &cobra.Command{
		Use:   "deal BOARD",
		Short: "Print a board's 144 tiles in the order that they are dealt",
		Long: "Print a board's 144 tiles, by their numbers in a tile set, in the order that they are dealt:\n" +
			"H5 first, then columns A to O, in each rows 1 to 9, and in each stack from the bottom up.",
		Example: "  arcade mahjongg deal 12345",
		Args: func(_ *cobra.Command, args []string) (err error) {
			if len(args) != 1 {
				return fmt.Errorf("deal takes one argument, a board's number, and got %d", len(args))
			}
			number, err = strconv.ParseUint(args[0], 10, 16)
			if err != nil {
				return fmt.Errorf("a board is a number from 0 to 65535, not %s", game.Quote(args[0]))
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprintln(cmd.OutOrStdout(), strings.Trim(fmt.Sprint(turtle.Deal(uint16(number)).Tiles[:turtle.Places]), "[]"))
			return err
		},
	}
}

func solveCommand() *cobra.Command {
	var effort int
	var boards []uint16
	cmd := &cobra.Command{
		Use:   "solve BOARD|FIRST-LAST...",
		Short: "Say whether boards can be won, and how",
		Long: "Say whether boards can be won, and how. Each gets a line, in the order asked:\n" +
			"\"N winnable\" and the 72 pairs to remove, \"N unwinnable\", or \"N undecided\" if --effort ran out.",
		Example: "  arcade mahjongg solve 1 2044\n  arcade mahjongg solve 0-65535 | grep -c unwinnable",
		Args: cobra.MatchAll(cobra.MinimumNArgs(1), func(_ *cobra.Command, args []string) (err error) {
			boards, err = parseBoards(args)
			if err == nil && effort < 1 {
				err = fmt.Errorf("--effort must be 1 or more, not %d", effort)
			}
			return err
		}),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return solveBoards(cmd.Context(), cmd.OutOrStdout(), boards, effort)
		},
	}
	cmd.Flags().IntVar(&effort, "effort", 10_000_000, "give a board up after `N` trial clearings; none needs the default")
	return cmd
}

func parseBoards(args []string) (boards []uint16, err error) {
	for _, arg := range args {
		from, to, isRange := strings.Cut(arg, "-")
		if !isRange {
			to = from
		}
		first, errFirst := strconv.ParseUint(from, 10, 16)
		last, errLast := strconv.ParseUint(to, 10, 16)
		if errFirst != nil || errLast != nil || first > last {
			return nil, fmt.Errorf("a board is a number from 0 to 65535, or a rising range such as 0-99, not %s", game.Quote(arg))
		}
		for number := first; number <= last; number++ {
			boards = append(boards, uint16(number))
		}
	}
	return boards, nil
}

// solveBoards writes each board's line in order, and works ahead on every core.
func solveBoards(ctx context.Context, w io.Writer, boards []uint16, effort int) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	// Enough boards are under way for a hard one not to leave the other cores idle.
	lines := make(chan chan string, 16*runtime.GOMAXPROCS(0))
	go func() {
		defer close(lines)
		for _, number := range boards {
			line := make(chan string, 1)
			select {
			case lines <- line:
				go func() { line <- solveBoard(number, effort) }()
			case <-ctx.Done():
				return
			}
		}
	}()
	out := bufio.NewWriter(w)
	for line := range lines {
		if _, err := out.WriteString(<-line); err != nil {
			return err
		}
	}
	if err := out.Flush(); err != nil {
		return err
	}
	return ctx.Err()
}

func solveBoard(number uint16, effort int) string {
	search := solver.New(turtle.Deal(number))
	line := fmt.Append(nil, number, " ", search.Run(effort))
	for _, pair := range search.Solution() {
		line = append(append(line, ' '), turtle.Layout.PairName(pair)...)
	}
	return string(line) + "\n"
}
