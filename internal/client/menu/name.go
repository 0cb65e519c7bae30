package menu

import (
	"errors"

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
