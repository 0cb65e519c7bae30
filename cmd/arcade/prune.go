package main

import (
	"errors"
	"fmt"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"
)

func pruneCommand() *cobra.Command {
	var data string
	var days int
	var yes bool
	cmd := &cobra.Command{
		Use:   "prune",
		Short: "Free space on a server, after saying what will go",
		Long: "Free space on a server. It lists what it will delete, and asks first. A named player's\n" +
			"games, settings and all-time entries always stay. The server may be running.\n" +
			"The database file keeps its size, and new data reuses the room.",
		Example: "  arcade prune --data /var/lib/arcade\n  arcade prune --days 30 --yes",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if days < 1 {
				return usageError{errors.New("--days must be above zero")}
			}
			db, err := openExisting(cmd.Context(), data)
			if err != nil {
				return err
			}
			defer db.Close()
			keepFrom := time.Now().UTC().AddDate(0, 0, -days)
			piles, err := db.Prunable(cmd.Context(), keepFrom)
			if err != nil {
				return err
			}
			out := cmd.OutOrStdout()
			fmt.Fprintf(out, "Daily tables from before %s count as old, and players who have not visited since then as absent.\nThis would be deleted:\n", keepFrom.Format(time.DateOnly))
			table := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
			for _, p := range piles {
				fmt.Fprintf(table, "%d\t%.1f MB\t  %s\n", p.Count, float64(p.Bytes)/(1<<20), p.What)
			}
			table.Flush()
			if !yes && !confirmDeletion(cmd.InOrStdin(), out, "Delete them?") {
				return nil
			}
			if err := db.Prune(cmd.Context(), keepFrom); err != nil {
				return err
			}
			_, err = fmt.Fprintln(out, "Deleted.")
			return err
		},
	}
	addDataFlag(cmd.Flags(), &data)
	cmd.Flags().IntVar(&days, "days", 180, "keep what was used in the last `N` days")
	cmd.Flags().BoolVar(&yes, "yes", false, "delete without asking")
	return cmd
}
