// Package quix is QUIX 2.0, Anthony C. Howe's Atari ST port of a Unix game
// after Taito's Qix: fence off three quarters of the field while the QIX, the
// sparx and the fuse hunt you.
package quix

import (
	"errors"
	"strconv"

	"arcade/internal/game"
)

// The moves, which are also the names of their actions.
const (
	moveUp       game.Move = "up"
	moveDown     game.Move = "down"
	moveLeft     game.Move = "left"
	moveRight    game.Move = "right"
	moveStop     game.Move = "stop"
	moveContinue game.Move = "continue"
)

var options = game.Settings{
	{Name: "men", Label: "Lives", Kind: game.Number, Min: 1, Max: mostMen, Default: "5", Help: "How many you start with."},
	{Name: "qixes", Label: "Starting level", Kind: game.Number, Min: 1, Max: 20, Default: "1", Help: "Each level has as many QIXes as its number."},
	{Name: "sparx", Label: "Sparx", Kind: game.Number, Min: 0, Max: 8, Default: "2", Help: "How many sparks patrol the edge."},
	{Name: "speed", Label: "Speed", Kind: game.Choice, Choices: []string{"slow", "normal", "fast"}, Default: "normal", Help: "Slow is the pace of the Unix game."},
}

var lookPreference = game.Setting{
	Name: "look", Label: "Look", Kind: game.Choice, Choices: []string{"graphics", "characters"}, Default: "graphics", Only: game.Browsers, Hidden: true,
	Help: "Glowing lines, or the characters of the Atari ST game.",
}

// inCharacters reports whether the player wants the characters of the Atari ST game.
func inCharacters(host game.Host) bool {
	return host.Preferences().On(game.Original.Name) || host.Preferences()[lookPreference.Name] == "characters"
}

func inGraphics(host game.Host) bool { return !host.Surface().Terminal && !inCharacters(host) }

// Game declares Quix.
var Game = &game.Game{
	ID:      "quix",
	Title:   "Quix",
	Tagline: "Fence off three quarters of the field before the QIX crosses your line.",
	Authors: "Anthony C. Howe",
	Machine: "Atari ST",
	Year:    1986,
	Accent:  ice,
	Rules:   1,

	Options: options,
	Presets: []game.Preset{
		{Label: "Easy", Options: game.Values{"men": "7", "qixes": "1", "sparx": "1", "speed": "slow"}},
		{Label: "Normal", Options: options.Defaults()},
		{Label: "Hard", Options: game.Values{"men": "3", "qixes": "3", "sparx": "4", "speed": "normal"}},
	},
	Preferences: game.Settings{game.Original, lookPreference, game.Bell},
	Actions: []game.Action{
		{Name: string(moveUp), Label: "Up", Keys: []game.Key{"Up", "KeyW", "8", "PadUp"}},
		{Name: string(moveDown), Label: "Down", Keys: []game.Key{"Down", "KeyS", "2", "PadDown"}},
		{Name: string(moveLeft), Label: "Left", Keys: []game.Key{"Left", "KeyA", "4", "PadLeft"}},
		{Name: string(moveRight), Label: "Right", Keys: []game.Key{"Right", "KeyD", "6", "PadRight"}},
		{Name: string(moveStop), Label: "Stop", Keys: []game.Key{"Space", "5", "PadA"}},
		{Name: game.PauseAction, Label: "Pause", Keys: []game.Key{"p", "PadStart"}},
		{Name: game.HelpAction, Label: "List the commands", Keys: []game.Key{"?", "PadSelect"}},
		{Name: game.KeysAction, Label: "Redefine keys", Keys: []game.Key{"r"}},
		{Name: game.QuitAction, Label: "End the game", Keys: []game.Key{"q"}},
	},
	Stick: true,
	Help: "Leave the edge, draw a line and come back to fill an area; 75% ends the level. " +
		"The QIX kills by touching your line, the sparx hunt along the edge, and the fuse lights if you stop in the open.",

	Intro: game.Intro{
		Aim:   "Fence off 75% of the field. Let nothing touch your line.",
		Keys:  [2]string{"{left}, {right}, {up} and {down} steer. {stop} stops.", "Leave the edge, and come back to it without stopping."},
		Touch: [2]string{"Swipe to steer, and tap to stop.", "Leave the edge, and come back to it without stopping."},
	},
	Cues: cues,

	Ladders: []game.Ladder{{Name: "main", Title: "Quix", Detail: "Level"}},
	Rank:    rank,

	NewRules:      func(setup game.Setup) (game.Rules, error) { return newRules(setup), nil },
	NewView:       func(r game.Rules, host game.Host) game.View { return newView(r.(*rules), host) },
	NewTitle:      func(host game.Host) game.View { return newTitle(host) },
	NewAutoplayer: func(r game.Rules, seed uint32) game.Autoplayer { return newAutoplayer(r.(*rules), seed) },
}

func rank(result game.Result) (game.Rank, error) {
	switch {
	case !options.AreDefault(result.Options):
		return game.Rank{}, errors.New("only Normal games are ranked")
	case result.Score == 0:
		return game.Rank{}, errors.New("a game that scored nothing is not ranked")
	}
	return game.Rank{Ladder: "main", Key: result.Score, Detail: strconv.Itoa(result.Stats.Value("level"))}, nil
}
