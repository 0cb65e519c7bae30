// Package cli is what Mah Jongg adds to the arcade's program: its commands, its
// original's flags and the Tile Maker's page. None of it ships as wasm.
//
// A command checks its arguments in Args, since an error from there is reported
// as wrong usage.
package cli

import (
	"github.com/spf13/cobra"

	"arcade/build"
	"arcade/games/mahjongg"
	"arcade/games/mahjongg/tilemaker"
)

// TileMaker is the page on which a player draws a tile set.
var TileMaker = build.Tool{
	Game:        mahjongg.Game.ID,
	Slug:        "tile-maker",
	Title:       "Tile Maker",
	Description: "Draw your own Mah Jongg tiles in sixteen colours, and play with them.",
	Files:       tilemaker.Files(),
	Data:        tilemaker.Data(),
}

// Commands returns "mahjongg" and "statgen".
func Commands() []*cobra.Command { return []*cobra.Command{mahjonggCommand(), statgenCommand()} }

func mahjonggCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "mahjongg",
		Short:   "Deal and solve Mah Jongg boards, check layout files, and convert tile sets",
		Example: "  arcade mahjongg deal 12345\n  arcade mahjongg solve 0-99",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(dealCommand(), solveCommand(), layoutCommand(), tilesCommand())
	return cmd
}
