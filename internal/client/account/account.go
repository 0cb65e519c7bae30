// Package account is the dialogs in which a player claims a name, links devices,
// and takes away or deletes what a server keeps. Both front ends show them.
//
// This package is linked into wasm, and so leaves out fmt, os and time.
package account

import (
	"errors"

	"arcade/internal/client/dialog"
	"arcade/internal/game"
)

// Title is that of the main page, and of a button that opens it.
const Title = "Name and devices"

// A Profile is a player as their server knows them. It is empty for a device that is no player's.
type Profile struct {
	ID      string
	Name    string
	Devices []Device
	// Note says what else the player should know of the last change, or is empty.
	Note string
}

// A Device is one of a player's SSH keys or browsers.
type Device struct {
	ID, Label string
	Seen      string // as 2006-01-02
	Current   bool
}

// A Server keeps players. Each method returns at once and calls reply later,
// most with the profile as it then is.
type Server interface {
	Profile(reply func(Profile, error))
	Claim(name string, reply func(Profile, error))
	NewLink(reply func(code string, err error))
	Link(code string, reply func(Profile, error))
	Unlink(device string, reply func(Profile, error))
	Forget(reply func(Profile, error))
	// ExportPlayer's answer is a sentence for the player.
	ExportPlayer(reply func(string, error))
}

// Pages are the dialogs, on some stack.
type Pages struct {
	Server  Server
	SSH     string // what follows "ssh" to reach it, if that is known
	Dialogs *dialog.Stack
	// Replied is called after each reply, with the latest profile.
	Replied func(Profile)

	profile Profile
}

// Refresh asks who the player is, and shows nothing.
func (p *Pages) Refresh() {
	p.Server.Profile(func(profile Profile, err error) {
		if err == nil {
			p.Replied(profile)
			p.profile, p.profile.Note = profile, ""
		}
	})
}

// Open shows the main page.
func (p *Pages) Open() {
	p.Server.Profile(p.await(Title, func(err error) {
		p.Dialogs.Report(Title, err)
		if err == nil {
			p.Dialogs.Open(p.main)
		}
	}))
}

// await returns a reply that takes the profile, even if the player has stopped waiting.
func (p *Pages) await(title string, then func(error)) func(Profile, error) {
	answered := dialog.Await(p.Dialogs, title, then)
	return func(profile Profile, err error) {
		if err == nil {
			p.profile, p.profile.Note = profile, ""
		}
		answered(err, nil)
		if profile.Note != "" {
			p.Dialogs.Inform(title, profile.Note)
		}
		p.Replied(p.profile)
	}
}

// awaitText returns a reply that shows a text.
func (p *Pages) awaitText(title string, show func(string)) func(string, error) {
	answered := dialog.Await(p.Dialogs, title, show)
	return func(text string, err error) {
		answered(text, err)
		p.Replied(p.profile)
	}
}

func (p *Pages) main() *game.Dialog {
	d := &game.Dialog{ID: "account", Title: Title, List: true}
	add := func(label string, do func()) {
		d.Buttons = append(d.Buttons, game.Button{Label: label, Stay: true, Do: do})
	}
	known := len(p.profile.Devices) > 0
	if p.profile.Name != "" {
		d.Text = "You are " + p.profile.Name + ". Your saved games follow you to each of your devices."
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
			p.Server.ExportPlayer(p.awaitText("Export", func(text string) { p.Dialogs.Inform("Export", text) }))
		})
		add("Delete this player", func() {
			p.Server.Forget(p.report("Delete this player", "The server has deleted all that it kept about you."))
		})
		d.Buttons[len(d.Buttons)-1].Warning = "The server will delete your name, devices, saved games, race results and entries in the world tables, for good. Go on?"
	}
	d.Buttons = append(d.Buttons, game.Close)
	return d
}

func (p *Pages) report(title, done string) func(Profile, error) {
	return p.await(title, func(err error) {
		p.Dialogs.Report(title, err)
		if err == nil {
			p.Dialogs.Inform(title, done)
		}
	})
}

// ask shows a form of one field, and again with the reason for as long as the server refuses it.
func (p *Pages) ask(title, text, verb string, field game.Setting, send func(string, func(Profile, error))) {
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

func (p *Pages) askForName() {
	field := game.NameField
	field.Default = p.profile.Name
	p.ask("Your name", "It is shown with your scores. Letters, digits, spaces and - _ .", "Claim it", field, p.Server.Claim)
}

// AskForCode shows the form for joining another device's player.
func (p *Pages) AskForCode() {
	text := "Get one on a device of your own, with Link another device or the SSH command link. " +
		"This device will join that player, and share its games with them."
	if p.profile.Name != "" {
		text += " It will no longer be " + p.profile.Name + "'s, and if that player has no other, their name may be given up."
	}
	p.ask("Enter a code", text, "Link", game.Setting{Name: "code", Label: "Code", Kind: game.Text, Max: 20}, p.Server.Link)
}

func (p *Pages) showCode() {
	p.Server.NewLink(p.awaitText("Link another device", func(code string) {
		for at := len(code) - 4; at > 0; at -= 4 {
			code = code[:at] + "-" + code[at:]
		}
		how := "On the other device, choose " + Title + " in a game's menu and enter it."
		if p.SSH != "" {
			how += " Or run:\nssh " + p.SSH + " link " + code
		}
		p.Dialogs.Inform("Your code: "+code, how+"\nIt works once, for ten minutes. Whoever enters it becomes you, so show it to nobody.")
	}))
}

// openDevices asks again, since one may have just been linked.
func (p *Pages) openDevices() {
	p.Server.Profile(p.await("Your devices", func(err error) {
		p.Dialogs.Report("Your devices", err)
		if err == nil {
			p.Dialogs.Open(p.devices)
		}
	}))
}

func (p *Pages) devices() *game.Dialog {
	d := &game.Dialog{Title: "Your devices", Text: "Choose one to drop it.", List: true, Buttons: []game.Button{game.Close}}
	for _, device := range p.profile.Devices {
		button := game.Button{
			Label: device.Label, Detail: "seen " + device.Seen, Stay: true,
			Warning: "Drop this device? It will no longer have your name or the games on the server.",
			Do:      func() { p.Server.Unlink(device.ID, p.report(device.Label, "It has been dropped.")) },
		}
		if device.Current {
			button.Detail = "this one"
		}
		d.Buttons = append(d.Buttons, button)
	}
	return d
}
