package cli

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

// run carries out a command line, and returns its output, its prompts and its failure.
func run(t *testing.T, stdin string, args ...string) (stdout, stderr string, err error) {
	var out, errs strings.Builder
	root := &cobra.Command{SilenceErrors: true, SilenceUsage: true}
	root.AddCommand(Commands()...)
	root.SetArgs(args)
	root.SetIn(strings.NewReader(stdin))
	root.SetOut(&out)
	root.SetErr(&errs)
	err = root.ExecuteContext(t.Context())
	return out.String(), errs.String(), err
}

func failsWith(err error, text string) bool { return err != nil && strings.Contains(err.Error(), text) }
