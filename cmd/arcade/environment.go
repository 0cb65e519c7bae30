package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// variableFor names a flag's environment variable: ARCADE_IDLE_TIMEOUT for --idle-timeout.
func variableFor(flag *pflag.Flag) string {
	return "ARCADE_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
}

// withEnvironment gives each of a command's flags an environment variable, and
// names it in the help. The flag overrules it, and an empty one counts as unset.
func withEnvironment(cmd *cobra.Command) *cobra.Command {
	var flags []*pflag.Flag
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		flag.Usage += " [$" + variableFor(flag) + "]"
		flags = append(flags, flag)
	})
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		for _, flag := range flags {
			if value := os.Getenv(variableFor(flag)); value != "" && !flag.Changed {
				if err := cmd.Flags().Set(flag.Name, value); err != nil {
					return usageError{fmt.Errorf("%s: %w", variableFor(flag), err)}
				}
			}
		}
		return nil
	}
	return cmd
}

// withDataVariable makes the server's ARCADE_DATA the default of an operator's
// command's --data, for its subcommands too.
func withDataVariable(cmd *cobra.Command) *cobra.Command {
	flag := cmd.Flag("data")
	flag.Usage += " [$" + variableFor(flag) + "]"
	if value := os.Getenv(variableFor(flag)); value != "" {
		flag.Value.Set(value) // any string will do
	}
	return cmd
}
