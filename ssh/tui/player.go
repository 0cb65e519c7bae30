package tui

import (
	"cmp"

	"arcade/internal/game"
)

// A Player is who a visitor to a server is.
type Player struct {
	Name      string // empty until they choose one
	Watchable bool
	// Save keeps the two for next time. It is nil for a visitor without a key.
	Save func(name string, watchable bool) error
}

// askAboutPlayer opens the form for the visitor's name and privacy.
func (a *app) askAboutPlayer() {
	name := game.NameField
	name.Default, name.Help = a.Player.Name, "Shown with your scores, and to spectators. Letters, digits, spaces and - _ ."
	watchable := game.Setting{Name: "watchable", Label: "Spectators", Kind: game.Toggle, Default: game.Off, Help: "Whether other visitors may watch your games."}
	if a.Player.Watchable {
		watchable.Default = game.On
	}
	d := &game.Dialog{Title: "Who is playing?", Text: a.Note, Fields: game.Settings{name, watchable}}
	d.Buttons = []game.Button{{Label: "Save", Submit: func(form game.Values) error {
		if err := game.CheckName(form[name.Name]); err != nil && form[name.Name] != "" {
			return err
		}
		a.savePlayer(form[name.Name], form.On(watchable.Name))
		return nil
	}}, {Label: "Not now"}}
	a.dialogs.Show(d)
}

// savePlayer changes the visitor's privacy at once, and their name, unless it is "", if that is free.
func (a *app) savePlayer(name string, watchable bool) {
	save := a.Player.Save
	if a.Player.Watchable = watchable; save == nil {
		a.Player.Name = cmp.Or(name, a.Player.Name)
		return
	}
	a.store(func() error { return save(name, watchable) }, func(err error) {
		switch {
		case err == nil:
			a.Player.Name = cmp.Or(name, a.Player.Name)
		case name != "" && len(a.pages) == 1 && !a.opening:
			a.askAboutPlayer()
			a.dialogs.Refuse(err)
		default:
			a.noteFailure(err)
		}
	})
}
