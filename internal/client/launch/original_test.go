package launch_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/spf13/pflag"

	"arcade/games/quix"
	"arcade/internal/client"
	"arcade/internal/client/launch"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
)

var originals = []launch.OriginalFlags{{Game: quix.Game, Read: func(flag string, _ bool, r *launch.Request) error {
	switch flag {
	case "-S7":
		r.Seed = "7"
	case "-h":
		r.Before = append(r.Before, func(c *client.Client) { c.Cabinet.Assume(nil, game.Values{game.Bell.Name: game.Off}) })
	default:
		return errors.New("no such flag")
	}
	return nil
}}}

func TestOriginalFlagsAreReadBesideTheUsualOnesAndStoreNothing(t *testing.T) {
	flags, set := launch.Flags{Originals: originals}, pflag.NewFlagSet("play", pflag.ContinueOnError)
	flags.Register(set)
	if err := set.Parse(launch.Escape([]string{"-S7", "QUIX", "--set", "men=2", "-h"}, originals)); err != nil {
		t.Fatal(err)
	}
	m, err := flags.Match(set.Arg(0), []*game.Game{quix.Game})
	if err != nil {
		t.Fatal(err)
	}
	p := gametest.NewPlayer(t, quix.Game, gametest.Terminal, player.Memory{})
	flags.Start(m)(p.Client)
	if got := p.Match().Result(); got.Seed != 7 || got.Options["men"] != "2" || p.Preferences().On(game.Bell.Name) {
		t.Errorf("the game has %+v and the preferences are %v", got.Setup, p.Preferences())
	}
	if !gametest.NewPlayer(t, quix.Game, gametest.Terminal, p.Storage).Preferences().On(game.Bell.Name) {
		t.Error("the flag outlasted the visit")
	}
}

func TestOtherGamesFlagsAreLeftAlone(t *testing.T) {
	args := []string{"maze", "-h"}
	if got := launch.Escape(args, originals); !slices.Equal(got, args) {
		t.Errorf("got %q", got)
	}
}

// These flags are also those of SSH, where a visitor must not reach the server's files.
func TestTheSharedFlagsTakeNoLayoutFile(t *testing.T) {
	flags, set := launch.Flags{Originals: originals}, pflag.NewFlagSet("play", pflag.ContinueOnError)
	flags.Register(set)
	if err := set.Parse([]string{"mahjongg", "--layout", "castle.layout"}); err == nil {
		t.Error("--layout is accepted")
	}
}
