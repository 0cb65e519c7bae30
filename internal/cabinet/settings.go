package cabinet

import (
	"cmp"
	"maps"
	"slices"

	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/player"
)

// settingsPages are the dialogs for options, preferences and keys.
type settingsPages struct {
	d   *display
	own *ownGame
}

func (p *settingsPages) help() *game.Dialog {
	return &game.Dialog{
		ID:      string(game.HelpPage),
		Title:   "Commands",
		Text:    p.d.game.Help,
		Tables:  []game.Table{p.d.player.Settings.Keys.Table(!p.d.config.Surface.Terminal)},
		Buttons: []game.Button{game.Close, link("Redefine keys", func() { p.d.dialogs.Open(p.keys) })},
	}
}

func (p *settingsPages) keys() *game.Dialog {
	d := &game.Dialog{ID: string(game.KeysPage), Title: "Redefine keys", Text: "Choose an action, then press its new key.", List: true}
	for i, action := range p.d.game.Actions {
		button := link(action.Label, func() { p.captureKey(action) })
		button.Detail = cmp.Or(p.d.player.Settings.Keys.Labels(i, false), "no key")
		d.Buttons = append(d.Buttons, button)
	}
	reset := func() { p.d.changeSettings(func(s *player.Settings) { s.Keys.Reset() }) }
	d.Buttons = append(d.Buttons, link("Restore the defaults", reset), game.Close)
	return d
}

func (p *settingsPages) captureKey(action game.Action) {
	text := "Press its new key or gamepad button. Esc leaves it as it is."
	if p.d.config.Surface.Terminal {
		text = "Press its new key. Esc leaves it as it is."
	}
	p.d.dialogs.Show(&game.Dialog{Title: action.Label, Text: text, Buttons: []game.Button{game.Cancel}, Capture: func(key game.Key) {
		p.d.changeSettings(func(s *player.Settings) { s.Keys.Bind(action.Name, key) })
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

const seedField = " seed" // no option can have this name

func (p *settingsPages) options(values game.Values) *game.Dialog {
	g := p.d.game
	d := &game.Dialog{ID: string(game.OptionsPage), Title: "Options", Text: "These apply from the next game.", Fields: filled(g.Options, values)}
	d.Fields = append(d.Fields, game.Setting{
		Name: seedField, Label: g.SeedLabel(), Kind: game.Text, Max: 10,
		Help: "For this one game. Leave it empty for a random one.",
	})
	d.Buttons = []game.Button{
		{Label: "Start a game", Submit: func(form game.Values) error {
			m, err := p.keepOptions(form)
			if err == nil {
				p.own.Propose(m)
			}
			return err
		}},
		{Label: "Save", Submit: func(form game.Values) error {
			_, err := p.keepOptions(form)
			return err
		}},
	}
	for _, preset := range append(slices.Clone(g.Presets), game.Preset{Label: "Defaults", Options: g.Options.Defaults()}) {
		d.Buttons = append(d.Buttons, game.Button{Label: preset.Label, Do: func() {
			merged := maps.Clone(values)
			maps.Copy(merged, preset.Options)
			p.d.dialogs.Show(p.options(merged))
		}})
	}
	d.Buttons = append(d.Buttons, game.Cancel)
	return d
}

// keepOptions stores the options of a form, if they fit together, and returns a match that has them.
func (p *settingsPages) keepOptions(form game.Values) (m *match.Match, err error) {
	seed := p.own.FreshSeed()
	if form[seedField] != "" {
		if seed, err = match.ParseSeed(p.d.game, form[seedField]); err != nil {
			return nil, err
		}
	}
	delete(form, seedField)
	if m, err = match.New(p.d.game, seed, form); err == nil {
		p.d.changeSettings(func(s *player.Settings) { s.Options = form })
	}
	return m, err
}

// suitablePreferences returns those that mean something on this surface.
func (p *settingsPages) suitablePreferences() game.Settings {
	other := game.Terminals
	if p.d.config.Surface.Terminal {
		other = game.Browsers
	}
	return slices.DeleteFunc(slices.Clone(p.d.game.Preferences), func(s game.Setting) bool { return s.Only == other })
}

func (p *settingsPages) preferences() *game.Dialog {
	save := func(form game.Values) error {
		p.d.changeSettings(func(s *player.Settings) { maps.Copy(s.Preferences, form) })
		return nil
	}
	return &game.Dialog{
		ID:      string(game.PreferencesPage),
		Title:   "Preferences",
		Fields:  filled(p.suitablePreferences(), p.d.Preferences()),
		Buttons: []game.Button{{Label: "Save", Submit: save}, game.Cancel},
	}
}
