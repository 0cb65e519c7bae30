package menu

import (
	"errors"
	"strconv"

	"arcade/internal/api"
	"arcade/internal/client/cabinet"
	"arcade/internal/client/dialog"
	"arcade/internal/client/online"
	"arcade/internal/game"
)

const clubID = "club"

// ClubTerms tells a player what the server will keep and show if they are in a club.
const ClubTerms = "While you are in a club, your daily results go to the server. They are public, with your name and their replays."

// clubPages are the Clubs tab of Scores, and the pages of one club.
type clubPages struct {
	cabinet   *cabinet.Cabinet
	online    *online.Online
	names     *namePages
	tabs      func(selected string) *game.Dialog
	shareLink func(url, sentence string) // nil if the front end cannot

	list []api.ClubHeading
	note string   // stands in for the list while that is being fetched, or cannot be
	club api.Club // the one on show
}

func (p *clubPages) showTab() {
	p.fetchList()
	p.cabinet.Dialogs.Open(p.tab)
}

func (p *clubPages) fetchList() {
	c := p.cabinet
	p.list, p.note = nil, "Asking the server..."
	p.online.Server.Clubs(func(list []api.ClubHeading, err error) {
		p.list, p.note = list, ""
		if err != nil && api.CodeOf(err) != api.Stranger {
			p.note = game.Sentence(err)
		}
		if c.Dialogs.Showing(string(game.ScoresPage)) {
			c.Dialogs.Rebuild()
		}
		c.Redraw()
	})
}

func (p *clubPages) tab() *game.Dialog {
	d := p.tabs(clubsTab)
	d.Text = p.note
	d.Buttons = append(d.Buttons, link("New club", p.create), link("Join a club", p.join))
	if len(p.list) > 0 {
		d.Tables = []game.Table{{Headings: []string{"Club", "Members"}}}
	} else if p.note == "" {
		d.Text = "A club is a private table of the daily boards, for friends, a class or an office."
	}
	for _, club := range p.list {
		addRow(d, link(club.Name, func() { p.online.Server.Club(club.Code, await(p.cabinet, club.Name, p.show)) }), club.Name, strconv.Itoa(club.Size))
	}
	return d
}

// ask asks a question, after the player's name if the server has none for them.
func (p *clubPages) ask(q dialog.Question) {
	q.Text = ClubTerms
	ask := func() { p.cabinet.Dialogs.Ask(q) }
	if p.cabinet.Player.Identity.ClaimedName() != "" {
		ask()
	} else {
		p.cabinet.Dialogs.Ask(p.names.question("Continue", true, ask))
	}
}

func (p *clubPages) create() {
	field := game.NameField
	field.Label = "The club's name"
	p.ask(dialog.Question{Title: "New club", Field: field, Verb: "Make it", Check: game.CheckName, Send: func(name string, done func(error)) {
		p.online.Server.NewClub(name, func(made api.NewCode, err error) {
			p.enter(made.Code, err, done, p.invite)
		})
	}})
}

func (p *clubPages) join() {
	p.ask(dialog.Question{Title: "Join a club", Field: codeField, Verb: "Join", Check: checkClubCode, Send: func(code string, done func(error)) {
		p.online.Server.JoinClub(code, func(club api.Club, err error) {
			p.enter(club.Code, err, done, func() {})
		})
	}})
}

func checkClubCode(code string) error {
	if code == "" {
		return errors.New("type the code that a member gave you")
	}
	return nil
}

// enter closes a question that the server has answered. Unless that was a refusal, it shows the club and calls then.
// The player's waiting results are sent first, so that they can be in the standings.
func (p *clubPages) enter(code string, refusal error, done func(error), then func()) {
	done(refusal)
	p.cabinet.Redraw()
	if refusal != nil {
		return
	}
	p.online.SetInClub(true)
	p.changed()
	p.online.Server.Club(code, await(p.cabinet, clubsTab, func(club api.Club) {
		p.show(club)
		then()
	}))
}

// changed follows a change to one of the player's clubs.
func (p *clubPages) changed() {
	p.fetchList()
	p.online.RefreshAccount()
}

func (p *clubPages) show(club api.Club) {
	p.club = club
	p.cabinet.Dialogs.Open(p.page)
}

// ClubTable lays out a club's standings.
func ClubTable(club api.Club) game.Table {
	table := game.Table{Headings: []string{"#", "Name", "Today", "Week"}}
	for i, m := range club.Members {
		today := "-"
		if m.Played > 0 {
			today = strconv.Itoa(m.Today)
		}
		if m.You {
			table.Mark = i + 1
		}
		table.Rows = append(table.Rows, []string{strconv.Itoa(m.Place), m.Name, today, strconv.Itoa(m.Points)})
	}
	return table
}

func (p *clubPages) page() *game.Dialog {
	club := p.club
	d := &game.Dialog{ID: clubID, Title: club.Name, Text: club.Summary, Tables: []game.Table{ClubTable(club)}}
	leave := link("Leave", p.leave)
	leave.Warning = "Leave " + club.Name + "? You need its code to come back."
	d.Buttons = []game.Button{game.Back, link("Invite", p.invite), leave}
	if club.Owned {
		replace := link("New code", p.replaceCode)
		replace.Warning = "The old code and link will stop working. The members stay. Go on?"
		d.Buttons = append(d.Buttons, replace)
	}
	for i, m := range club.Members {
		button := link(m.Name, func() { p.showMember(m) })
		button.Row = i + 1
		d.Buttons = append(d.Buttons, button)
	}
	return d
}

func (p *clubPages) invite() {
	url, command := p.online.Addresses().ClubInvitation(p.club.Code)
	d := &game.Dialog{Title: "Invite to " + p.club.Name, Headline: p.club.Code, Text: "Whoever has this code can join, under Scores and then Clubs."}
	for _, way := range []string{url, command} {
		if way != "" {
			d.Text += "\n" + way
		}
	}
	if p.shareLink != nil && url != "" {
		d.Buttons = append(d.Buttons, link("Share the link", func() { p.shareLink(url, "Join my club "+p.club.Name+" for the daily boards.") }))
	}
	d.Buttons = append(d.Buttons, game.Close)
	p.cabinet.Dialogs.Show(d)
}

func (p *clubPages) leave() {
	p.online.Server.LeaveClub(p.club.Code, await(p.cabinet, p.club.Name, func([]api.ClubHeading) {
		p.cabinet.Dialogs.Close(clubID)
		p.changed()
	}))
}

func (p *clubPages) replaceCode() {
	p.online.Server.ReplaceClubCode(p.club.Code, await(p.cabinet, p.club.Name, func(made api.NewCode) {
		p.club.Code = made.Code
		p.changed()
		p.invite()
	}))
}

func (p *clubPages) showMember(m api.ClubMember) {
	if !p.club.Owned || m.You {
		showPlayer(p.cabinet, p.online.Server, m.Name)
		return
	}
	remove := func() {
		p.online.Server.RemoveMember(p.club.Code, m.ID, await(p.cabinet, m.Name, func(club api.Club) {
			p.show(club)
			p.changed()
		}))
	}
	showPlayer(p.cabinet, p.online.Server, m.Name,
		game.Button{Label: "Remove from the club", Warning: "Remove " + m.Name + "? They can join again until you choose New code.", Do: remove})
}
