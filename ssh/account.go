package ssh

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"arcade/internal/server/accounts"

	"charm.land/wish/v2"
)

// An accountCommand is about the visitor's player, and so needs a key.
type accountCommand func(c accountCall) error

type accountCall struct {
	ctx     context.Context
	account accounts.Account
	args    []string
	out     io.Writer
	// remark goes to standard error, and so stays out of what a script reads.
	remark func(string)
}

var accountCommands = map[string]accountCommand{"name": claimName, "whoami": whoami, "link": link, "unlink": unlink, "forget": forget}

const accountHelp = `
  ssh HOST name NAME             claim a name, or change yours
  ssh HOST whoami                print your name and devices
  ssh HOST link [CODE]           get a code for another device, or join by one
  ssh HOST unlink DEVICE         drop a device, by its number in whoami
  ssh HOST export --all          print everything that is kept about you
  ssh HOST forget --yes          delete all of that, with your entries
`

func (v *session) asPlayer(command accountCommand, args []string) error {
	account, err := v.account()
	if err != nil {
		return err
	}
	return command(accountCall{v.ctx, account, args, v.out, func(text string) { wish.Errorln(v.channel, text) }})
}

func usage(form string) error { return usageError{errors.New("the command is: " + form)} }

func claimName(c accountCall) error {
	if len(c.args) == 0 {
		return usage("name NAME")
	}
	if err := c.account.Claim(c.ctx, strings.Join(c.args, " ")); err != nil {
		return err
	}
	return c.introduce()
}

func whoami(c accountCall) error {
	if len(c.args) > 0 {
		return usage("whoami")
	}
	return c.introduce()
}

// introduce prints the player as they now are.
func (c accountCall) introduce() error {
	p, err := c.account.Profile(c.ctx)
	if err != nil {
		return err
	}
	out := tabwriter.NewWriter(c.out, 0, 0, 2, ' ', 0)
	switch {
	case p.Name != "":
		fmt.Fprintf(out, "You are %s.\n", p.Name)
	case p.LostName != "":
		fmt.Fprintln(out, "Your old name is another player's, or is no longer allowed. Choose one with: name NAME")
	default:
		fmt.Fprintln(out, "You have no name yet. Choose one with: name NAME")
	}
	if len(p.Devices) > 0 {
		fmt.Fprintln(out, "\nDEVICE\tLAST SEEN\tWHAT")
	}
	for _, d := range p.Devices {
		if d.Current {
			d.Label += " (this one)"
		}
		fmt.Fprintf(out, "%d\t%s\t%s\n", d.ID, d.Seen, d.Label)
	}
	return out.Flush()
}

func link(c accountCall) error {
	if len(c.args) > 0 { // a code may be typed in groups
		notice, err := c.account.Link(c.ctx, strings.Join(c.args, ""))
		if err != nil {
			return err
		}
		if notice != "" {
			c.remark(notice)
		}
		return c.introduce()
	}
	code, err := c.account.NewLink(c.ctx)
	if err != nil {
		return err
	}
	c.remark("Whoever enters this code within ten minutes becomes you. In a browser it goes under\nSettings, then Devices, in a game's menu; with another key, run: link CODE")
	_, err = fmt.Fprintln(c.out, code)
	return err
}

func unlink(c accountCall) error {
	if len(c.args) != 1 {
		return usage("unlink DEVICE, with its number from whoami")
	}
	if err := c.account.Unlink(c.ctx, c.args[0]); err != nil {
		return err
	}
	_, err := fmt.Fprintln(c.out, "That device has been dropped.")
	return err
}

func forget(c accountCall) error {
	profile, err := c.account.Profile(c.ctx)
	if err != nil {
		return err
	}
	if !slices.Equal(c.args, []string{"--yes"}) {
		return usageError{errors.New("this deletes your name, devices, games and entries for good. Keep a copy with export --all, then run: forget --yes")}
	}
	if err := c.account.Forget(c.ctx); err != nil {
		return err
	}
	_, err = fmt.Fprintln(c.out, strings.TrimSpace("Everything that was kept about you has been deleted. "+profile.BackupNote()))
	return err
}
