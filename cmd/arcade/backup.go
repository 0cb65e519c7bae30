package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"arcade/internal/server/backup"
)

func backupCommand() *cobra.Command {
	var data string
	cmd := &cobra.Command{
		Use:   "backup FILE",
		Short: "Write a server's database, keys and certificates to a .tar.gz",
		Long: "Write a server's database, keys and certificates to a .tar.gz, and check it by opening it.\n" +
			"The server may be running. To put a backup back, use arcade restore.",
		Example: "  arcade backup arcade-$(date +%F).tar.gz --data /var/lib/arcade",
		Args:    needs("the file to write"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if _, err := os.Lstat(args[0]); err == nil {
				return fmt.Errorf("%s exists: choose another name, or remove it first", args[0])
			}
			if err := checkExists(data); err != nil {
				return err
			}
			return backup.Write(cmd.Context(), data, args[0])
		},
	}
	addDataFlag(cmd.Flags(), &data)
	return cmd
}

func restoreCommand() *cobra.Command {
	var data string
	cmd := &cobra.Command{
		Use:   "restore FILE",
		Short: "Put a backup back into a server's data folder",
		Long: "Put a backup back into a server's data folder. Stop the server first. The backup is checked\n" +
			"before anything changes, and the files that it replaces are kept in a new folder.",
		Example: "  arcade restore /var/lib/arcade/backups/arcade-2026-12-01.tar.gz --data /var/lib/arcade",
		Args:    needs("the backup"),
		RunE: func(cmd *cobra.Command, args []string) error {
			keptIn, err := backup.Restore(cmd.Context(), args[0], data)
			if err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Restored %s into %s.\n", args[0], data)
			if keptIn != "" {
				fmt.Fprintf(cmd.OutOrStdout(), "The files that it replaced are in %s. Delete that folder once you no longer need them.\n", keptIn)
			}
			return nil
		},
	}
	addDataFlag(cmd.Flags(), &data)
	return cmd
}
