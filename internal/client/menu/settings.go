package menu

import (
	"cmp"
	"maps"
	"slices"

	"arcade/internal/client/cabinet"
	"arcade/internal/client/player"
	"arcade/internal/game"
)

// settingsPages are the dialogs for preferences and keys.
type settingsPages struct{ cabinet *cabinet.Cabinet }

func (p *settingsPages) help() *game.Dialog {
	text := p.cabinet.Game.Help
	if touch := p.cabinet.Game.Intro.Touch; p.cabinet.Display.Surface().Touch {
		text = touch[0] + " " + touch[1] + "\n\n" + text
	}
	return &game.Dialog{
		ID:      string(game.HelpPage),
		Title:   "Commands",
		Text:    text,
		Tables:  []game.Table{p.cabinet.Player.Settings.Keys.Table(!p.cabinet.Display.Surface().Terminal)},
		Buttons: []game.Button{game.Close, link("Redefine keys", func() { p.cabinet.Dialogs.Open(p.keys) })},
	}
}

func (p *settingsPages) keys() *game.Dialog {
	d := &game.Dialog{ID: string(game.KeysPage), Title: "Redefine keys", Text: "Choose an action, then press its new key.", List: true}
	for i, action := range p.cabinet.Game.Actions {
		button := link(action.Label, func() { p.captureKey(action) })
		button.Detail = cmp.Or(p.cabinet.Player.Settings.Keys.Labels(i, false), "no key")
		d.Buttons = append(d.Buttons, button)
	}
	reset := func() { p.cabinet.ChangeSettings(func(s *player.Settings) { s.Keys.Reset() }) }
	d.Buttons = append(d.Buttons, link("Restore the defaults", reset), game.Close)
	return d
}

func (p *settingsPages) captureKey(action game.Action) {
	text := "Press its new key or gamepad button. Esc leaves it as it is."
	if p.cabinet.Display.Surface().Terminal {
		text = "Press its new key. Esc leaves it as it is."
	}
	p.cabinet.Dialogs.Show(&game.Dialog{Title: action.Label, Text: text, Buttons: []game.Button{game.Cancel}, Capture: func(key game.Key) {
		bind := func() { p.cabinet.ChangeSettings(func(s *player.Settings) { s.Keys.Bind(action.Name, key) }) }
		// As in a terminal, so that a letter also finds the action that has its place.
		if owner := p.cabinet.Player.Settings.Keys.Find(key, key, true); owner != nil && owner.Name != action.Name {
			p.cabinet.Dialogs.Show(game.Confirm(action.Label, key.Label()+" is a key for "+game.Quote(owner.Label)+". Take it from that?", bind))
		} else {
			bind()
		}
	}})
}

// filled returns settings as a form that starts on the given values.
func filled(settings game.Settings, values game.Values) game.Settings {
	fields := slices.Clone(settings)
	for i := range fields {
		fields[i].Default = values[fields[i].Name]
	}
	return fields
}

// suitablePreferences returns those that mean something on this surface.
func (p *settingsPages) suitablePreferences() game.Settings {
	other := game.Terminals
	if p.cabinet.Display.Surface().Terminal {
		other = game.Browsers
	}
	return slices.DeleteFunc(slices.Clone(p.cabinet.Game.Preferences), func(s game.Setting) bool { return s.Only == other })
}

func (p *settingsPages) preferences() *game.Dialog {
	save := func(form game.Values) error {
		p.cabinet.ChangeSettings(func(s *player.Settings) { maps.Copy(s.Preferences, form) })
		return nil
	}
	return &game.Dialog{
		ID:      string(game.PreferencesPage),
		Title:   "Preferences",
		Fields:  filled(p.suitablePreferences(), p.cabinet.Player.Settings.Preferences),
		Buttons: []game.Button{{Label: "Save", Submit: save}, game.Cancel},
	}
}
