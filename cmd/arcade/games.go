package main

import (
	"errors"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"arcade/build"
	"arcade/games/frac"
	"arcade/games/mahjongg"
	mahjonggcli "arcade/games/mahjongg/cli"
	"arcade/games/maze"
	"arcade/games/mines"
	"arcade/games/quix"
	"arcade/internal/client/launch"
	"arcade/internal/game"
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

// setLayout turns --layout FILE into Mah Jongg's option. The flag is not among
// [launch.Flags], which SSH has too, where no argument may name a file.
func setLayout(flags *pflag.FlagSet, args []string, file string) error {
	if !flags.Changed("layout") {
		return nil
	}
	if len(args) == 0 || game.Lower(args[0]) != mahjongg.Game.ID {
		return usageError{errors.New("--layout is for one game: arcade play mahjongg --layout FILE")}
	}
	l, err := mahjonggcli.ReadLayout(file)
	if err != nil {
		return err
	}
	return flags.Set("set", "layout="+l.Option())
}

// gameCommands returns the games' own commands.
func gameCommands() []*cobra.Command { return mahjonggcli.Commands() }

// tools are the games' own pages, beside their manuals and players.
var tools = []build.Tool{mahjonggcli.TileMaker}
