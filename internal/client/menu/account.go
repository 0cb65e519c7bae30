package menu

import (
	"strings"

	"arcade/internal/client/dialog"
	"arcade/internal/client/online"
	"arcade/internal/game"
)

// AccountTitle is the title of the account's main page, and the label of a button that opens it.
const AccountTitle = "Devices"

// AccountPages are the dialogs in which a player claims a name, links devices, and
// takes away or deletes what a server keeps. The terminal's lobby shows them too.
type AccountPages struct {
	Account *online.Account
	Dialogs *dialog.Stack
	// Name is what the form for claiming a name starts with.
	Name string
	// Forgotten, if set, is called when the server has deleted the player.
	Forgotten func()
}

// Open shows the main page.
func (p *AccountPages) Open() { p.load(AccountTitle, p.main) }

// load shows a page once the server has said who the player now is.
func (p *AccountPages) load(title string, page func() *game.Dialog) {
	p.Account.Load(p.await(title, func(err error) {
		p.Dialogs.Report(title, err)
		if err == nil {
			p.Dialogs.Open(page)
		}
	}))
}

// await shows that a request is under way. The answer's note is shown even if the player has stopped waiting.
func (p *AccountPages) await(title string, then func(error)) online.Done {
	answered := dialog.Await(p.Dialogs, title, then)
	return func(note string, err error) {
		answered(err, nil)
		if note != "" {
			p.Dialogs.Inform(title, note)
		}
	}
}

func (p *AccountPages) main() *game.Dialog {
	d := &game.Dialog{ID: "account", Title: AccountTitle, List: true}
	add := func(label string, do func()) {
		d.Buttons = append(d.Buttons, game.Button{Label: label, Stay: true, Do: do})
	}
	known := len(p.Account.Profile().Devices) > 0
	if p.Account.Profile().Name != "" {
		d.Text = "You are " + p.Account.Profile().Name + ". Your saved games follow you to each of your devices."
	} else {
		d.Text = "Claim a name, and nobody else can have it. Your saved games are then kept on the server, and follow you between browser and terminal. There is no password."
		add("Claim a name", p.askForName)
	}
	if known {
		add("Link another device", p.showCode)
	}
	add("Enter a code from another device", p.AskForCode)
	if known {
		add("Your devices", p.openDevices)
		add("Export all that the server keeps", func() {
			p.Account.Export(dialog.Await(p.Dialogs, "Export", func(text string) { p.Dialogs.Inform("Export", text) }))
		})
		add("Delete this player", func() {
			report := p.report("Delete this player", "The server has deleted all that it kept about you.")
			p.Account.Forget(func(note string, err error) {
				if err == nil && p.Forgotten != nil {
					p.Forgotten()
				}
				report(note, err)
			})
		})
		d.Buttons[len(d.Buttons)-1].Warning = "The server will delete your name, devices, saved games, results, places in clubs and entries in the world tables, for good. " +
			strings.TrimSpace(p.Account.Profile().BackupNote()+" Go on?")
	}
	d.Buttons = append(d.Buttons, game.Back)
	return d
}

func (p *AccountPages) report(title, done string) online.Done {
	return p.await(title, func(err error) {
		p.Dialogs.Report(title, err)
		if err == nil {
			p.Dialogs.Inform(title, done)
		}
	})
}

func (p *AccountPages) askForName() {
	p.Dialogs.Ask(NameQuestion(p.Name, "Claim it", func(name string, done func(error)) {
		p.Account.Claim(name, func(note string, err error) {
			done(err)
			if note != "" {
				p.Dialogs.Inform(AccountTitle, note)
			}
		})
	}))
}

// AskForCode shows the form for joining another device's player.
func (p *AccountPages) AskForCode() {
	text := "Get one on a device of your own, with Link another device or the SSH command link. " +
		"This device will join that player, and share its games with them."
	if p.Account.Profile().Name != "" {
		text += " It will no longer be " + p.Account.Profile().Name + "'s, and if that player has no other, their name may be given up."
	}
	const title = "Enter a code"
	p.Dialogs.Ask(dialog.Question{Title: title, Text: text, Field: codeField, Verb: "Link", Check: checkCode, Send: func(code string, done func(error)) {
		p.Account.Link(code, func(note string, err error) {
			done(err)
			if note != "" {
				p.Dialogs.Inform(title, note)
			}
		})
	}})
}

func (p *AccountPages) showCode() {
	p.Account.NewLink(dialog.Await(p.Dialogs, "Link another device", func(link online.LinkCode) {
		how := "On the other device, open a game's menu, choose Settings and then " + AccountTitle + ", and enter it."
		if link.Command != "" {
			how += " Or run:\n" + link.Command
		}
		p.Dialogs.Inform("Your code: "+link.Code, how+"\nIt works once, for ten minutes. Whoever enters it becomes you, so show it to nobody.")
	}))
}

// openDevices asks again, since one may have just been linked.
func (p *AccountPages) openDevices() { p.load("Your devices", p.devices) }

func (p *AccountPages) devices() *game.Dialog {
	d := &game.Dialog{Title: "Your devices", Text: "Choose one to drop it.", Buttons: []game.Button{game.Back}}
	d.Tables = []game.Table{{Headings: []string{"Device", "Last seen"}}}
	for _, device := range p.Account.Profile().Devices {
		button := link(device.Label, func() { p.Account.Unlink(device.ID, p.report(device.Label, "It has been dropped.")) })
		button.Warning = "Drop this device? It will no longer have your name or the games on the server."
		seen := device.Seen
		if device.Current {
			seen = "this one"
		}
		addRow(d, button, device.Label, seen)
	}
	return d
}
