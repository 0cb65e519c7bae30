package tui

import (
	"strings"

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
	prefSpeech = "speech" // the screen reader's line
	prefGame   = "game"   // the one last played
)

// preferences are what the visitor has chosen for their terminal, over what it was guessed to show.
type preferences struct {
	guess  paint.Display
	chosen game.Values
}

func loadPreferences(storage player.Storage, env []string) preferences {
	p := preferences{paint.Guess(env), game.Values{}}
	if storage != nil {
		text, _ := storage.Load(preferencesItem) // the guess will do
		for line := range strings.Lines(text) {
			name, value, _ := strings.Cut(strings.TrimSpace(line), " ")
			p.chosen[name] = value
		}
	}
	return p
}

func (p preferences) guessed(name string) bool {
	return name == prefColour && !p.guess.Mono || name == prefASCII && p.guess.ASCII
}

func (p preferences) on(name string) bool {
	return p.chosen[name] == game.On || p.chosen[name] != game.Off && p.guessed(name)
}

func (a *app) display() paint.Display {
	return paint.Display{Colors: a.prefs.guess.Colors, Mono: !a.prefs.on(prefColour), ASCII: a.prefs.on(prefASCII)}
}

func onOrOff(on bool) string {
	if on {
		return game.On
	}
	return game.Off
}

// toggle switches a preference. Switched back to the guess it is forgotten, so
// that the same key still suits another kind of terminal.
func (a *app) toggle(name string) {
	value := ""
	if on := !a.prefs.on(name); on != a.prefs.guessed(name) {
		value = onOrOff(on)
	}
	a.prefer(name, value)
	a.stale = true
}

// prefer changes one line of the item, and leaves those of other windows and later releases.
func (a *app) prefer(name, value string) {
	storage, changed := a.Preferences, a.prefs.chosen[name] != value
	a.prefs.chosen[name] = value
	if storage == nil || !changed {
		return
	}
	a.store(func() error {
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
	}, a.noteFailure)
}
