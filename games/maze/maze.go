// Package maze is 3D Monster Maze, Malcolm Evans's ZX81 game as Tynemouth
// Software remade it for the Commodore PET: find the way out of a maze, seen
// from inside, before a tyrannosaur finds you.
package maze

import (
	"errors"
	"strconv"

	"arcade/internal/game"
)

// The moves, which are also the names of their actions.
const (
	moveLeft    game.Move = "left"
	moveForward game.Move = "forward"
	moveRight   game.Move = "right"
)

var options = game.Settings{
	{Name: "columns", Label: "Map", Kind: game.Choice, Choices: []string{"40", "80"}, ChoiceLabels: []string{"Hidden", "Shown"}, Default: "40",
		Help: "The map shows you, Rex and the exit. A game with the map is not ranked."},
	{Name: "speed", Label: "Speed", Kind: game.Choice, Choices: []string{"slow", "normal", "fast"}, Default: "normal", Help: "A step takes 300, 200 or 140 milliseconds."},
	{Name: "maze", Label: "Starting maze", Kind: game.Number, Min: 1, Max: lastMaze, Default: "1", Help: "Each escape leads to the next maze."},
}

var (
	walls = game.Setting{
		Name: "walls", Label: "Walls", Kind: game.Choice, Choices: []string{"smooth", "crinkly"}, Default: "smooth", Hidden: true,
		Help: "The PET's diagonals, or the ZX81's steps.",
	}
	keepRunning = game.Setting{
		Name: "run", Label: "Keep running", Kind: game.Toggle, Default: game.On, Only: game.Terminals,
		Help: "Forward goes on until a wall, a side opening or another key.",
	}
)

// Game declares 3D Monster Maze.
var Game = &game.Game{
	ID:      "maze",
	Title:   "3D Monster Maze",
	Tagline: "Find the way out of the maze before the tyrannosaur finds you.",
	Authors: "Malcolm Evans; remade by Tynemouth Software",
	Machine: "ZX81, then PET",
	Year:    1982,
	Accent:  phosphor,
	Rules:   1,

	Options: options,
	Presets: []game.Preset{
		{Label: "With map", Options: game.Values{"columns": "80", "speed": "normal", "maze": "1"}},
		{Label: "Slow", Options: game.Values{"columns": "40", "speed": "slow", "maze": "1"}},
		{Label: "Normal", Options: options.Defaults()},
		{Label: "Fast", Options: game.Values{"columns": "40", "speed": "fast", "maze": "1"}},
	},
	Preferences: game.Settings{game.Original, walls, keepRunning, game.LeftHanded},
	Actions: []game.Action{
		{Name: string(moveForward), Label: "Go forward", Keys: []game.Key{"Up", "KeyW", "7", "PadUp"}, Repeats: true, Touch: game.Touch{Zone: game.RightThumb, Column: 1, Row: 1, Face: "↑"}},
		{Name: string(moveLeft), Label: "Turn left", Keys: []game.Key{"Left", "KeyA", "5", "PadLeft"}, Touch: game.Touch{Zone: game.LeftThumb, Column: 1, Row: 1, Face: "←"}},
		{Name: string(moveRight), Label: "Turn right", Keys: []game.Key{"Right", "KeyD", "8", "PadRight"}, Touch: game.Touch{Zone: game.LeftThumb, Column: 2, Row: 1, Face: "→"}},
		{Name: game.PauseAction, Label: "Pause", Keys: []game.Key{"p", "PadStart"}},
		{Name: game.HelpAction, Label: "List the commands", Keys: []game.Key{"?", "PadSelect"}},
		{Name: game.QuitAction, Label: "End the game", Keys: []game.Key{"q"}},
	},
	Help: "Find the exit, a doorway of flowing characters, for 200 points and a new maze. Each step scores 5 while Rex is on the move. " +
		"You are twice as fast as he is, but you have one life: heed the warnings.",

	Intro: game.Intro{
		Aim:   "Find the exit before Rex finds you. Heed the warnings.",
		Keys:  [2]string{"{forward} goes forward: hold it to run.", "{left} and {right} turn. Nothing moves until you do."},
		Touch: [2]string{"Hold ↑ to run, or swipe up and keep your finger down.", "← and →, or a swipe to either side, turn."},
	},
	Cues: cues,

	Ladders: []game.Ladder{{Name: "main", Title: "3D Monster Maze", Detail: "Escapes"}},
	Rank:    rank,

	NewRules:      func(setup game.Setup) (game.Rules, error) { return newRules(setup), nil },
	NewView:       func(r game.Rules, host game.Host) game.View { return newView(r.(*rules), host) },
	NewTitle:      func(host game.Host) game.View { return newTitle(host) },
	NewAutoplayer: func(r game.Rules, _ uint32) game.Autoplayer { return newAutoplayer(r.(*rules)) },
}

// rank takes a game that starts in any maze, as one that is continued does.
func rank(result game.Result) (game.Rank, error) {
	switch {
	case result.Options["columns"] != "40":
		return game.Rank{}, errors.New("a game with the map is not ranked")
	case result.Options["speed"] != "normal":
		return game.Rank{}, errors.New("only the normal speed is ranked")
	case result.Score == 0:
		return game.Rank{}, errors.New("a game that scored nothing is not ranked")
	}
	return game.Rank{Ladder: "main", Key: result.Score, Detail: strconv.Itoa(result.Stats.Value("escapes"))}, nil
}
