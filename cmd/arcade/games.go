package main

import (
	"arcade/games/quix"
	"arcade/internal/game"
)

// games are the arcade's games, in the order that they are listed.
var games = []*game.Game{
	quix.Game,
}
