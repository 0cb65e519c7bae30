// Package listener has a test player for each game that knows only what it is told in words.
// It imports no game, so it can learn nothing in any other way.
package listener

import (
	"regexp"
	"strconv"
)

// Ask types a line, and returns the answer.
type Ask func(line string) string

// A Player reaches a goal in one game.
type Player struct {
	Game string
	Seed uint32
	// Options are as --set takes them: "mines=18".
	Options []string
	// Goal is in the answer that Play returns, if it has succeeded.
	Goal string
	// Play goes on until it has reached the goal or cannot, and returns the last answer.
	Play func(Ask) string
}

// Players are not experts, and so each has a seed on which plain play is enough.
var Players = []Player{
	{Game: "mines", Seed: 1, Options: []string{"mines=18"}, Goal: swept, Play: sweepMines},
	{Game: "mahjongg", Seed: 106, Goal: clearedBoard, Play: clearBoard},
	{Game: "maze", Seed: 3, Goal: escaped, Play: escapeMaze},
	{Game: "frac", Seed: 1, Goal: clearedLayer, Play: clearLayer},
	{Game: "quix", Seed: 2, Goal: clearedLevel, Play: clearLevel},
}

// mostTurns ends the play of a player who is getting nowhere.
const mostTurns = 500

// find returns a pattern's first match in a text and its groups, or nil.
func find(pattern, text string) []string { return regexp.MustCompile(pattern).FindStringSubmatch(text) }

func findAll(pattern, text string) [][]string {
	return regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1)
}

// number reads digits that a pattern has matched. A group that matched nothing is 0.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
