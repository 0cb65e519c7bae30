package main

import (
	"errors"
	"io"
	"time"

	"github.com/spf13/cobra"

	"arcade/internal/client/launch"
	"arcade/internal/game"
	"arcade/internal/record"
)

func demoCommand() *cobra.Command {
	var (
		flags launch.Flags
		limit time.Duration
	)
	cmd := &cobra.Command{
		Use:     "demo GAME",
		Short:   "Print the record of a game that the autoplayer plays",
		Example: "  arcade demo quix --seed 7 --set speed=slow --limit 2m > demo.arcade",
		Args:    needs("a game"),
		RunE: func(cmd *cobra.Command, args []string) error {
			until := game.Millis(limit.Milliseconds())
			if until <= 0 || until > record.MaxTime {
				return usageError{errors.New("--limit must be from 1ms to 24h")}
			}
			m, err := flags.Match(args[0], games)
			if err != nil {
				return usageError{err}
			}
			m.Autoplay(until)
			_, err = io.WriteString(cmd.OutOrStdout(), m.Record())
			return err
		},
	}
	flags.Register(cmd.Flags())
	cmd.Flags().DurationVar(&limit, "limit", time.Hour, "stop after this much play time")
	return cmd
}
