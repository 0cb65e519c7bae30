package game

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A Kind is the type of a setting.
type Kind string

// The kinds of setting.
const (
	Number Kind = "number" // from Min to Max
	Choice Kind = "choice" // one of Choices
	Toggle Kind = "toggle" // On or Off
	Text   Kind = "text"   // up to Max characters; for dialogs only
)

// The values of a Toggle.
const (
	On  = "on"
	Off = "off"
)

// A Setting declares an option, a preference or a field of a dialog.
type Setting struct {
	Name     string
	Label    string
	Help     string
	Kind     Kind
	Min, Max int
	Choices  []string // single words, in lower case
	// ChoiceLabels, if set, are what a form shows for the Choices, in the same order.
	ChoiceLabels []string
	// Hidden keeps a preference off the Settings page. A stored value still counts.
	Hidden  bool
	Default string
	Only    FrontEnds // the front ends that show a preference, if not all of them
	InRace  bool      // an option that a race takes from the player who makes it
	// Open lets a Choice take values that are not in Choices. [Game.NewRules] must then check
	// them.
	Open bool
	// Since is the rules number that introduced an option, unless it was there from the first.
	// A game that leaves the option at its default is still recorded under the earlier rules.
	Since int
	// Narrowed marks a Number whose range depends on other options. Parse does not check its
	// range, so that the error from NewRules can give the range that really applies.
	Narrowed bool
}

// FrontEnds is a kind of front end. The zero value is all of them.
type FrontEnds uint8

// The kinds of front end.
const (
	Browsers FrontEnds = iota + 1
	Terminals
)

// The preferences that the arcade itself acts on, for a game that lists them.
var (
	// Original brings back a game's period look and its rituals.
	Original = Setting{Name: "original", Label: "As the original", Kind: Toggle, Default: Off, Help: "Brings back the look and the habits of the original game."}
	// Bell lets [Host.Ring] be heard. A browser does not show it, because its Sound button covers the bell.
	Bell = Setting{Name: "bell", Label: "Beeps", Kind: Toggle, Default: On, Only: Terminals, Help: "Whether the game may beep, which is its only sound here."}
	// LeftHanded swaps the two sides of the touch pad.
	LeftHanded = Setting{Name: "left-handed", Label: "Left-handed", Kind: Toggle, Default: Off, Only: Browsers, Help: "Swaps the two sides of the touch controls."}
	// ResumeAtStart, when off, shows the title screen first even if there is a saved game.
	ResumeAtStart = Setting{Name: "resume", Label: "Resume at start", Kind: Toggle, Default: On, Help: "Opens on the saved game, if there is one, and not on the title."}
)

// Range says in words which values the setting takes.
func (s Setting) Range() string {
	switch s.Kind {
	case Number:
		return strconv.Itoa(s.Min) + " to " + strconv.Itoa(s.Max)
	case Choice:
		return Either(s.Choices)
	case Toggle:
		return On + " or " + Off
	default:
		return "at most " + strconv.Itoa(s.Max) + " characters"
	}
}

// Parse returns a value in its usual spelling, or an error that gives the range.
func (s Setting) Parse(value string) (string, error) {
	value = strings.TrimSpace(value)
	switch word := Lower(value); s.Kind {
	case Number:
		if n, err := strconv.Atoi(value); err == nil && (s.Narrowed || n >= s.Min && n <= s.Max) {
			return strconv.Itoa(n), nil
		} else if s.Narrowed {
			return value, nil
		}
	case Choice:
		if slices.Contains(s.Choices, word) {
			return word, nil
		}
		if s.Open && value != "" {
			return value, nil
		}
	case Toggle:
		switch word {
		case On, "true", "yes", "1":
			return On, nil
		case Off, "false", "no", "0":
			return Off, nil
		}
	case Text:
		if utf8.RuneCountInString(value) <= s.Max {
			return value, nil
		}
	}
	return "", errors.New(s.Name + " must be " + s.Range() + ", not " + Quote(value))
}

// Settings are declarations in the order that they are shown and written.
type Settings []Setting

// Defaults returns each setting's default.
func (settings Settings) Defaults() Values {
	values := Values{}
	for _, s := range settings {
		values[s.Name] = s.Default
	}
	return values
}

// AreDefault reports whether every setting has its default in values.
func (settings Settings) AreDefault(values Values) bool {
	return !slices.ContainsFunc(settings, func(s Setting) bool { return values[s.Name] != s.Default })
}

// Set checks one name and value, and stores them in values.
func (settings Settings) Set(values Values, name, value string) error {
	var names []string
	for _, s := range settings {
		if s.Name == name {
			value, err := s.Parse(value)
			if err == nil {
				values[name] = value
			}
			return err
		}
		names = append(names, s.Name)
	}
	if names == nil {
		return errors.New("unknown option " + Quote(name) + ": this game has none")
	}
	return errors.New("unknown option " + Quote(name) + ": try " + Either(names))
}

// Values are settings' values by name, each as [Setting.Parse] spells it.
type Values map[string]string

// Int returns the value of a Number.
func (v Values) Int(name string) int {
	n, _ := strconv.Atoi(v[name])
	return n
}

// On returns the value of a Toggle.
func (v Values) On(name string) bool { return v[name] == On }

// Read checks the texts of a form, one for each setting.
func (settings Settings) Read(texts []string) (Values, error) {
	if len(texts) != len(settings) {
		return nil, errors.New("the form is incomplete")
	}
	values := Values{}
	for i, field := range settings {
		value, err := field.Parse(texts[i])
		if err != nil {
			return nil, errors.New(field.Label + " must be " + field.Range())
		}
		values[field.Name] = value
	}
	return values, nil
}
