package tui

import (
	"arcade/internal/client/menu"
	"arcade/internal/game"
)

// askForName opens the name form over the lobby.
func (a *app) askForName() {
	q := menu.NameQuestion(a.identity.player.Name, "Save", func(name string, done func(error)) {
		if err := a.checkGuestName(name); err != nil {
			done(err)
			return
		}
		a.identity.claim(name, done)
	})
	if p := a.identity.player; p.LostName && p.Name == "" {
		q.Text = "Your old name is another player's, or is no longer allowed. Please choose one; all your games are still here."
	}
	if a.config.LiveGames != nil {
		watchable, label := a.identity.watchable(), "Allow spectators"
		if watchable {
			label = "Refuse spectators"
		}
		q.Buttons = append(q.Buttons, game.Button{Label: label, Do: func() { a.identity.setWatchable(!watchable) }})
	}
	if a.config.hasDevice() {
		q.Buttons = append(q.Buttons, game.Button{Label: "I have a code", Do: a.accountPages().AskForCode})
	}
	a.dialogs.Ask(q)
}

// submitName takes a name that was given in a game.
func (a *app) submitName(name string) error {
	if err := a.checkGuestName(name); err != nil {
		return err
	}
	a.identity.claim(name, a.noteFailure)
	return nil
}

// checkGuestName applies the server's rules to a name that is not claimed, because spectators see that too.
func (a *app) checkGuestName(name string) error {
	if !a.identity.guest() || a.config.Arcade == nil {
		return nil
	}
	_, err := a.config.Arcade.Accounts.Names.Check(name)
	return err
}
