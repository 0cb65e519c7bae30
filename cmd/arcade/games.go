package main

import (
	"github.com/spf13/cobra"

	"arcade/build"
	"arcade/games/frac"
	"arcade/games/mahjongg"
	mahjonggcli "arcade/games/mahjongg/cli"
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

// originals are the flags of the games' originals.
var originals = []launch.OriginalFlags{mahjonggcli.Flags}

// gameCommands returns the games' own commands.
func gameCommands() []*cobra.Command { return mahjonggcli.Commands() }

// tools are the games' own pages, beside their manuals and players.
var tools = []build.Tool{mahjonggcli.TileMaker}
