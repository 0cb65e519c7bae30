// Package launch reads the arguments that set a game up, which are the same on
// the command line and over SSH: GAME [--daily] [--seed N] [--set NAME=VALUE]...
package launch

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"arcade/internal/client"
	"arcade/internal/game"
	"arcade/internal/match"
)

// Flags are the values of --daily, --seed and --set.
type Flags struct {
	// Originals are read too, from arguments that went through [Escape].
	Originals []OriginalFlags
	// Local says that the arguments may name files.
	Local bool

	daily   bool
	seed    string
	set     []string
	escaped []string
	request Request
}

// Register adds the flags to a command.
func (f *Flags) Register(flags *pflag.FlagSet) {
	flags.StringVar(&f.seed, "seed", "", "start from seed `N` (default: a random one)")
	flags.StringArrayVar(&f.set, "set", nil, "set an option of the game, as `NAME=VALUE`; may be repeated")
	flags.StringArrayVar(&f.escaped, originalFlag, nil, "")
	flags.Lookup(originalFlag).Hidden = true
}

// RegisterDaily adds --daily, for a command that calls [Flags.Start].
func (f *Flags) RegisterDaily(flags *pflag.FlagSet) {
	flags.BoolVar(&f.daily, "daily", false, "play today's board, which is the same for everybody")
}

// Given reports whether any of the flags was used.
func (f *Flags) Given() bool { return f.daily || f.SetsBoard() }

// SetsBoard reports whether --seed or --set was.
func (f *Flags) SetsBoard() bool { return f.seed != "" || len(f.set) > 0 }

// Match sets up the game with that ID as the flags say.
func (f *Flags) Match(id string, games []*game.Game) (*match.Match, error) {
	g := game.Find(games, game.Lower(id))
	if g == nil {
		return nil, match.UnknownGame(id, games)
	}
	if err := f.readOriginal(g); err != nil {
		return nil, err
	}
	if f.daily && f.SetsBoard() {
		return nil, errors.New("--daily has its own seed and options, so it takes neither --seed nor --set")
	}
	seed := g.FitSeed(rand.Uint32())
	if f.seed != "" {
		var err error
		seed, err = match.ParseSeed(g, f.seed)
		if err != nil {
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
	return match.New(g, seed, options)
}

func (f *Flags) readOriginal(g *game.Game) error {
	i := slices.IndexFunc(f.Originals, func(o OriginalFlags) bool { return o.Game == g })
	for _, flag := range f.escaped {
		if i < 0 {
			return fmt.Errorf("%s does not take %s", g.ID, game.Quote(flag))
		}
		if err := f.Originals[i].Read(flag, f.Local, &f.request); err != nil {
			return fmt.Errorf("%s: %w", game.Quote(flag), err)
		}
	}
	f.seed, f.set = cmp.Or(f.seed, f.request.Seed), append(f.request.Set, f.set...)
	return nil
}

// Start returns what begins play at a cabinet, given the match that
// [Flags.Match] set up. Without flags, a saved game is left on show.
func (f *Flags) Start(m *match.Match) func(*client.Client) {
	return func(c *client.Client) {
		for _, apply := range f.request.Before {
			apply(c)
		}
		switch {
		case f.request.Instead != nil:
			f.request.Instead(c)
		case f.daily:
			c.Cabinet.Own.Daily()
		case f.seed != "":
			c.Cabinet.Own.Propose(m)
		case f.Given():
			// The player's preferences may have a say in a random seed.
			if again, err := match.New(m.Game, c.Cabinet.Own.FreshSeed(), m.Result().Options); err == nil {
				m = again
			}
			c.Cabinet.Own.Propose(m)
		case c.Cabinet.Display.Phase() == game.Ready:
			c.Cabinet.Input.Begin()
		}
	}
}
