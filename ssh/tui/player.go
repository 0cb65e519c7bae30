package tui

import (
	"cmp"

	"arcade/internal/api"
	"arcade/internal/game"
)

// A Player is who a visitor to a server is.
type Player struct {
	Name      string // empty until they choose one
	LostName  bool   // they had one that they could not keep
	Watchable bool
	// Save keeps the two for next time. It is nil for a visitor without a key.
	Save func(name string, watchable bool) error
	// Changes brings the name and privacy whenever another device or the operator changes them.
	Changes <-chan Player
}

// askAboutPlayer opens the form for the visitor's name and privacy.
func (a *app) askAboutPlayer() { a.showPlayerForm(a.Player.Name) }

func (a *app) showPlayerForm(typed string) {
	name := game.NameField
	name.Default, name.Help = typed, "Shown with your scores, and to spectators. Letters, digits, spaces and - _ ."
	watchable := game.Setting{Name: "watchable", Label: "Spectators", Kind: game.Toggle, Default: game.Off, Help: "Whether other visitors may watch your games."}
	if a.Player.Watchable {
		watchable.Default = game.On
	}
	d := &game.Dialog{Title: "Who is playing?", Text: a.Note, Fields: game.Settings{name, watchable}}
	d.Buttons = []game.Button{{Label: "Save", Submit: func(form game.Values) error {
		if err := game.CheckName(form[name.Name]); err != nil && form[name.Name] != "" {
			return err
		}
		if typed := form[name.Name]; typed != "" && a.Player.Save == nil && a.World != nil {
			if _, err := a.World.CheckName(typed); err != nil { // spectators see a guest's too
				return err
			}
		}
		a.savePlayer(form[name.Name], form.On(watchable.Name))
		return nil
	}}, {Label: "Not now"}}
	if a.Player.LostName && a.Player.Name == "" {
		d.Text = "Your old name is another player's, or is no longer allowed. Please choose one; all your games are still here."
	}
	if a.accountServer() != nil {
		d.Buttons = append(d.Buttons, game.Button{Label: "I have a code", Do: a.accountPages().AskForCode})
	}
	a.dialogs.Show(d)
}

// rename gives the visitor, and any game that they have open, the name that their player now has.
func (a *app) rename(name string) {
	if name == a.Player.Name {
		return
	}
	a.Player.Name, a.stale = name, true
	for _, open := range a.pages {
		if p, ok := open.(*gamePage); ok {
			p.stage.client.Cabinet.Player.SetName(name)
			p.broadcast(false) // to be listed again under that
		}
	}
}

// follow takes a change from elsewhere.
func (a *app) follow(changed Player) {
	a.Player.Watchable = changed.Watchable
	a.rename(changed.Name)
}

// shownName is the visitor's name as others see it.
func (a *app) shownName() string {
	if a.Player.Name == "" {
		return "A guest"
	}
	return api.Standing{Name: a.Player.Name, Guest: a.Player.Save == nil}.ShownName()
}

// savePlayer changes the visitor's privacy at once, and their name, unless it is "", if that is free.
func (a *app) savePlayer(name string, watchable bool) {
	save := a.Player.Save
	a.Player.Watchable = watchable
	if save == nil {
		a.Player.Name = cmp.Or(name, a.Player.Name)
		return
	}
	a.store(func() error { return save(name, watchable) }, func(err error) {
		switch {
		case err == nil:
			a.Player.Name = cmp.Or(name, a.Player.Name)
		case name != "" && len(a.pages) == 1 && !a.opening:
			a.showPlayerForm(name)
			a.dialogs.Refuse(err)
		default:
			a.noteFailure(err)
		}
	})
}
