package launch

import (
	"slices"

	"arcade/internal/client"
	"arcade/internal/game"
)

// OriginalFlags are the flags that a game's original took: a dash, a letter and any
// value, with nothing between them.
type OriginalFlags struct {
	Game  *game.Game
	Usage string // a line of help
	// Read adds what one flag asks for to the request. Unless it is local, it must
	// refuse a flag that names a file.
	Read func(flag string, local bool, request *Request) error
}

// A Request is what [OriginalFlags] ask for.
type Request struct {
	Seed string   // as --seed has it
	Set  []string // as --set has them
	// Before are applied to the cabinet before play begins.
	Before []func(*client.Client)
	// Instead, if set, takes the place of beginning a game.
	Instead func(*client.Client)
}

// originalFlag carries one of an original's flags past the parser.
const originalFlag = "original"

// Escape wraps an original's flags, if args name its game, in ones that
// [Flags] knows. The parser would take -li for two flags, and -h for help.
func Escape(args []string, originals []OriginalFlags) []string {
	named := slices.ContainsFunc(originals, func(o OriginalFlags) bool {
		return slices.ContainsFunc(args, func(arg string) bool { return game.Lower(arg) == o.Game.ID })
	})
	args = slices.Clone(args)
	for i, arg := range args {
		if lower := game.Lower(arg); named && len(arg) > 1 && arg[0] == '-' && lower[1] >= 'a' && lower[1] <= 'z' {
			args[i] = "--" + originalFlag + "=" + arg
		}
	}
	return args
}

// Usage returns a line of help for each original.
func Usage(originals []OriginalFlags) (text string) {
	for _, o := range originals {
		text += "\n" + o.Game.ID + " also takes its original's flags, in either case:\n" + o.Usage + "\n"
	}
	return text
}
