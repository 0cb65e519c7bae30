package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"arcade/internal/game"
	"arcade/internal/launch"
	"arcade/internal/player"
	"arcade/internal/store"
	"arcade/ssh/tui"
)

func playCommand() *cobra.Command {
	var (
		flags           = launch.Flags{Originals: originals, Local: true}
		dir, layoutFile string
	)
	cmd := &cobra.Command{
		Use:     "play [GAME]",
		Short:   "Play in this terminal",
		Long:    "Play in this terminal. Without a game it opens the lobby. A game starts at once,\nor shows its saved game if it has one.\n" + launch.Usage(originals),
		Example: "  arcade play\n  arcade play quix --seed 42 --set speed=slow",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := setLayout(cmd.Flags(), args, layoutFile); err != nil {
				return err
			}
			visit := tui.Visit{Games: games, Manuals: manualsIn(publicDir), Note: "Games, keys and top scores are kept on this computer."}
			if len(args) > 0 {
				m, err := flags.Match(args[0], games)
				if err != nil {
					return usageError{err}
				}
				visit.Game, visit.Start = m.Game, flags.Start(m)
			} else if flags.Given() {
				return usageError{errors.New("--seed and --set need a game")}
			}

			if dir == "" {
				config, err := os.UserConfigDir()
				if err != nil {
					return fmt.Errorf("%w; name a folder for saves with --data", err)
				}
				dir = filepath.Join(config, "arcade")
			}
			visit.Storage = func(g *game.Game) player.Storage { return store.Folder(filepath.Join(dir, g.ID)) }
			if err := tui.RunHere(cmd.Context(), visit); !errors.Is(err, context.Canceled) {
				return err
			}
			return nil
		},
	}
	flags.Register(cmd.Flags())
	cmd.Flags().StringVar(&layoutFile, "layout", "", "play mahjongg on the layout in `FILE`, a KMahjongg .layout or Kyodai .lay")
	cmd.Flags().StringVar(&dir, "data", "", "keep saves, settings and scores in `DIR` (default: arcade in your configuration folder)")
	return cmd
}
