package main

import (
	"errors"
	"fmt"
	"net"

	"github.com/spf13/cobra"

	"arcade/internal/game"
	"arcade/internal/server/doctor"
	"arcade/internal/server/operator"
)

func doctorCommand() *cobra.Command {
	var network networkFlags
	var data string
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Check a server's ports, name, certificate, proxy, disk and database",
		Long: "Check a server's ports, name, certificate, proxy, disk and database, and say what to do about\n" +
			"each problem. A running server is asked for its settings. If none is running, give the flags\n" +
			"that you would give to arcade serve.",
		Example: "  arcade doctor --data /var/lib/arcade\n  arcade doctor --domain arcade.example.org",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := network.check(cmd.Flags()); err != nil {
				return usageError{err}
			}
			setup, err := operator.Client{Data: data}.Setup(cmd.Context())
			running := err == nil
			if errors.Is(err, operator.ErrNotRunning) {
				setup = network.setup(network.listeners())
			} else if err != nil {
				return err
			}
			d := doctor.Doctor{Data: data, Setup: setup, Running: running, LookupHost: net.DefaultResolver.LookupHost}
			problems := 0
			for _, finding := range d.Examine(cmd.Context()) {
				fmt.Fprintln(cmd.OutOrStdout(), finding)
				if finding.Verdict == doctor.Problem {
					problems++
				}
			}
			if problems > 0 {
				return fmt.Errorf("found %s", game.Count(problems, "problem", "problems"))
			}
			return nil
		},
	}
	network.register(cmd.Flags())
	addDataFlag(cmd.Flags(), &data)
	return cmd
}
