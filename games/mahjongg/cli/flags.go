package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"arcade/games/mahjongg"
	"arcade/games/mahjongg/tile"
	"arcade/internal/client"
	"arcade/internal/client/launch"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/match"
)

// Flags are those of the original's command line.
var Flags = launch.OriginalFlags{
	Game: mahjongg.Game,
	Usage: "  -bN board   -tN minutes   -n no title   -y no confirmation   -r restore\n" +
		"  -m mouse   -cN, -dN background and cursor colour, 0 to 15\n" +
		"  -e colour   -h, -l monochrome   -li inverse   -f keep no statistics\n" +
		"  -fFILE statistics file   -uFILE tile set   (these two not over SSH)",
	Read: readFlag,
}

// switches are the flags that set a preference and take no value.
var switches = map[string]game.Values{
	"-n":  {}, // a game that is named on the command line never shows its title
	"-y":  {"confirm": game.Off},
	"-m":  {"mouse": game.On},
	"-e":  {"display": "colour"},
	"-h":  {"display": "mono"},
	"-l":  {"display": "mono"},
	"-li": {"display": "inverse"},
}

func readFlag(flag string, local bool, r *launch.Request) error {
	before := func(apply func(*client.Client)) { r.Before = append(r.Before, apply) }
	assume := func(options, preferences game.Values) {
		before(func(c *client.Client) { c.Cabinet.Assume(options, preferences) })
	}
	lower := game.Lower(flag)
	if preferences, ok := switches[lower]; ok {
		assume(nil, preferences)
		return nil
	}
	switch name, value := lower[:min(len(lower), 2)], flag[min(len(flag), 2):]; {
	case lower == "-r":
		r.Instead = func(c *client.Client) {
			c.Cabinet.Input.Touch("restore", true)
			c.Cabinet.Input.Touch("restore", false)
		}
	case lower == "-f":
		before(func(c *client.Client) { c.Cabinet.RedirectItem(game.Profile, player.Memory{}) })
	case name == "-b":
		r.Seed = value
		_, err := match.ParseSeed(mahjongg.Game, value)
		return err
	case name == "-t":
		options := game.Values{}
		r.Set = append(r.Set, "minutes="+value)
		assume(options, nil) // for the boards after the first
		return mahjongg.Game.Options.Set(options, "minutes", value)
	case name == "-c" || name == "-d":
		preference, err := colorPreference(map[string]string{"-c": "background", "-d": "cursor"}[name], value)
		assume(nil, preference)
		return err
	case name != "-f" && name != "-u":
		return errors.New("there is no such flag: they are -b -t -n -y -r -m -c -d -f -u -e -h -l and -li")
	case !local:
		return errors.New("a flag cannot name a file over SSH")
	case name == "-f":
		before(func(c *client.Client) { c.Cabinet.RedirectItem(game.Profile, statisticsFile(value)) })
		_, _, err := statisticsFile(value).read(true)
		return err
	default:
		set, err := readTileSet(value)
		before(func(c *client.Client) { c.Cabinet.Input.Offer(value, set) })
		return err
	}
	return nil
}

// colorPreference returns a colour preference, given the colour's number.
func colorPreference(preference, number string) (game.Values, error) {
	n, err := strconv.Atoi(number)
	for _, setting := range mahjongg.Game.Preferences {
		if setting.Name == preference && err == nil && n >= 0 && n < len(setting.Choices) {
			return game.Values{preference: setting.Choices[n]}, nil
		}
	}
	return nil, fmt.Errorf("a colour is a number from 0 to %d, straight after the letter", len(tile.Palette)-1)
}

func readTileSet(name string) ([]byte, error) {
	if strings.TrimSpace(name) == "" {
		return nil, errors.New("the tile set's file comes straight after the letter, as in -uflags.til")
	}
	data, err := readUpTo(name, tile.MaxBytes)
	if err == nil {
		_, err = tile.Parse(data)
	}
	return data, err
}
