package menu

import (
	"arcade/internal/client/cabinet"
	"arcade/internal/client/online"
	"arcade/internal/client/player"
	"arcade/internal/game"
)

// busy reports whether another game would clear away a form, a choice between
// two windows' games, a friend's invitation or the last game's result.
func (m *Menu) busy() bool {
	prompt, open := m.cabinet.Dialogs.Prompt()
	if !open {
		return m.result.due
	}
	return prompt.ID == cabinet.TwoWindowsID || prompt.ID == invitationID || len(prompt.Fields) > 0 || m.cabinet.Display.Own().Phase() == game.Over
}

func (m *Menu) askAboutTwoDevices(clash online.Clash) {
	const title = "Two games"
	c := m.cabinet
	choice := func(label, record string, takeTheirs bool) game.Button {
		return game.Button{Label: label, Detail: c.Player.Saves.Describe(record), Commits: true, Do: func() { c.Dialogs.Report(title, clash.Choose(takeTheirs)) }}
	}
	c.Guard.Deactivate()
	c.Dialogs.Show(&game.Dialog{
		ID: cabinet.TwoDevicesID, Title: title, List: true,
		Text:    "Another device of yours has a different game. Which will you go on with? The other is set aside. " + player.WhereAsides,
		Buttons: []game.Button{choice("This device's", clash.Ours, false), choice("The other device's", clash.Theirs, true), {Label: "Decide later"}},
	})
}
