package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"arcade/internal/client/folder"
	"arcade/internal/client/launch"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/ssh/tui"
)

func playCommand() *cobra.Command {
	var (
		flags           = launch.Flags{Originals: originals, Local: true}
		dir, layoutFile string
		text            bool
	)
	cmd := &cobra.Command{
		Use:     "play [GAME | FILE.arcade]",
		Short:   "Play in this terminal",
		Long:    "Play in this terminal. Without a game it opens the lobby. A game starts at once,\nor shows its saved game if it has one. A record can be watched, or played on from.\n" + launch.Usage(originals),
		Example: "  arcade play\n  arcade play quix --seed 42 --set speed=slow\n  arcade play mines --daily\n  arcade play maze --text\n  arcade play game.arcade",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := setLayout(cmd.Flags(), args, layoutFile); err != nil {
				return err
			}
			visit := tui.Config{Words: text, Games: games, Manuals: manualsIn(publicDir), Note: "Games, keys and top scores are kept on this computer."}
			if len(args) > 0 && strings.ContainsAny(args[0], `./\`) { // as no game's name does
				if flags.Given() {
					return usageError{errors.New("a record has its own seed and options, so it takes no --daily, --seed or --set")}
				}
				var err error
				visit.Record, err = replayFile(args[0], nil)
				if err != nil {
					return err
				}
			} else if len(args) > 0 {
				m, err := flags.Match(args[0], games)
				if err != nil {
					return usageError{err}
				}
				visit.Game, visit.Start = m.Game, flags.Start(m)
			} else if flags.SetsBoard() {
				return usageError{errors.New("--seed and --set need a game")}
			} else {
				visit.Daily = flags.Given()
			}

			if dir == "" {
				config, err := os.UserConfigDir()
				if err != nil {
					return fmt.Errorf("%w; name a folder for saves with --data", err)
				}
				dir = filepath.Join(config, "arcade")
			}
			visit.Storage = func(g *game.Game) player.Storage { return folder.Storage(filepath.Join(dir, g.ID)) }
			visit.Preferences = folder.Storage(filepath.Join(dir, "terminal"))
			switch err := tui.RunHere(cmd.Context(), visit); {
			case errors.Is(err, tui.ErrNotSaved):
				return tui.ErrNotSaved
			case !errors.Is(err, context.Canceled):
				return err
			}
			return nil
		},
	}
	flags.Register(cmd.Flags())
	cmd.Flags().StringVar(&layoutFile, "layout", "", "play mahjongg on the layout in `FILE`, a KMahjongg .layout or Kyodai .lay")
	flags.RegisterDaily(cmd.Flags())
	cmd.Flags().BoolVar(&text, "text", false, "play in words, for a screen reader or a script; this needs no terminal")
	cmd.Flags().StringVar(&dir, "data", "", "keep saves, settings and scores in `DIR` (default: arcade in your configuration folder)")
	return cmd
}
