package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"text/tabwriter"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"arcade/internal/game"
	"arcade/internal/server/accounts"
	"arcade/internal/server/names"
	"arcade/internal/server/secret"
	"arcade/internal/server/store"
)

func playersCommand() *cobra.Command {
	var data string
	cmd := &cobra.Command{
		Use:   "players",
		Short: "List, rename, ban and delete players",
		Long: "List, rename, ban and delete players. A PLAYER is a name, or an ID written as '#7'.\n" +
			"The server may be running: a change reaches those who are connected within a second.",
		Example: "  arcade players list\n  arcade players ban Mallory",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			return usageError{errors.New("say list, show, rename, link, ban, unban or forget")}
		},
	}
	addDataFlag(cmd.PersistentFlags(), &data)
	add := func(use, short, example string, args int, run func(playerCall) error) *cobra.Command {
		sub := &cobra.Command{
			Use: use, Short: short, Example: "  arcade players " + example, Args: cobra.ExactArgs(args),
			RunE: func(cmd *cobra.Command, args []string) error {
				return callOnPlayer(cmd, data, args, run)
			},
		}
		cmd.AddCommand(sub)
		return sub
	}
	add("list", "List the players", "list --data /var/lib/arcade", 0, playerCall.list)
	add("show PLAYER", "Show a player's devices and entries", "show Ann", 1, playerCall.show)
	add("rename PLAYER NAME", "Give a player, and their entries, another name", "rename '#7' Ann", 2, playerCall.rename)
	add("ban PLAYER", "Shut a player's devices out, and hide their entries", "ban Mallory", 1, func(c playerCall) error {
		return c.report(c.db.Players().SetBanned(c.ctx, c.player.ID, true), "Banned %s.")
	})
	add("unban PLAYER", "Undo a ban", "unban Mallory", 1, func(c playerCall) error {
		return c.report(c.db.Players().SetBanned(c.ctx, c.player.ID, false), "Let %s back.")
	})
	add("link PLAYER", "Print a link code for a player who has lost their key", "link Ann", 1, playerCall.link)
	var yes bool
	forget := add("forget PLAYER", "Delete a player with their devices, games and entries", "forget Ann", 1, func(c playerCall) error {
		if !yes && term.IsTerminal(os.Stdin.Fd()) && !confirmDeletion(os.Stdin, c.out, "Delete "+title(c.player)+" for good?") {
			return nil
		}
		return c.report(c.db.Players().Forget(c.ctx, c.player.ID), "Deleted %s.")
	})
	forget.Flags().BoolVar(&yes, "yes", false, "do not ask, even in a terminal")
	return cmd
}

// A playerCall is a command with the player that its first argument names, if it has one.
type playerCall struct {
	ctx    context.Context
	db     *store.DB
	player store.Player
	args   []string
	out    io.Writer
	// remarks stay out of what a script reads.
	remarks io.Writer
}

func callOnPlayer(cmd *cobra.Command, data string, args []string, run func(playerCall) error) (err error) {
	c := playerCall{ctx: cmd.Context(), args: args, out: cmd.OutOrStdout(), remarks: cmd.ErrOrStderr()}
	c.db, err = openExisting(c.ctx, data)
	if err != nil {
		return err
	}
	defer c.db.Close()
	if len(args) > 0 {
		c.player, err = c.db.Players().Find(c.ctx, args[0])
		if err != nil {
			return fmt.Errorf("%q: %w; see arcade players list", args[0], err)
		}
	}
	return run(c)
}

func title(p store.Player) string { return fmt.Sprintf("#%d %s", p.ID, cmp.Or(p.Name, "(no name)")) }

func (c playerCall) report(err error, format string) error {
	if err == nil {
		_, err = fmt.Fprintf(c.out, format+"\n", title(c.player))
	}
	return err
}

func (c playerCall) list() error {
	players, err := c.db.Players().All(c.ctx)
	if err != nil {
		return err
	}
	out := tabwriter.NewWriter(c.out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(out, "ID\tDEVICES\tENTRIES\tBYTES\tSEEN\tBANNED\tNAME")
	for _, p := range players {
		fmt.Fprintf(out, "#%d\t%d\t%d\t%d\t%s\t%t\t%s\n", p.ID, p.Devices, p.Entries, p.Bytes, p.Seen, p.Banned, p.Name)
	}
	return out.Flush()
}

func (c playerCall) show() error {
	devices, err := c.db.Players().Devices(c.ctx, c.player.ID)
	if err != nil {
		return err
	}
	scores, err := c.db.Scores().Of(c.ctx, c.player.ID)
	if err != nil {
		return err
	}
	fmt.Fprintf(c.out, "%s\nBanned: %t\n\n", title(c.player), c.player.Banned)
	for _, d := range devices {
		fmt.Fprintf(c.out, "Device %d, seen %s: %s\n", d.ID, d.Seen, d.Label)
	}
	fmt.Fprintf(c.out, "\n%s\n", game.Count(len(scores), "entry", "entries"))
	if len(scores) == 0 {
		return nil
	}
	return listScores(c.out, scores)
}

func (c playerCall) rename() error {
	name, err := names.Clean(c.args[1])
	if err != nil {
		return usageError{err}
	}
	return c.report(c.db.Players().Rename(c.ctx, c.player.ID, name), "Renamed %s to "+name+".") // a name has no %
}

func (c playerCall) link() error {
	if c.player.Banned {
		return fmt.Errorf("%s is banned, so a code would not work: run arcade players unban first", title(c.player))
	}
	code := secret.NewCode(accounts.LinkDigits)
	if err := c.db.Players().AddLink(c.ctx, c.player.ID, secret.Hash(code), accounts.LinkLife); err != nil {
		return err
	}
	fmt.Fprintf(c.remarks, "Whoever enters this code within ten minutes becomes %s. With a new SSH key, the command is: link CODE\n", title(c.player))
	_, err := fmt.Fprintln(c.out, code)
	return err
}
