package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"

	"github.com/spf13/cobra"

	"arcade/build/screenshot"
	"arcade/internal/charset"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/record"
)

func replayCommand() *cobra.Command {
	var (
		asScreen bool
		pngFile  string
	)
	cmd := &cobra.Command{
		Use:     "replay FILE",
		Short:   "Play a record back and print how the game stands",
		Long:    "Play a record back and print how the game stands, as JSON. A FILE of - is standard input.",
		Example: "  arcade replay game.arcade\n  arcade demo quix --limit 30s | arcade replay - --screen",
		Args:    needs("a record's file or -"),
		RunE: func(cmd *cobra.Command, args []string) error {
			m, err := replayFile(args[0], cmd.InOrStdin())
			if err != nil {
				return err
			}
			if pngFile != "" {
				if err := writePNG(pngFile, screenshot.Picture(m)); err != nil {
					return err
				}
			}
			if asScreen {
				_, err := io.WriteString(cmd.OutOrStdout(), screenshot.Text(m))
				return err
			}
			return printSummary(cmd.OutOrStdout(), m)
		},
	}
	cmd.Flags().BoolVar(&asScreen, "screen", false, "print the last screen as plain text, instead of the JSON")
	cmd.Flags().StringVar(&pngFile, "png", "", "also write the last screen to `FILE` as a picture")
	return cmd
}

func writePNG(file string, picture image.Image) error {
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		return err
	}
	return os.WriteFile(file, data.Bytes(), 0o644)
}

func replayFile(name string, stdin io.Reader) (*match.Match, error) {
	source := stdin
	if name == "-" {
		name = "standard input"
	} else {
		file, err := os.Open(name)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		source = file
	}
	data, err := io.ReadAll(io.LimitReader(source, record.MaxBytes+1))
	if err != nil {
		return nil, err
	}
	// The parser refuses what is over the limit. Decoded, its start might fit and pass for the whole.
	text := string(data)
	if len(data) <= record.MaxBytes {
		text, err = charset.Text(data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	m, err := match.Replay(text, games...)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return m, nil
}

func printSummary(w io.Writer, m *match.Match) error {
	result := m.Result()
	stats := map[string]any{}
	for _, stat := range result.Stats {
		stats[stat.Name] = stat.Value
		if stat.IsFlag {
			stats[stat.Name] = stat.Value != 0
		}
	}
	out := json.NewEncoder(w)
	out.SetIndent("", "  ")
	return out.Encode(struct {
		Game    string         `json:"game"`
		Outcome game.Outcome   `json:"outcome"`
		Score   int            `json:"score"`
		Time    game.Millis    `json:"ms"`
		Hash    string         `json:"hash"`
		Stats   map[string]any `json:"stats"`
	}{m.Game.ID, result.Outcome, result.Score, result.Time, m.Hash(), stats})
}
