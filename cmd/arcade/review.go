package main

import (
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"arcade/internal/game"
	"arcade/internal/match"
)

func reviewCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "review FILE",
		Short: "Print the moments of a game that a player can learn from",
		Long: "Print up to three mistakes in a record, as a JSON array. Whatever the review could not decide " +
			"is said on standard error. A FILE of - is standard input.",
		Example: "  arcade review game.arcade",
		Args:    needs("a record's file or -"),
		RunE: func(cmd *cobra.Command, args []string) error {
			m, err := replayFile(args[0], cmd.InOrStdin())
			if err != nil {
				return err
			}
			review, err := match.NewReview(m)
			if err != nil {
				return err
			}
			if err := review.Finish(nil); err != nil {
				return err
			}
			type moment struct {
				Time   game.Millis `json:"ms"`
				Move   game.Move   `json:"move"`
				Text   string      `json:"text"`
				Better game.Move   `json:"better,omitempty"`
			}
			moments := []moment{}
			for _, found := range review.Findings.Moments {
				moments = append(moments, moment{found.At.Time, review.MoveOf(found), found.Text + " " + found.Answer, found.Better})
			}
			if doubt := review.Findings.Doubt; doubt != "" {
				fmt.Fprintln(cmd.ErrOrStderr(), "arcade:", doubt)
			}
			out := json.NewEncoder(cmd.OutOrStdout())
			out.SetIndent("", "  ")
			return out.Encode(moments)
		},
	}
}
