package main

import (
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"arcade/internal/game"
	"arcade/internal/server/operator"
)

// forRunningServer completes a command that is carried out by the server on a data folder.
func forRunningServer(cmd *cobra.Command, run func(server operator.Client, args []string) error) *cobra.Command {
	var server operator.Client
	addDataFlag(cmd.Flags(), &server.Data)
	cmd.RunE = func(_ *cobra.Command, args []string) error { return run(server, args) }
	return cmd
}

func whoCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "who",
		Short: "List who is connected to a running server",
		Long: "List the terminals that are connected to a running server, and the browsers that are racing\n" +
			"or watching. Somebody who plays alone in a browser has no connection, and is not listed.",
		Example: "  arcade who --data /var/lib/arcade",
		Args:    cobra.NoArgs,
	}
	return forRunningServer(cmd, func(server operator.Client, _ []string) error {
		visits, err := server.Who(cmd.Context())
		if err != nil {
			return err
		}
		out := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
		fmt.Fprintln(out, "VISIT\tVIA\tFROM\tFOR\tPLAYER\tCOMMAND")
		for _, v := range visits {
			fmt.Fprintf(out, "%d\t%s\t%s\t%v\t%s\t%q\n", v.ID, v.Via, v.From, time.Since(v.Since).Round(time.Second), v.Player, v.Doing)
		}
		return out.Flush()
	})
}

func kickCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "kick VISIT | PLAYER",
		Short: "Disconnect somebody from a running server",
		Long: "Disconnect one visit, by its number in arcade who, or all of a player's visits. Their game\n" +
			"is saved, and they can come back. To keep a player out, use arcade players ban.",
		Example: "  arcade kick 12\n  arcade kick Mallory",
		Args:    needs("a visit's number or a player"),
	}
	return forRunningServer(cmd, func(server operator.Client, args []string) error {
		kicked, err := server.Kick(cmd.Context(), args[0])
		if err == nil {
			fmt.Fprintf(cmd.OutOrStdout(), "Ended %s.\n", game.Count(kicked, "visit", "visits"))
		}
		return err
	})
}

func announceCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "announce TEXT",
		Short: "Tell everybody on a running server something",
		Long: "Show a line at once in every terminal that is connected to a running server. For ten minutes\n" +
			"it is also shown to those who open the lobby or the site.",
		Example: "  arcade announce \"The server restarts in five minutes.\"",
		Args:    cobra.MinimumNArgs(1),
	}
	return forRunningServer(cmd, func(server operator.Client, args []string) error {
		terminals, err := server.Announce(cmd.Context(), strings.Join(args, " "))
		if err == nil {
			fmt.Fprintf(cmd.OutOrStdout(), "Announced in %s.\n", game.Count(terminals, "terminal", "terminals"))
		}
		return err
	})
}

func motdCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "motd [TEXT]",
		Short: "Show or change a running server's message of the day",
		Long: "Show or change a running server's message of the day. An empty TEXT removes it. The change\n" +
			"outlasts a restart, and overrules the server's --motd until you run arcade motd --reset.",
		Example: "  arcade motd \"Frac night is Friday.\"\n  arcade motd --reset",
	}
	reset := cmd.Flags().Bool("reset", false, "go back to the server's --motd")
	return forRunningServer(cmd, func(server operator.Client, args []string) (err error) {
		var message string
		switch {
		case *reset && len(args) > 0:
			return usageError{errors.New("give either a text or --reset")}
		case *reset:
			message, err = server.ResetMessage(cmd.Context())
		case len(args) > 0:
			message, err = server.SetMessage(cmd.Context(), strings.Join(args, " "))
		default:
			message, err = server.Message(cmd.Context())
		}
		if err != nil {
			return err
		}
		if message == "" {
			fmt.Fprintln(cmd.ErrOrStderr(), "There is no message of the day.")
			return nil
		}
		fmt.Fprintln(cmd.OutOrStdout(), message)
		return nil
	})
}
