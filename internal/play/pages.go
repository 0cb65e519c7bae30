package play

import (
	"maps"
	"slices"

	"arcade/internal/game"
)

var closeButton = game.Button{Label: "Close"}

// Show opens one of the arcade's own dialogs, pausing a game in play. If that
// dialog is open already, those above it are closed.
func (c *Cabinet) Show(page game.Page) {
	build := c.page(page)
	if build == nil {
		return
	}
	c.wake()
	title := build().Title
	if i := slices.IndexFunc(c.dialogs.stack, func(d *openDialog) bool { return d.Title == title }); i >= 0 {
		c.dialogs.stack = c.dialogs.stack[:i]
	}
	c.interrupt(build)
	c.refresh()
}

func (c *Cabinet) page(page game.Page) func() *game.Dialog {
	switch page {
	case game.MenuPage:
		return c.menuPage
	case game.HelpPage:
		return c.helpPage
	case game.KeysPage:
		return c.keysPage
	case game.OptionsPage:
		return func() *game.Dialog { return c.optionsPage(c.habits.options) }
	case game.PreferencesPage:
		return c.preferencesPage
	case game.ScoresPage:
		return func() *game.Dialog { return c.scoresPage(nil) }
	}
	return nil
}

func (c *Cabinet) menuPage() *game.Dialog {
	d := &game.Dialog{Title: c.game.Title, List: true}
	add := func(label string, do func()) {
		d.Buttons = append(d.Buttons, game.Button{Label: label, Do: do, Stay: true})
	}
	link := func(label string, page game.Page) { add(label, func() { c.Show(page) }) }

	underWay := c.Phase() == game.InPlay || c.Phase() == game.Paused
	if underWay {
		d.Title = "Paused"
		add("Resume", c.carryOn)
		d.Buttons[0].Key = c.habits.keys.first(game.PauseAction)
	} else if c.saved != "" {
		add("Continue the saved game", c.carryOn)
	}
	add("New game", func() { c.askToStart(c.startAsUsual) })
	if c.config.Day != nil {
		add("Today's board", c.startDaily)
	}
	if c.Phase() == game.Over {
		d.Buttons = append(d.Buttons, c.finishedButtons(c.match, c.witnessed)...)
	}
	if view, ok := c.view.(game.MenuMaker); ok {
		tables, buttons := view.Menu()
		d.Tables, d.Buttons = tables, append(d.Buttons, buttons...)
	}
	link("Options", game.OptionsPage)
	if len(c.preferences()) > 0 {
		link("Preferences", game.PreferencesPage)
	}
	link("Commands", game.HelpPage)
	link("Top scores", game.ScoresPage)
	if c.world != nil || c.config.Share != nil {
		add("Share and transfer", func() { c.open(c.sharePage) })
	}
	if underWay {
		add("End the game", c.askToQuit)
	} else {
		add("Watch a demo", func() { c.startDemo(true) })
	}
	d.Buttons = append(d.Buttons, c.config.Menu...)
	return d
}

func (c *Cabinet) askToQuit() {
	if phase := c.Phase(); phase != game.InPlay && phase != game.Paused {
		c.Show(game.MenuPage)
		return
	}
	c.interrupt(func() *game.Dialog { return game.Confirm("End the game", "End this game here?", c.resign) })
}

func (c *Cabinet) helpPage() *game.Dialog {
	return &game.Dialog{
		Title:   "Commands",
		Text:    c.game.Help,
		Tables:  []game.Table{c.habits.keys.table(!c.config.Surface.Terminal)},
		Buttons: []game.Button{closeButton, {Label: "Redefine keys", Stay: true, Do: func() { c.Show(game.KeysPage) }}},
	}
}

func (c *Cabinet) keysPage() *game.Dialog {
	d := &game.Dialog{Title: "Redefine keys", Text: "Choose an action, then press its new key.", List: true}
	for i, action := range c.game.Actions {
		keys := c.habits.keys.labels(i, false)
		if keys == "" {
			keys = "no key"
		}
		d.Buttons = append(d.Buttons, game.Button{Label: action.Label, Detail: keys, Stay: true, Do: func() { c.captureKey(action) }})
	}
	reset := func() { c.changeHabits(func(h *habits) { h.keys = newKeymap(c.game.Actions) }) }
	d.Buttons = append(d.Buttons, game.Button{Label: "Restore the defaults", Stay: true, Do: reset}, closeButton)
	return d
}

func (c *Cabinet) captureKey(action game.Action) {
	text := "Press its new key or gamepad button. Esc leaves it as it is."
	if c.config.Surface.Terminal {
		text = "Press its new key. Esc leaves it as it is."
	}
	c.open(func() *game.Dialog {
		return &game.Dialog{Title: action.Label, Text: text, Buttons: []game.Button{{Label: "Cancel"}}}
	}).capture = func(key game.Key) {
		c.changeHabits(func(h *habits) { h.keys.bind(action.Name, key) })
	}
}

// filled returns settings as a form that starts on the given values.
func filled(settings game.Settings, values game.Values) game.Settings {
	fields := slices.Clone(settings)
	for i := range fields {
		fields[i].Default = values[fields[i].Name]
	}
	return fields
}

func (c *Cabinet) optionsPage(values game.Values) *game.Dialog {
	const seedField = " seed" // no option can have this name
	d := &game.Dialog{Title: "Options", Text: "These apply from the next game.", Fields: filled(c.game.Options, values)}
	d.Fields = append(d.Fields, game.Setting{
		Name: seedField, Label: c.game.SeedLabel(), Kind: game.Text, Max: 10,
		Help: "For this one game. Leave it empty for a random one.",
	})
	keep := func(form game.Values) (m *Match, err error) {
		seed := c.FreshSeed()
		if form[seedField] != "" {
			if seed, err = ParseSeed(c.game, form[seedField]); err != nil {
				return nil, err
			}
		}
		delete(form, seedField)
		if m, err = NewMatch(c.game, seed, form); err == nil {
			c.changeHabits(func(h *habits) { h.options = form })
		}
		return m, err
	}
	d.Buttons = []game.Button{
		{Label: "Start a game", Submit: func(form game.Values) error {
			m, err := keep(form)
			if err == nil {
				c.Propose(m)
			}
			return err
		}},
		{Label: "Save", Submit: func(form game.Values) error {
			_, err := keep(form)
			return err
		}},
	}
	for _, preset := range append(slices.Clone(c.game.Presets), game.Preset{Label: "Defaults", Options: c.game.Options.Defaults()}) {
		d.Buttons = append(d.Buttons, game.Button{Label: preset.Label, Do: func() {
			merged := maps.Clone(values)
			maps.Copy(merged, preset.Options)
			c.open(func() *game.Dialog { return c.optionsPage(merged) })
		}})
	}
	d.Buttons = append(d.Buttons, game.Button{Label: "Cancel"})
	return d
}

// preferences returns those that mean something on this surface.
func (c *Cabinet) preferences() game.Settings {
	return slices.DeleteFunc(slices.Clone(c.game.Preferences), func(s game.Setting) bool {
		return s.Only == game.Browsers && c.config.Surface.Terminal || s.Only == game.Terminals && !c.config.Surface.Terminal
	})
}

func (c *Cabinet) preferencesPage() *game.Dialog {
	save := func(form game.Values) error {
		c.changeHabits(func(h *habits) { maps.Copy(h.preferences, form) })
		return nil
	}
	return &game.Dialog{
		Title:   "Preferences",
		Fields:  filled(c.preferences(), c.habits.preferences),
		Buttons: []game.Button{{Label: "Save", Submit: save}, {Label: "Cancel"}},
	}
}
