package tui

import (
	"strings"

	"arcade/internal/client/menu"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/ssh/tui/paint"
)

// preferencesItem has a line for each of the visitor's choices, such as "colour off".
const preferencesItem = "preferences"

// The names of those choices.
const (
	prefColour = "colour"
	prefASCII  = "ascii"
	prefWords  = "speech" // the visit begins in words
	prefGame   = "game"   // the one last played
)

// preferences are what the visitor has chosen for their terminal, over what it was guessed to show.
type preferences struct {
	guess   paint.Display
	chosen  game.Values
	storage player.Storage // nil if nothing is kept
	tasks   *tasks
	changed func()      // follows a toggle
	report  func(error) // takes the result of a write
}

func (p *preferences) load() {
	p.chosen = game.Values{}
	if p.storage == nil {
		return
	}
	text, _ := p.storage.Load(preferencesItem) // the guess will do
	for line := range strings.Lines(text) {
		name, value, _ := strings.Cut(strings.TrimSpace(line), " ")
		p.chosen[name] = value
	}
}

func (p *preferences) guessed(name string) bool {
	return name == prefColour && !p.guess.Mono || name == prefASCII && p.guess.ASCII
}

func (p *preferences) on(name string) bool {
	return p.chosen[name] == game.On || p.chosen[name] != game.Off && p.guessed(name)
}

func (p *preferences) display() paint.Display {
	return paint.Display{Colors: p.guess.Colors, Mono: !p.on(prefColour), ASCII: p.on(prefASCII)}
}

func onOrOff(on bool) string {
	if on {
		return game.On
	}
	return game.Off
}

// toggle switches a preference. Switched back to the guess it is forgotten, so
// that the same key still suits another kind of terminal.
func (p *preferences) toggle(name string) {
	value := ""
	if on := !p.on(name); on != p.guessed(name) {
		value = onOrOff(on)
	}
	p.set(name, value)
	p.changed()
}

// set changes one line of the item, and leaves those of other windows and later releases.
func (p *preferences) set(name, value string) {
	storage, changed := p.storage, p.chosen[name] != value
	p.chosen[name] = value
	if storage == nil || !changed {
		return
	}
	p.tasks.store(func() error {
		return player.Edit(storage, preferencesItem, func(old string) string {
			var text strings.Builder
			for line := range strings.Lines(old) {
				if !strings.HasPrefix(line, name+" ") {
					text.WriteString(strings.TrimSpace(line) + "\n")
				}
			}
			if value != "" {
				text.WriteString(name + " " + value + "\n")
			}
			return text.String()
		})
	}, p.report)
}

// settings returns what the terminal adds to a game's Settings page.
func (a *app) settings() []menu.Toggle {
	toggle := func(label, name string) menu.Toggle {
		return menu.Toggle{Label: label, On: func() bool { return a.prefs.on(name) }, Set: func(bool) { a.prefs.toggle(name) }}
	}
	toggles := []menu.Toggle{toggle("Colour", prefColour), toggle("Plain ASCII", prefASCII)}
	if a.config.Words {
		toggles = nil
	}
	if a.config.showsPictures() {
		toggles = append(toggles, menu.Toggle{Label: "Play in words", On: func() bool { return a.config.Words }, Set: func(bool) { a.switchWords() }})
	}
	if a.config.LiveGames == nil {
		return toggles
	}
	return append(toggles, menu.Toggle{
		Label: "Spectators", Help: "Whether other visitors may watch your games, and see your name.",
		On: a.identity.watchable, Set: a.identity.setWatchable,
	})
}
