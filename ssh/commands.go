package ssh

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/pflag"

	"arcade/internal/game"
	"arcade/internal/launch"
	"arcade/internal/play"
	"arcade/ssh/tui"
)

// A usageError is a fault in the visitor's command.
type usageError struct{ error }

func exitStatus(err error) int {
	if errors.As(err, new(usageError)) {
		return 2
	}
	return 1
}

// run carries out a visitor's command. No argument ever names a file.
func (v *session) run(args []string) error {
	switch {
	case len(args) == 0 && strings.TrimSpace(v.RawCommand()) != "":
		return usageError{errors.New("the command has an unfinished quotation")}
	case len(args) == 0:
		return v.visit(nil, nil)
	case args[0] == "help" || args[0] == "--help" || args[0] == "-h":
		return v.help()
	case args[0] == "manual":
		return v.manual(args[1:])
	case game.Find(v.Games, game.Lower(args[0])) == nil:
		return usageError{fmt.Errorf("unknown command %s: try help", game.Quote(args[0]))}
	}
	return v.play(args)
}

func (v *session) play(args []string) error {
	setup := launch.Flags{Dialects: v.Dialects}
	flags := pflag.NewFlagSet(args[0], pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	setup.Register(flags)
	if err := flags.Parse(launch.Shield(args, v.Dialects)[1:]); errors.Is(err, pflag.ErrHelp) {
		return v.help()
	} else if err != nil || flags.NArg() > 0 {
		return usageError{fmt.Errorf("a game takes --seed N and --set NAME=VALUE, not %s", game.Quote(strings.Join(args[1:], " ")))}
	}
	m, err := setup.Match(args[0], v.Games)
	if err != nil {
		return usageError{err}
	}
	return v.visit(m.Game, setup.Start(m))
}

func (v *session) manual(args []string) error {
	if len(args) != 1 {
		return usageError{errors.New("manual takes one argument, a game")}
	}
	g := game.Find(v.Games, game.Lower(args[0]))
	if g == nil {
		return usageError{play.UnknownGame(args[0], v.Games)}
	}
	_, err := io.WriteString(v.out, tui.PlainManual(g.ID, v.Manuals(), v.Environ()))
	return err
}

func (v *session) help() error {
	var b strings.Builder
	b.WriteString(`Arcade: games of the 1980s and 90s, with their manuals.

  ssh HOST                       open the lobby
  ssh -t HOST GAME               start a game at once
      [--seed N] [--set NAME=VALUE]...
  ssh HOST manual GAME           print a game's manual
  ssh HOST help                  print this

Games and their options:
`)
	for _, g := range v.Games {
		fmt.Fprintf(&b, "\n  %-10s %s\n", g.ID, g.Title)
		for _, option := range g.Options {
			fmt.Fprintf(&b, "    %-12s %s (default %s)\n", option.Name, option.Range(), option.Default)
		}
	}
	_, err := io.WriteString(v.out, b.String()+launch.Usage(v.Dialects))
	return err
}
