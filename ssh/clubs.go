package ssh

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"charm.land/wish/v2"

	"arcade/internal/api"
	"arcade/internal/client/menu"
	"arcade/internal/client/online"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/server/names"
	"arcade/internal/server/store"
	"arcade/ssh/tui/form"
)

const clubHelp = `
  ssh HOST player NAME           print a player's bests, streak and results
  ssh HOST club [CODE]           print the standings of your clubs, or of one
  ssh HOST club new NAME         make a club, and print its code
  ssh HOST club join|leave CODE  join a club, or leave it
  ssh HOST club remove CODE NAME as its owner, remove a member
  ssh HOST club recode CODE      as its owner, replace its code
`

const clubUsage = "club [CODE], club new NAME, club join|leave|recode CODE, or club remove CODE NAME"

// clubVerbs give how many arguments each needs at least. A name may have spaces, and a code may be typed in groups.
var clubVerbs = map[string]struct {
	least int
	run   func(c clubCommand, args []string) error
}{
	"new": {1, clubCommand.create}, "join": {1, clubCommand.join}, "leave": {1, clubCommand.leave},
	"recode": {1, clubCommand.recode}, "remove": {2, clubCommand.remove},
}

// A clubCommand is one use of the command club.
type clubCommand struct{ session *session }

func (v *session) club(args []string) error {
	if _, err := v.account(); err != nil {
		return err
	}
	c := clubCommand{v}
	if len(args) == 0 {
		return c.printAll()
	}
	verb, known := clubVerbs[args[0]]
	switch {
	case !known && len(args) == 1:
		return c.print(v.visitor.Clubs.Standings(v.ctx, args[0]))
	case !known || len(args) <= verb.least:
		return usage(clubUsage)
	}
	err := verb.run(c, args[1:])
	if errors.Is(err, store.ErrNeedsName) {
		return fmt.Errorf("%w, with: name NAME", err)
	}
	return err
}

func (c clubCommand) print(club api.Club, err error) error {
	if err != nil {
		return err
	}
	table := menu.ClubTable(club)
	table.Title = club.Name + ", code " + club.Code
	_, err = fmt.Fprintln(c.session.out, form.PlainTable(table)+club.Summary)
	return err
}

func (c clubCommand) printAll() error {
	v := c.session
	clubs, err := v.visitor.Clubs.List(v.ctx)
	if err == nil && len(clubs) == 0 {
		_, err = fmt.Fprintln(v.out, "You are in no club. Make one with club new NAME, or join one with club join CODE.")
	}
	for i := 0; i < len(clubs) && err == nil; i++ {
		if i > 0 {
			fmt.Fprintln(v.out)
		}
		err = v.visitor.Allowance.AdmitRead()
		if err == nil {
			err = c.print(v.visitor.Clubs.Standings(v.ctx, clubs[i].Code))
		}
	}
	return err
}

// printCode puts the code alone on standard output, for scripts.
func (c clubCommand) printCode(code, remark string) error {
	v := c.session
	public := v.config.Arcade.Addresses
	link, command := online.Addresses{Site: public.Site, SSH: public.SSH}.ClubInvitation(code)
	wish.Errorln(v.channel, strings.TrimSpace(remark+"\nWhoever has the code can join.\n"+strings.TrimSpace(link+"\n"+command)))
	_, err := fmt.Fprintln(v.out, code)
	return err
}

func (c clubCommand) create(args []string) error {
	code, err := c.session.visitor.Clubs.Create(c.session.ctx, strings.Join(args, " "))
	if err != nil {
		return err
	}
	c.sendResults()
	return c.printCode(code, menu.ClubTerms)
}

func (c clubCommand) recode(args []string) error {
	code, err := c.session.visitor.Clubs.ReplaceCode(c.session.ctx, strings.Join(args, ""))
	if err != nil {
		return err
	}
	return c.printCode(code, "The old code no longer works.")
}

func (c clubCommand) join(args []string) error {
	club, err := c.session.visitor.Clubs.Join(c.session.ctx, strings.Join(args, ""))
	if err == nil {
		wish.Errorln(c.session.channel, menu.ClubTerms)
		c.sendResults()
	}
	return c.print(club, err)
}

// sendResults enters a new member's waiting daily results. One that is refused is left
// waiting, and the member's next game deals with it.
func (c clubCommand) sendResults() {
	v := c.session
	for _, g := range v.config.Games {
		p := player.Open(g, player.Config{Storage: v.visitor.Saves.Storage(v.ctx, g.ID), Tell: func(string) {}, Today: func() string { return time.Now().Format(time.DateOnly) }})
		record := p.Activity.Unsent()
		if record == "" {
			continue
		}
		if _, err := v.visitor.Scores.Submit(v.ctx, "", strings.NewReader(record), false); err == nil {
			p.Activity.NoteSent(record)
		}
	}
}

func (c clubCommand) leave(args []string) error {
	if _, err := c.session.visitor.Clubs.Leave(c.session.ctx, strings.Join(args, "")); err != nil {
		return err
	}
	_, err := fmt.Fprintln(c.session.out, "You have left the club.")
	return err
}

func (c clubCommand) remove(args []string) error {
	v, code, name := c.session, args[0], strings.Join(args[1:], " ")
	club, err := v.visitor.Clubs.Standings(v.ctx, code)
	if err != nil {
		return err
	}
	for _, m := range club.Members {
		if !m.You && names.Fold(m.Name) == names.Fold(name) {
			return c.print(v.visitor.Clubs.Remove(v.ctx, code, m.ID))
		}
	}
	return fmt.Errorf("the club has no other member named %s", game.Quote(name))
}

func (v *session) playerPage(args []string) error {
	if len(args) == 0 {
		return usage("player NAME")
	}
	page, err := v.config.Arcade.Scores.PlayerPage(v.ctx, strings.Join(args, " "))
	if err != nil {
		return err
	}
	d := menu.PlayerDialog(page, v.config.Games, len(page.Results))
	text := d.Title + "\n" + d.Text + "\n"
	for _, table := range d.Tables {
		text += "\n" + form.PlainTable(table)
	}
	_, err = io.WriteString(v.out, text)
	return err
}
