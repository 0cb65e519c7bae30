package main

import (
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
)

//go:embed starter
var starter embed.FS

func newCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "new DIR",
		Short:   "Write a small site to start from",
		Long:    "Write a small site to start from, in DIR/content. It has no games, so building it needs no Go.",
		Example: "  arcade new notes && cd notes && arcade serve --watch",
		Args:    needs("the folder for the site"),
		RunE: func(cmd *cobra.Command, args []string) error {
			content := filepath.Join(args[0], contentDir)
			if entries, _ := os.ReadDir(content); len(entries) > 0 {
				return fmt.Errorf("%s has files in it already: name another folder", content)
			}
			files, _ := fs.Sub(starter, "starter") // fails only for a malformed name
			if err := os.CopyFS(content, files); err != nil {
				return err
			}
			fmt.Fprintf(cmd.ErrOrStderr(), "Wrote %s. To see it, go to %s and run: arcade serve --watch\n", content, args[0])
			return nil
		},
	}
}
