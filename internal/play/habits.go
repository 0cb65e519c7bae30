package play

import (
	"strings"

	"arcade/internal/game"
)

const settingsItem = "settings"

// habits are what a player has chosen for a game, and that outlast a visit.
type habits struct {
	options     game.Values
	preferences game.Values
	keys        keymap
	name        string   // last given for a top score
	unknown     []string // stored lines that mean nothing to this release, kept for one that knows them
}

func readHabits(g *game.Game, l *locker) habits {
	h := habits{options: g.Options.Defaults(), preferences: g.Preferences.Defaults(), keys: newKeymap(g.Actions), name: "Player"}
	for _, line := range l.loadLines(settingsItem) {
		kind, rest, _ := strings.Cut(line, " ")
		name, value, _ := strings.Cut(rest, " ")
		switch {
		case kind == "option" && g.Options.Set(h.options, name, value) == nil:
		case kind == "preference" && g.Preferences.Set(h.preferences, name, value) == nil:
		case kind == "key" && value != "":
			h.keys.bind(name, game.Key(value))
		case kind == "name" && game.CheckName(rest) == nil:
			h.name = rest
		default:
			h.unknown = append(h.unknown, line)
		}
	}
	return h
}

// lines lists what differs from the defaults.
func (h *habits) lines(g *game.Game) []string {
	lines := []string{"name " + h.name}
	list := func(kind string, settings game.Settings, values game.Values) {
		for _, s := range settings {
			if values[s.Name] != s.Default {
				lines = append(lines, kind+" "+s.Name+" "+values[s.Name])
			}
		}
	}
	list("option", g.Options, h.options)
	list("preference", g.Preferences, h.preferences)
	for _, b := range h.keys.own {
		lines = append(lines, "key "+b.action+" "+string(b.key))
	}
	return append(lines, h.unknown...)
}

// changeHabits makes a change here, and the same one to what is stored, which
// another window may have changed too.
func (c *Cabinet) changeHabits(change func(*habits)) {
	change(&c.habits)
	stored := readHabits(c.game, &c.locker)
	change(&stored)
	c.locker.storeLines(settingsItem, stored.lines(c.game))
	c.stale = true
	c.news |= NewStatus
}
