package player

import (
	"strings"

	"arcade/internal/game"
)

const settingsItem = "settings"

// Settings are what a player has chosen for a game, and that outlast a visit.
type Settings struct {
	Options     game.Values
	Preferences game.Values
	Keys        Keymap
	Name        string // last given for a top score

	unknown []string // stored lines that mean nothing to this release, kept for one that knows them
}

func readSettings(g *game.Game, items *Items) Settings {
	return parseSettings(g, items.loadLines(settingsItem))
}

func parseSettings(g *game.Game, lines []string) Settings {
	s := Settings{Options: g.Options.Defaults(), Preferences: g.Preferences.Defaults(), Keys: newKeymap(g.Actions), Name: "Player"}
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
