package player

import (
	"slices"
	"strings"

	"arcade/internal/game"
)

const (
	settingsItem = "settings"
	defaultName  = "Player"
)

// Settings are what a player has chosen for a game, and that outlast a visit.
type Settings struct {
	Options     game.Values
	Preferences game.Values
	Keys        Keymap
	Name        string // as earlier releases kept it for each game; see [Identity]

	unknown []string // stored lines that mean nothing to this release, kept for one that knows them
}

func readSettings(g *game.Game, items *Items) Settings {
	return parseSettings(g, items.loadLines(settingsItem))
}

func parseSettings(g *game.Game, lines []string) Settings {
	s := Settings{Options: g.Options.Defaults(), Preferences: g.Preferences.Defaults(), Keys: newKeymap(g.Actions), Name: defaultName}
	for _, line := range lines {
		kind, rest, _ := strings.Cut(line, " ")
		name, value, _ := strings.Cut(rest, " ")
		switch {
		case kind == "option" && g.Options.Set(s.Options, name, value) == nil:
		case kind == "preference" && g.Preferences.Set(s.Preferences, name, value) == nil:
		case kind == "key" && value != "":
			s.Keys.Bind(name, game.Key(value))
		case kind == "name" && game.CheckName(rest) == nil:
			s.Name = rest
		default:
			s.unknown = append(s.unknown, line)
		}
	}
	return s
}

// lines lists what differs from the defaults.
func (s *Settings) lines(g *game.Game) []string {
	lines := []string{"name " + s.Name}
	list := func(kind string, declared game.Settings, values game.Values) {
		for _, setting := range declared {
			if values[setting.Name] != setting.Default {
				lines = append(lines, kind+" "+setting.Name+" "+values[setting.Name])
			}
		}
	}
	list("option", g.Options, s.Options)
	list("preference", g.Preferences, s.Preferences)
	for _, b := range s.Keys.own {
		lines = append(lines, "key "+b.action+" "+string(b.key))
	}
	return append(lines, s.unknown...)
}

// chosenSettings returns the stored lines but for a name that was never given.
func chosenSettings(lines []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return line == "name "+defaultName })
}

// mergeSettings returns the choices of both, unless they choose differently for one thing.
func mergeSettings(ours, theirs []string) (merged []string, ok bool) {
	merged = slices.Clone(ours)
	for _, line := range chosenSettings(theirs) {
		subject := "name "
		if !strings.HasPrefix(line, subject) {
			subject = line[:strings.LastIndexByte(line, ' ')+1]
		}
		switch {
		case slices.Contains(ours, line):
		case slices.ContainsFunc(chosenSettings(ours), func(our string) bool { return strings.HasPrefix(our, subject) }):
			return nil, false
		default:
			merged = append(merged, line)
		}
	}
	return merged, true
}
