// Command arcade builds, serves and plays the arcade.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"arcade/internal/client/launch"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	context.AfterFunc(ctx, stop) // a second signal is not caught
	os.Exit(run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// run carries out a command line and returns the exit status: 1 for a failure
// and 2 for wrong usage.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := &cobra.Command{
		Use:           "arcade",
		Short:         "Games of the 1980s and 90s, in the browser and over SSH",
		Example:       "  arcade build && arcade serve\n  arcade play quix",
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(
		newCommand(),
		buildCommand(),
		withEnvironment(serveCommand()),
		playCommand(),
		demoCommand(),
		replayCommand(),
		reviewCommand(),
		lessonCommand(),
		withEnvironment(doctorCommand()),
		withDataVariable(scoresCommand()),
		withDataVariable(playersCommand()),
		withDataVariable(pruneCommand()),
		withDataVariable(backupCommand()),
		withDataVariable(restoreCommand()),
		withDataVariable(whoCommand()),
		withDataVariable(kickCommand()),
		withDataVariable(announceCommand()),
		withDataVariable(motdCommand()),
		importCommand(),
		versionCommand(),
	)
	root.AddCommand(gameCommands()...)
	if len(args) > 0 && args[0] == "play" {
		args = launch.Escape(args, originals)
	}
	addCompletions(root)
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)

	// Whatever cobra refuses before a command starts is wrong usage.
	started := false
	root.PersistentPreRun = func(*cobra.Command, []string) { started = true }
	cmd, err := root.ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	fmt.Fprintln(stderr, "arcade:", err)
	if started && !errors.As(err, new(usageError)) {
		return 1
	}
	fmt.Fprintf(stderr, "Run '%s --help' for usage.\n", cmd.CommandPath())
	return 2
}

// A usageError is a fault in the command line that only the command can see.
type usageError struct{ error }

// needs checks that a command has its one argument.
func needs(what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) != 1 {
			return fmt.Errorf("%s takes one argument, %s, and got %d", cmd.Name(), what, len(args))
		}
		return nil
	}
}
