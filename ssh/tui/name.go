package tui

import (
	"arcade/internal/client/menu"
	"arcade/internal/game"
)

// askForName opens the name form over the lobby.
func (a *app) askForName() { a.showNameForm(a.identity.player.Name) }

func (a *app) showNameForm(typed string) {
	form := menu.NameForm{Name: typed, Text: a.note, Verb: "Save", Spectators: a.identity.spectators(), Submit: a.submitName}
	if p := a.identity.player; p.LostName && p.Name == "" {
		form.Text = "Your old name is another player's, or is no longer allowed. Please choose one; all your games are still here."
	}
	if a.config.hasDevice() {
		form.Buttons = []game.Button{{Label: "I have a code", Do: a.accountPages().AskForCode}}
	}
	a.dialogs.Show(form.Dialog())
}

func (a *app) submitName(name string) error {
	if a.identity.guest() && a.config.Arcade != nil {
		if _, err := a.config.Arcade.Accounts.Names.Check(name); err != nil { // spectators see a guest's name too
			return err
		}
	}
	a.identity.claim(name, func(err error) {
		if len(a.pages.list) > 1 || a.launcher.opening { // the form would interrupt a game
			a.noteFailure(err)
			return
		}
		a.showNameForm(name)
		a.dialogs.Refuse(err)
	})
	return nil
}
