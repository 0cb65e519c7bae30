// Package launch reads the arguments that set a game up, which are the same on
// the command line and over SSH: GAME [--seed N] [--set NAME=VALUE]...
package launch

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/spf13/pflag"

	"arcade/internal/game"
	"arcade/internal/play"
)

// Flags are the values of --seed and --set.
type Flags struct {
	seed string
	set  []string
}

// Register adds the flags to a command.
func (f *Flags) Register(flags *pflag.FlagSet) {
	flags.StringVar(&f.seed, "seed", "", "start from seed `N` (default: a random one)")
	flags.StringArrayVar(&f.set, "set", nil, "set an option of the game, as `NAME=VALUE`; may be repeated")
}

// Given reports whether either flag was used.
func (f *Flags) Given() bool { return f.seed != "" || len(f.set) > 0 }

// Match sets up the game with that ID as the flags say.
func (f *Flags) Match(id string, games []*game.Game) (*play.Match, error) {
	g := game.Find(games, game.Lower(id))
	if g == nil {
		return nil, play.UnknownGame(id, games)
	}
	seed := g.FitSeed(rand.Uint32())
	if f.seed != "" {
		var err error
		if seed, err = play.ParseSeed(g, f.seed); err != nil {
			return nil, err
		}
	}
	options := game.Values{}
	for _, setting := range f.set {
		name, value, ok := strings.Cut(setting, "=")
		if !ok {
			return nil, fmt.Errorf("--set takes NAME=VALUE, not %s", game.Quote(setting))
		}
		options[strings.TrimSpace(name)] = value
	}
	return play.NewMatch(g, seed, options)
}
