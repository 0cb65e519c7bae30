package menu

import (
	"arcade/internal/client/cabinet"
	"arcade/internal/client/dialog"
	"arcade/internal/client/online"
	"arcade/internal/game"
)

// NameQuestion returns the one form for the player's name, filled in with the name that they have.
// Send calls done with the server's refusal, or with nil.
func NameQuestion(name, verb string, send func(name string, done func(error))) dialog.Question {
	field := game.NameField
	field.Default = name
	field.Help = "It may have letters, digits, spaces, apostrophes, dashes, underscores and dots."
	return dialog.Question{Title: "Your name", Text: "It is the same in every game.", Field: field, Verb: verb, Check: game.CheckName, Send: send}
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
	p.cabinet.Dialogs.Ask(p.question(verb, claim, then))
}

// askAboutWorld is the one question about the world table. It calls then if the player says yes.
func (p *namePages) askAboutWorld(then func()) {
	const title = "Enter the world table"
	identity := p.cabinet.Player.Identity
	text := "Your name, and the scores and replays of your ranked games, will be public from now on."
	if p.online.Account != nil {
		text += " The server keeps them, with your saved games, until you delete them in Settings."
	}
	q := p.question("Enter", true, func() {
		identity.SetSendsScores(true)
		then()
	})
	q.Title, q.Text = title, text
	q.Buttons = []game.Button{{Label: "No thanks", Do: func() { identity.SetSendsScores(false) }}}
	p.cabinet.Dialogs.Ask(q)
}

func (p *namePages) question(verb string, claim bool, then func()) dialog.Question {
	c := p.cabinet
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
	return NameQuestion(c.Player.Identity.GivenName(), verb, send)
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
