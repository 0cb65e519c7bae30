package tui

import (
	"fmt"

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
func (m *model) askAboutPlayer() {
	name := game.NameField
	name.Default, name.Help = m.Player.Name, "Shown with your scores, and to spectators. Letters, digits, spaces and - _ ."
	watchable := game.Setting{Name: "watchable", Label: "Spectators", Kind: game.Toggle, Default: game.Off, Help: "Whether other visitors may watch your games."}
	if m.Player.Watchable {
		watchable.Default = game.On
	}
	d := &game.Dialog{Title: "Who is playing?", Text: m.Note, Fields: game.Settings{name, watchable}}
	d.Buttons = []game.Button{{Label: "Save", Submit: func(form game.Values) error {
		if err := game.CheckName(form[name.Name]); err != nil && form[name.Name] != "" {
			return err
		}
		m.Player.Name, m.Player.Watchable = form[name.Name], form.On(watchable.Name)
		if m.Player.Save != nil {
			if err := m.Player.Save(m.Player.Name, m.Player.Watchable); err != nil {
				m.Note = fmt.Sprintf("Not saved: %v. You can play on.", err)
			}
		}
		return nil
	}}, {Label: "Not now"}}
	m.lobby.dialogs.Show(d)
}
