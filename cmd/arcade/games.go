package main

import (
	"arcade/build"
	"arcade/games/frac"
	"arcade/games/mahjongg"
	"arcade/games/maze"
	"arcade/games/mines"
	"arcade/games/quix"
	"arcade/internal/game"
	"arcade/internal/launch"
)

// games are the arcade's games, in the order that they are listed.
var games = []*game.Game{
	quix.Game,
	maze.Game,
	mines.Game,
	frac.Game,
	mahjongg.Game,
}

// dialects are the flags of the games' originals.
var dialects = []launch.Dialect{mahjonggDialect}

// tools are the games' own pages, beside their manuals and players.
var tools = []build.Tool{tileMaker}
