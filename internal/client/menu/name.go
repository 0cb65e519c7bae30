package menu

import (
	"errors"

	"arcade/internal/client/cabinet"
	"arcade/internal/client/dialog"
	"arcade/internal/client/online"
	"arcade/internal/game"
)

const nameTitle = "Who is playing?"

// Spectators is the player's choice of whether others may watch their games.
type Spectators struct {
	Allowed func() bool
	Allow   func(bool)
}

// A NameForm is the dialog in which a player chooses the name that a server shows for them.
type NameForm struct {
	Name string // what the field starts with
	Text string
	Verb string // the label of the button that submits the form
	// Spectators, if set, adds a toggle. The name may then be left empty, and Submit is not called.
	Spectators *Spectators
	// Submit takes a well-formed name. An error keeps the form open.
	Submit func(name string) error
	// Buttons follow the form's own.
	Buttons []game.Button
}

// Dialog returns the form, to be shown.
func (f NameForm) Dialog() *game.Dialog {
	name := game.NameField
	name.Default = f.Name
	name.Help = "Others see it with your scores. It may have letters, digits, spaces, apostrophes, dashes, underscores and dots."
	d := &game.Dialog{Title: nameTitle, Text: f.Text, Fields: game.Settings{name}}
	if f.Spectators != nil {
		toggle := spectatorsField
		if f.Spectators.Allowed() {
			toggle.Default = game.On
		}
		d.Fields = append(d.Fields, toggle)
	}
	d.Buttons = append([]game.Button{{Label: f.Verb, Submit: f.submit}, game.Cancel}, f.Buttons...)
	return d
}

var spectatorsField = game.Setting{
	Name: "watchable", Label: "Spectators", Kind: game.Toggle, Default: game.Off,
	Help: "Whether other visitors may watch your games, and see your name.",
}

func (f NameForm) submit(form game.Values) error {
	name := form[game.NameField.Name]
	if name == "" && f.Spectators == nil {
		return errors.New("type the name first")
	}
	if err := game.CheckName(name); err != nil && name != "" {
		return err
	}
	if allow := form.On(spectatorsField.Name); f.Spectators != nil && allow != f.Spectators.Allowed() {
		f.Spectators.Allow(allow)
	}
	if name == "" {
		return nil
	}
	return f.Submit(name)
}

// namePages ask for the player's one name, and whether their scores go to the world table.
type namePages struct {
	cabinet *cabinet.Cabinet
	online  *online.Online
	renamed func(name string) error // see [Config.Renamed]
}

// need calls then once the player has a name.
func (p *namePages) need(then func()) {
	if p.cabinet.Player.Identity.GivenName() != "" {
		then()
	} else {
		p.ask("Continue", then)
	}
}

// ask lets the player give or change their name. It is claimed if they have a player on the server, or want one.
func (p *namePages) ask(verb string, then func()) {
	identity := p.cabinet.Player.Identity
	claim := identity.ClaimedName() != "" || identity.SendsScores()
	p.cabinet.Dialogs.Ask(p.question("Your name", "It is the same in every game.", verb, claim, then))
}

// askAboutWorld is the one question about the world table. It calls then if the player says yes.
func (p *namePages) askAboutWorld(then func()) {
	const title = "Enter the world table"
	identity := p.cabinet.Player.Identity
	text := "Your name, and the scores and replays of your ranked games, will be public from now on."
	if p.online.Account != nil {
		text += " The server keeps them, with your saved games, until you delete them in Settings."
	}
	q := p.question(title, text, "Enter", true, func() {
		identity.SetSendsScores(true)
		then()
	})
	q.Buttons = []game.Button{{Label: "No thanks", Do: func() { identity.SetSendsScores(false) }}}
	p.cabinet.Dialogs.Ask(q)
}

func (p *namePages) question(title, text, verb string, claim bool, then func()) dialog.Question {
	c, field := p.cabinet, game.NameField
	field.Default = c.Player.Identity.GivenName()
	send := func(name string, done func(error)) {
		p.rename(name, claim, func(refusal error) {
			done(refusal)
			if refusal == nil {
				then()
			}
			c.Dialogs.Rebuild()
			c.Redraw()
		})
	}
	return dialog.Question{Title: title, Text: text, Field: field, Verb: verb, Check: game.CheckName, Send: send}
}

func (p *namePages) rename(name string, claim bool, done func(refusal error)) {
	var refusal error
	switch {
	case name == p.cabinet.Player.Identity.ClaimedName():
	case claim && p.online.Account != nil:
		p.online.Claim(name, done)
		return
	case p.renamed != nil && p.online.Account == nil:
		refusal = p.renamed(name)
	}
	if refusal == nil {
		p.cabinet.Rename(name)
	}
	done(refusal)
}
