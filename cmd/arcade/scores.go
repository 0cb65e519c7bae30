package main

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/server/store"
)

func scoresCommand() *cobra.Command {
	var data string
	cmd := &cobra.Command{
		Use:     "scores",
		Short:   "List and remove the entries of the world tables",
		Long:    "List and remove the entries of the world tables. The server may be running.",
		Example: "  arcade scores list quix\n  arcade scores remove 17",
		Args:    cobra.NoArgs,
		RunE:    func(*cobra.Command, []string) error { return usageError{errors.New("say list or remove")} },
	}
	addDataFlag(cmd.PersistentFlags(), &data)
	cmd.AddCommand(listScoresCommand(&data), removeScoresCommand(&data))
	return cmd
}

func listScoresCommand(data *string) *cobra.Command {
	return &cobra.Command{
		Use:     "list [GAME]",
		Short:   "List the entries, with their IDs",
		Example: "  arcade scores list --data /var/lib/arcade",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			id := ""
			if len(args) > 0 {
				id = args[0]
				if game.Find(games, id) == nil {
					return usageError{match.UnknownGame(id, games)}
				}
			}
			db, err := openExisting(cmd.Context(), *data)
			if err != nil {
				return err
			}
			defer db.Close()
			scores, err := db.Scores().All(cmd.Context(), id)
			if err != nil {
				return err
			}
			return listScores(cmd.OutOrStdout(), scores)
		},
	}
}

func listScores(to io.Writer, scores []store.Score) error {
	out := tabwriter.NewWriter(to, 0, 0, 2, ' ', 0)
	fmt.Fprintln(out, "ID\tGAME\tTABLE\tPLACE\tSCORE\tTIME\tWITNESSED\tDATE\tGUEST\tNAME")
	for _, s := range scores {
		fmt.Fprintf(out, "%d\t%s\t%s\t%d\t%d\t%v\t%t\t%s\t%t\t%s\n", s.ID, s.Game, s.Table, s.Place, s.Score, game.Millis(s.Millis), s.Witnessed, s.Date, !s.Claimed, s.Name)
	}
	return out.Flush()
}

func removeScoresCommand(data *string) *cobra.Command {
	var name string
	cmd := &cobra.Command{
		Use:     "remove ID | --name NAME",
		Short:   "Remove one entry, or all of one name, for good",
		Example: "  arcade scores remove 17\n  arcade scores remove --name \"Rude Word\"",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if (len(args) == 0) == (name == "") {
				return usageError{errors.New("give either an entry's ID or --name")}
			}
			remove := func(db *store.DB) (int64, error) { return db.Scores().RemoveName(cmd.Context(), name) }
			if name == "" {
				id, err := strconv.ParseInt(args[0], 10, 64)
				if err != nil {
					return usageError{fmt.Errorf("an ID is a number, not %q; for a name, use --name", args[0])}
				}
				remove = func(db *store.DB) (int64, error) { return db.Scores().Remove(cmd.Context(), id) }
			}
			db, err := openExisting(cmd.Context(), *data)
			if err != nil {
				return err
			}
			defer db.Close()
			removed, err := remove(db)
			if err == nil && removed == 0 {
				return errors.New("no entry matches: see arcade scores list")
			} else if err == nil {
				fmt.Fprintf(cmd.OutOrStdout(), "Removed %s.\n", game.Count(int(removed), "entry", "entries"))
			}
			return err
		},
	}
	cmd.Flags().StringVar(&name, "name", "", "remove every entry under this `NAME`, in any case")
	return cmd
}
