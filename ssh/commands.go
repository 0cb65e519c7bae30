package ssh

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"arcade/internal/client/launch"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/ssh/tui"
)

// A usageError is a fault in the visitor's command.
type usageError struct{ error }

func exitStatus(err error) int {
	switch {
	case err == nil:
		return 0
	case errors.As(err, new(usageError)):
		return 2
	}
	return 1
}

// commands holds every command but the games and accountCommands. Each takes the words after its name.
var commands = map[string]func(v *session, args []string) error{
	"help": (*session).help, "--help": (*session).help, "-h": (*session).help,
	"text": (*session).text, "manual": (*session).manual, "watch": (*session).watch, "race": (*session).race,
	"replay": (*session).replay, "scores": (*session).scores, "club": (*session).club, "player": (*session).playerPage,
	"export": (*session).export, "import": (*session).importGame,
}

// commandLabel gives the names of commands and games that a command begins with.
// It leaves out the other words, because any of them could be a code or a password that is still good.
func commandLabel(args []string, games []*game.Game) string {
	for i, word := range args {
		if commands[word] == nil && accountCommands[word] == nil && game.Find(games, game.Lower(word)) == nil {
			return clip(strings.Join(append(args[:i:i], "..."), " "))
		}
	}
	return clip(strings.Join(args, " "))
}

// loggable replaces a usageError, which may quote any word of the command.
func loggable(err error) error {
	if errors.As(err, new(usageError)) {
		return errors.New("the command was not understood")
	}
	return err
}

// run carries out a visitor's command. No argument ever names a file.
func (v *session) run(args []string) error {
	if err := v.visitor.Allowance.AdmitRead(); err != nil { // every command reads something
		return err
	}
	switch {
	case len(args) == 0 && strings.TrimSpace(v.channel.RawCommand()) != "":
		return usageError{errors.New("the command has an unfinished quotation")}
	case len(args) == 0:
		return v.runTerminal(tui.Config{})
	case commands[args[0]] != nil:
		return commands[args[0]](v, args[1:])
	case accountCommands[args[0]] != nil:
		return v.asPlayer(accountCommands[args[0]], args[1:])
	case game.Find(v.config.Games, game.Lower(args[0])) == nil:
		return usageError{fmt.Errorf("unknown command %s: try help", game.Quote(args[0]))}
	}
	return v.play(args)
}

func (v *session) play(args []string) error {
	setup := launch.Flags{Originals: v.config.Originals}
	flags := pflag.NewFlagSet(args[0], pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	setup.Register(flags)
	setup.RegisterDaily(flags)
	if err := flags.Parse(launch.Escape(args, v.config.Originals)[1:]); errors.Is(err, pflag.ErrHelp) {
		return v.help(nil)
	} else if err != nil || flags.NArg() > 0 {
		return usageError{fmt.Errorf("a game takes --daily, or --seed N and --set NAME=VALUE, not %s", game.Quote(strings.Join(args[1:], " ")))}
	}
	m, err := setup.Match(args[0], v.config.Games)
	if err != nil {
		return usageError{err}
	}
	return v.runTerminal(tui.Config{Game: m.Game, Start: setup.Start(m)})
}

// watch shows a player's game, or the list of games. A name may have spaces.
func (v *session) watch(args []string) error {
	return v.runTerminal(tui.Config{Watch: true, Watched: strings.Join(args, " ")})
}

// replay shows an entry of a world table.
func (v *session) replay(args []string) error {
	if len(args) != 1 {
		return usageError{errors.New("the command is: replay ID, with an ID from scores GAME --ids")}
	}
	text, err := v.visitor.Scores.Record(v.ctx, args[0])
	if err != nil {
		return err
	}
	m, err := v.visitor.Checker.Check(v.ctx, strings.NewReader(text))
	if err != nil {
		return err
	}
	if game.Find(v.config.Games, m.Game.ID) == nil {
		return match.UnknownGame(m.Game.ID, v.config.Games)
	}
	return v.runTerminal(tui.Config{Record: m})
}

// gameIn returns the game that a command's first argument names.
func (v *session) gameIn(args []string, most int, usage string) (*game.Game, error) {
	if len(args) == 0 || len(args) > most {
		return nil, usageError{errors.New("the command is: " + usage)}
	}
	g := game.Find(v.config.Games, game.Lower(args[0]))
	if g == nil {
		return nil, usageError{match.UnknownGame(args[0], v.config.Games)}
	}
	return g, nil
}

const helpWithoutGames = `This site has pages to read, and no games.

  ssh HOST               open the reader
  ssh HOST manual        print every page
  ssh HOST manual PATH   print one page
  ssh HOST help          print this
`

func (v *session) help([]string) error {
	if len(v.config.Games) == 0 {
		_, err := io.WriteString(v.out, helpWithoutGames)
		return err
	}
	var b strings.Builder
	b.WriteString(`Arcade: games of the 1980s and 90s, with their manuals.

  ssh HOST                       open the lobby
  ssh HOST text [GAME]           play in words: for screen readers and scripts
  ssh -t HOST GAME               start a game at once
      [--seed N] [--set NAME=VALUE]...
  ssh -t HOST GAME --daily       play today's board
  ssh -t HOST watch [NAME]       watch somebody play or race
  ssh -t HOST race GAME|CODE     make a race, or join one
  ssh -t HOST race GAME --anyone race whoever else wants to
  ssh -t HOST replay ID          watch an entry of a world table
  ssh HOST manual GAME|PATH      print a game's manual, or any page
  ssh HOST scores GAME [TABLE]   print a world table; --ids adds IDs for replay
  ssh HOST export GAME [--code]  print your saved game, or a code for it
  ssh HOST import [CODE]         save the game on standard input, or of a code
  ssh HOST help                  print this
` + clubHelp + accountHelp + `
Your games are kept for you if you connect with a key. Any key will do.
For no colour, connect with ssh -o SetEnv=NO_COLOR=1.

Games and their options:
`)
	for _, g := range v.config.Games {
		fmt.Fprintf(&b, "\n  %-10s %s\n", g.ID, g.Title)
		for _, option := range g.Options {
			fmt.Fprintf(&b, "    %-12s %s (default %s)\n", option.Name, option.Range(), option.Default)
		}
	}
	originals := slices.DeleteFunc(slices.Clone(v.config.Originals), func(o launch.OriginalFlags) bool { return !slices.Contains(v.config.Games, o.Game) })
	_, err := io.WriteString(v.out, b.String()+launch.Usage(originals))
	return err
}
