package words

import (
	"cmp"
	"errors"
	"strings"

	"arcade/internal/api/race"
	"arcade/internal/client/cabinet"
	"arcade/internal/game"
	"arcade/internal/record"
)

var errNoGame = errors.New("no game is in play. Type play to start one, or menu")

// commands returns the game's own, and then those of the arcade that it has not replaced.
func (c *Console) commands() []game.Command {
	var own []game.Command
	if narrator := c.currentNarrator(); narrator != nil {
		own = narrator.Commands()
	}
	var commands []game.Command
	s := c.client.Cabinet.Display.Current()
	if s.Mode.Watched() {
		commands = append(commands, game.Command{Name: "wait", Args: "[N]", Help: "Plays the next move, or the next N.", Do: c.watchOn})
	}
	commands = append(commands, own...)
	return append(commands,
		game.Command{Name: "wait", Args: "[N]", Help: "Lets one step of time pass, or N.", Do: c.wait},
		game.Command{Name: string(record.Pause), Help: "Stops the clock until your next command.", Do: c.pause},
		game.Command{Name: string(game.Resign), Help: "Gives up this game.", Do: c.resign},
	)
}

// find returns the first command with a name or a short name, or nil.
func (c *Console) find(name string) *game.Command {
	commands := c.commands()
	for i, command := range commands {
		if command.Name == name || name != "" && command.Short == name {
			return &commands[i]
		}
	}
	return nil
}

func usage(command game.Command) string { return strings.TrimSpace(command.Name + " " + command.Args) }

func (c *Console) help() {
	if c.questions.Open() {
		c.say("A question is open. Answer with a number, or with the words of an answer.\nlook: Repeats the question.\nback: Leaves the question.")
	} else {
		for _, command := range c.commands() {
			idle := command.Name == "wait" && !c.client.Cabinet.Display.Current().Stepping()
			if idle || c.find(command.Name).Help != command.Help {
				continue
			}
			line := usage(command)
			if command.Short != "" {
				line += ", or " + command.Short
			}
			c.say(line + ": " + command.Help)
		}
		c.say("look: Describes the position.\nnew, today, scores, settings, review: Goes straight there.")
	}
	c.say("again: Repeats the last answer.\nmenu: Offers a new game, today's board, scores and settings.\nquit: Saves the game and leaves.")
}

// play carries out a command, or else a move as a record has it.
func (c *Console) play(words []string) error {
	cabinet := c.client.Cabinet
	c.resume()
	if cabinet.Display.Current() != c.session {
		return errors.New("the game changed before that command, so it was not carried out")
	}
	if cabinet.Display.Match() == nil {
		return errNoGame
	}
	cabinet.Messages.Said()
	answer, err := c.dispatch(turn{cabinet}, words)
	cabinet.Redraw()
	c.say(answer)
	c.say(c.changes())
	if err == nil && len(c.waiting) == 0 && !c.questions.Open() && cabinet.Display.Current() == c.session {
		c.say("Done.")
	}
	return err
}

func (c *Console) dispatch(t turn, words []string) (string, error) {
	if command := c.find(words[0]); command != nil {
		answer, err := command.Do(t, words[1:])
		if err == game.ErrUsage {
			err = errors.New("type it as: " + usage(*command) + ". " + command.Help)
		}
		return answer, err
	}
	switch words[0] {
	case "look", "help", "again", "menu", "back", "quit":
		return "", errors.New("type " + words[0] + " by itself")
	case "play":
		return "", errors.New("a game is in progress. Type look for the position, or menu for a new game")
	}
	if command := c.find(""); command != nil {
		if answer, err := command.Do(t, words); err != game.ErrUsage {
			return answer, err
		}
	}
	move := game.Move(strings.Join(words, " "))
	changed, err := t.Play(move)
	switch {
	case err != nil && err.Error() == move.Unknown().Error():
		return "", errors.New(game.Quote(string(move)) + " is not a command. Type help for the commands")
	case err != nil:
		return "", err
	case !changed:
		return "", errors.New("that move changes nothing here. Type look for the position")
	}
	t.Step()
	return "", nil
}

func (c *Console) wait(t game.Turn, args []string) (string, error) {
	times, err := game.Times(args)
	if err == nil {
		err = turn{c.client.Cabinet}.refusal()
	}
	if err != nil {
		return "", err
	}
	if !t.Step() {
		return "", errors.New("nothing happens until you move. Type look for the position")
	}
	for range times - 1 {
		t.Step()
	}
	return "", nil
}

// watchOn plays a replay or a demo on by some moves.
func (c *Console) watchOn(_ game.Turn, args []string) (string, error) {
	times, err := game.Times(args)
	if err != nil {
		return "", err
	}
	s := c.client.Cabinet.Display.Current()
	// The limit is for an autoplayer that has stopped making moves.
	for until, limit := len(s.Match.Moves())+times, s.Match.Now()+10*60_000; len(s.Match.Moves()) < until && s.Match.Now() < limit; {
		if !s.Step() {
			c.say(c.changes())
			return "There are no more moves. Type back to stop watching.", nil
		}
	}
	return "At " + s.Match.Now().String() + ".", nil
}

func (c *Console) pause(_ game.Turn, args []string) (string, error) {
	cabinet := c.client.Cabinet
	if err := cmp.Or(game.Numbers(args), turn{cabinet}.refusal()); err != nil {
		return "", err
	}
	cabinet.Own.Pause()
	if cabinet.Display.Phase() != game.Paused {
		return "", errors.New("the clock of a race cannot be stopped")
	}
	return "Paused until your next command.", nil
}

func (c *Console) resign(_ game.Turn, args []string) (string, error) {
	cabinet := c.client.Cabinet
	if err := cmp.Or(game.Numbers(args), turn{cabinet}.refusal()); err != nil {
		return "", err
	}
	cabinet.Own.Resign()
	return "You have given up.", nil
}

// turn is the cabinet as a command sees it.
type turn struct{ cabinet *cabinet.Cabinet }

// refusal says why the game on show takes no move, or is nil.
func (t turn) refusal() error {
	switch s := t.cabinet.Display.Current(); {
	case s.Mode.Watched():
		return errors.New("you are only watching. Type wait for the next move, or back to stop")
	case !s.UnderWay():
		return errors.New("the game is over. Type play for another, or menu")
	case !t.cabinet.Dialogs.Empty():
		return errors.New("a question is open. Answer it with a number, or type back")
	case s.Mode == game.ModeRace && t.cabinet.Game.Stepped():
		return errors.New("this race runs in real time, so it cannot be played in words")
	}
	return nil
}

func (t turn) Play(move game.Move) (bool, error) {
	if err := t.refusal(); err != nil {
		return false, err
	}
	s := t.cabinet.Display.Current()
	if s.Mode == game.ModeRace && move == race.Hint {
		return false, errors.New("a race has no hints")
	}
	changed, err := s.Try(move)
	s.Refresh() // the view sees every move, as it does in pictures
	return changed, err
}

func (t turn) Step() bool {
	return t.refusal() == nil && t.cabinet.Display.Current().Step()
}

func (t turn) Said() string {
	s := t.cabinet.Display.Current()
	s.Invalidate()
	s.Refresh()
	return t.cabinet.Messages.Said()
}
