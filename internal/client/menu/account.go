package menu

import (
	"errors"

	"arcade/internal/client/dialog"
	"arcade/internal/client/online"
	"arcade/internal/game"
)

// AccountTitle is the title of the account's main page, and the label of a button that opens it.
const AccountTitle = "Name and devices"

// AccountPages are the dialogs in which a player claims a name, links devices, and
// takes away or deletes what a server keeps. The terminal's lobby shows them too.
type AccountPages struct {
	Account *online.Account
	Dialogs *dialog.Stack
	// Spectators is nil where games cannot be watched.
	Spectators *Spectators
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
		add("Change your name", p.askForName)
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
			p.Account.Forget(p.report("Delete this player", "The server has deleted all that it kept about you."))
		})
		d.Buttons[len(d.Buttons)-1].Warning = "The server will delete your name, devices, saved games, race results and entries in the world tables, for good. Go on?"
	}
	d.Buttons = append(d.Buttons, game.Close)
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

// ask shows a form of one field, and again with the reason for as long as the server refuses it.
func (p *AccountPages) ask(title, text, verb string, field game.Setting, send func(string, online.Done)) {
	submit := func(form game.Values) error {
		field.Default = form[field.Name]
		if field.Default == "" {
			return errors.New("type the " + field.Name + " first")
		}
		send(field.Default, p.await(title, func(err error) {
			if err != nil {
				p.ask(title, text, verb, field, send)
				p.Dialogs.Refuse(err)
			}
		}))
		return nil
	}
	p.Dialogs.Show(&game.Dialog{Title: title, Text: text, Fields: game.Settings{field}, Buttons: []game.Button{{Label: verb, Submit: submit}, game.Cancel}})
}

func (p *AccountPages) askForName() { p.showNameForm(p.Account.Profile().Name) }

// showNameForm shows the form again, with the reason, for as long as the server refuses the name.
func (p *AccountPages) showNameForm(typed string) {
	claim := func(name string) error {
		p.Account.Claim(name, p.await(nameTitle, func(err error) {
			if err != nil {
				p.showNameForm(name)
				p.Dialogs.Refuse(err)
			}
		}))
		return nil
	}
	p.Dialogs.Show(NameForm{Name: typed, Verb: "Claim it", Spectators: p.Spectators, Submit: claim}.Dialog())
}

// AskForCode shows the form for joining another device's player.
func (p *AccountPages) AskForCode() {
	text := "Get one on a device of your own, with Link another device or the SSH command link. " +
		"This device will join that player, and share its games with them."
	if p.Account.Profile().Name != "" {
		text += " It will no longer be " + p.Account.Profile().Name + "'s, and if that player has no other, their name may be given up."
	}
	p.ask("Enter a code", text, "Link", game.Setting{Name: "code", Label: "Code", Kind: game.Text, Max: 20}, p.Account.Link)
}

func (p *AccountPages) showCode() {
	p.Account.NewLink(dialog.Await(p.Dialogs, "Link another device", func(link online.LinkCode) {
		how := "On the other device, choose " + AccountTitle + " in a game's menu and enter it."
		if link.Command != "" {
			how += " Or run:\n" + link.Command
		}
		p.Dialogs.Inform("Your code: "+link.Code, how+"\nIt works once, for ten minutes. Whoever enters it becomes you, so show it to nobody.")
	}))
}

// openDevices asks again, since one may have just been linked.
func (p *AccountPages) openDevices() { p.load("Your devices", p.devices) }

func (p *AccountPages) devices() *game.Dialog {
	d := &game.Dialog{Title: "Your devices", Text: "Choose one to drop it.", List: true, Buttons: []game.Button{game.Close}}
	for _, device := range p.Account.Profile().Devices {
		button := game.Button{
			Label: device.Label, Detail: "seen " + device.Seen, Stay: true,
			Warning: "Drop this device? It will no longer have your name or the games on the server.",
			Do:      func() { p.Account.Unlink(device.ID, p.report(device.Label, "It has been dropped.")) },
		}
		if device.Current {
			button.Detail = "this one"
		}
		d.Buttons = append(d.Buttons, button)
	}
	return d
}
