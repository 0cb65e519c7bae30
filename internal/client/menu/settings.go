package menu

import (
	"cmp"
	"slices"
	"strings"

	"arcade/internal/client/cabinet"
	"arcade/internal/client/online"
	"arcade/internal/client/player"
	"arcade/internal/game"
)

// A Toggle is a setting of a front end's own.
type Toggle struct {
	Label, Help string
	On          func() bool
	Set         func(on bool)
}

// settingsPages are Settings, the keys and How to play.
type settingsPages struct {
	cabinet *cabinet.Cabinet
	online  *online.Online
	names   *namePages
	config  Config
}

func (p *settingsPages) help() *game.Dialog {
	c := p.cabinet
	text := strings.TrimSpace(strings.Join(c.Intro.AimAndControls(), "\n") + "\n\n" + c.Game.Help)
	d := &game.Dialog{ID: string(game.HelpPage), Title: "How to play", Text: text, Buttons: []game.Button{game.Close}}
	d.Buttons = append(d.Buttons, p.lessonButton()...)
	if p.config.Manual != nil {
		d.Buttons = append(d.Buttons, link("Manual", p.config.Manual))
	}
	if surface := c.Display.Surface(); surface.HasKeys() {
		d.Text = strings.TrimSpace(d.Text + " " + c.Game.KeyHelp)
		d.Tables = []game.Table{c.Player.Settings.Keys.Table(!surface.Terminal)}
		d.Buttons = append(d.Buttons, link("Change the keys", func() { c.Dialogs.Open(p.keys) }))
	}
	return d
}

func (p *settingsPages) keys() *game.Dialog {
	reset := func() { p.cabinet.ChangeSettings(func(s *player.Settings) { s.Keys.Reset() }) }
	d := &game.Dialog{
		ID: string(game.KeysPage), Title: "Keys", Text: "Choose an action, then press its new key.",
		Buttons: []game.Button{game.Close, link("Restore the defaults", reset)},
	}
	d.Tables = []game.Table{{Headings: []string{"Action", "Keys"}}}
	for i, action := range p.cabinet.Game.Actions {
		addRow(d, link(action.Label, func() { p.captureKey(action) }), action.Label, cmp.Or(p.cabinet.Player.Settings.Keys.Labels(i, false), "no key"))
	}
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

// preferences returns those of the game's that Settings shows on this surface.
func (p *settingsPages) preferences() game.Settings {
	other := game.Terminals
	if p.cabinet.Display.Surface().Terminal {
		other = game.Browsers
	}
	return slices.DeleteFunc(slices.Clone(p.cabinet.Game.Preferences), func(s game.Setting) bool { return s.Only == other || s.Hidden })
}

// toggles returns the settings that are not the game's.
func (p *settingsPages) toggles() []Toggle {
	if p.online.Server == nil {
		return p.config.Settings
	}
	identity := p.cabinet.Player.Identity
	world := Toggle{Label: "World table", Help: "Sends your ranked games to the world table.", On: identity.SendsScores, Set: func(on bool) {
		if on && identity.GivenName() == "" || !identity.Answered() {
			p.names.askAboutWorld(func() {})
		} else {
			identity.SetSendsScores(on)
		}
	}}
	return append([]Toggle{world}, p.config.Settings...)
}

// field returns the toggle as a form shows it. The space keeps its name apart from any preference's.
func (t Toggle) field() game.Setting {
	field := game.Setting{Name: " " + t.Label, Label: t.Label, Help: t.Help, Kind: game.Toggle, Default: game.Off}
	if t.On() {
		field.Default = game.On
	}
	return field
}

func (p *settingsPages) page() *game.Dialog {
	c := p.cabinet
	d := &game.Dialog{ID: string(game.PreferencesPage), Title: "Settings", Fields: filled(p.preferences(), c.Player.Settings.Preferences)}
	toggles := p.toggles()
	for _, toggle := range toggles {
		d.Fields = append(d.Fields, toggle.field())
	}
	// Only what differs from the form's last values is stored. The rest may be
	// assumed for this visit, or may have been changed in another window.
	d.Change = func(form game.Values) error {
		firstToggle := len(d.Fields) - len(toggles)
		for i, field := range d.Fields {
			switch value := form[field.Name]; {
			case value == field.Default:
			case i < firstToggle:
				p.prefer(field.Name, value)
			default:
				toggles[i-firstToggle].Set(value == game.On)
			}
		}
		return nil
	}
	name := link("Name", func() { p.names.ask("Save", func() {}) })
	name.Detail = c.Player.Identity.GivenName()
	d.Buttons = []game.Button{{Label: "Done"}, name}
	if c.Display.Surface().HasKeys() {
		d.Buttons = append(d.Buttons, link("Keys", func() { c.Dialogs.Open(p.keys) }))
	}
	if p.online.Account != nil {
		forgotten := func() { c.Player.Identity.SetSendsScores(false) }
		account := &AccountPages{Account: p.online.Account, Dialogs: c.Dialogs, Name: name.Detail, Forgotten: forgotten}
		d.Buttons = append(d.Buttons, link(AccountTitle, account.Open))
	}
	return d
}

// prefer stores a preference. Switching As the original forgets the hidden ones, which it replaces.
func (p *settingsPages) prefer(name, value string) {
	p.cabinet.ChangeSettings(func(s *player.Settings) {
		s.Preferences[name] = value
		for _, replaced := range p.cabinet.Game.Preferences {
			if name == game.Original.Name && replaced.Hidden {
				s.Preferences[replaced.Name] = replaced.Default
			}
		}
	})
}
