package launch

import (
	"slices"

	"arcade/internal/game"
	"arcade/internal/play"
)

// A Dialect is the flags that a game's original took: a dash, a letter and any
// value, with nothing between them.
type Dialect struct {
	Game  *game.Game
	Usage string // a line of help
	// Read adds what one flag asks for to the wishes. Unless it is local, it must
	// refuse a flag that names a file.
	Read func(flag string, local bool, wishes *Wishes) error
}

// Wishes are what the flags of a [Dialect] ask for.
type Wishes struct {
	Seed string   // as --seed has it
	Set  []string // as --set has them
	// Before are applied to the cabinet before play begins.
	Before []func(*play.Cabinet)
	// Instead, if set, takes the place of beginning a game.
	Instead func(*play.Cabinet)
}

// dialectFlag carries a dialect's flag past the parser.
const dialectFlag = "original"

// Shield hides the flags of a dialect, if args name its game, in ones that
// [Flags] knows. The parser would take -li for two flags, and -h for help.
func Shield(args []string, dialects []Dialect) []string {
	spoken := slices.ContainsFunc(dialects, func(d Dialect) bool {
		return slices.ContainsFunc(args, func(arg string) bool { return game.Lower(arg) == d.Game.ID })
	})
	args = slices.Clone(args)
	for i, arg := range args {
		if lower := game.Lower(arg); spoken && len(arg) > 1 && arg[0] == '-' && lower[1] >= 'a' && lower[1] <= 'z' {
			args[i] = "--" + dialectFlag + "=" + arg
		}
	}
	return args
}

// Usage returns a line of help for each dialect.
func Usage(dialects []Dialect) (text string) {
	for _, d := range dialects {
		text += "\n" + d.Game.ID + " also takes its original's flags, in either case:\n" + d.Usage + "\n"
	}
	return text
}
