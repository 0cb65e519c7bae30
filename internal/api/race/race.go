// Package race is what a racer and the server that referees agree on: the terms
// of a race, and the messages between them. docs/races.md has the protocol.
//
// This package is linked into wasm, and so leaves out fmt, os and time.
package race

import (
	"maps"
	"strconv"

	"arcade/internal/game"
	"arcade/internal/match"
)

// The terms of a race.
const (
	MostAtOnce = 8

	Countdown game.Millis = 3000
	// GatherTime is how long an open room waits for more people, once it has two.
	GatherTime game.Millis = 10_000
	// ScoreTime is the play time of a race for the best score. It must be
	// delivered within ScoreDeadline of the server's.
	ScoreTime     game.Millis = 3 * 60_000
	ScoreDeadline game.Millis = 6 * 60_000
	// WinTime is how long a race for the fastest win lasts, by the server's clock.
	WinTime game.Millis = 15 * 60_000
	// Lead is how far play time may run ahead of the server's clock.
	Lead game.Millis = 2000

	// Hint is the move that no racer may make.
	Hint game.Move = "hint"
)

// PlayTime returns the play time at which a race of the game ends.
func PlayTime(g *game.Game) game.Millis {
	if g.ByTime() {
		return WinTime
	}
	return ScoreTime
}

// Terms says in a sentence how a race of the game is won.
func Terms(g *game.Game) string {
	if g.ByTime() {
		return "The fastest win within 15 minutes takes it, or else the most done. There are no hints, and the clock never stops."
	}
	return "The best score after three minutes takes it."
}

// Board deals a board to race on. Like a day's board it is a ranked one, with
// any opening moves made. Of the options, it takes those that are InRace.
func Board(g *game.Game, rand game.Rand, options game.Values) (*match.Match, error) {
	opening := match.RandomOpening(g, rand)
	all := game.Values{}
	maps.Copy(all, opening.Options)
	maps.Copy(all, Options(g, options))
	opening.Options = all
	return match.Open(g, opening)
}

// Options returns those of a player's options that a race takes.
func Options(g *game.Game, options game.Values) game.Values {
	taken := game.Values{}
	for _, option := range g.Options {
		if value, given := options[option.Name]; given && option.InRace {
			taken[option.Name] = value
		}
	}
	return taken
}

// Release names what a racer and a server must have alike: the protocol, and the game's rules.
func Release(g *game.Game) string { return "1." + strconv.Itoa(g.Rules) }

// TidyCode returns a code as it was given out, however it was typed.
func TidyCode(typed string) string {
	var code []byte
	for _, c := range []byte(typed) {
		switch {
		case c >= 'a' && c <= 'z':
			code = append(code, c-'a'+'A')
		case c >= 'A' && c <= 'Z', c >= '0' && c <= '9':
			code = append(code, c)
		}
	}
	return string(code)
}
