package main

import (
	"arcade/build"
	"arcade/games/quix"
	"arcade/internal/game"
)

// games are the arcade's games, in the order that they are listed.
var games = []*game.Game{
	quix.Game,
}

// tools are the games' own pages, beside their manuals and players.
var tools = []build.Tool{}
