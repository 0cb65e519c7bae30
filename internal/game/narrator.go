package game

import (
	"errors"
	"strconv"
)

// Narrated is a [View] that can be played in words.
type Narrated interface {
	// NewNarrator is called once for a view, at any point of play, and also for a replay.
	NewNarrator() Narrator
}

// A Narrator tells a game in sentences, and carries out its commands. It never tells more than
// the picture would. A text may have several lines, and is short enough to be heard.
//
// The arcade itself has look, help, again, menu, back, quit, pause and resign.
type Narrator interface {
	// Commands lists the game's own, in the order of help. A line that no command takes is
	// played as a move of the record. In a stepped game, one step follows such a move.
	Commands() []Command
	// Look describes the position.
	Look() string
	// Changes says what has changed since the narrator was made or last asked, or "". It is
	// asked after every command, and after moves that came from the picture or from a replay.
	Changes() string
}

// A Command is one thing that a player can type.
type Command struct {
	// Name is one word in lower case. A game may replace the arcade's wait, which takes N steps.
	// A command with no name gets every word of a line that begins with no command's name,
	// and returns [ErrUsage] if that line is not for it.
	Name  string
	Short string // another name, or ""
	Args  string // as help shows them: "X Y Z"
	Help  string // a sentence
	// Do gets the words after the name, in lower case. Its answer comes before the narrator's
	// Changes. An error says why the command is impossible and what to try, and means that
	// nothing has changed.
	Do func(turn Turn, args []string) (answer string, err error)
}

// ErrUsage is the error for arguments that make no sense. The player is shown the command's Args.
var ErrUsage = errors.New("wrong arguments")

// A Turn is how a [Command] changes the game.
type Turn interface {
	// Play makes a move now, and reports whether it had an effect. The error is for a malformed
	// move, or a game that is over or is only being watched.
	Play(Move) (changed bool, err error)
	// Step lets time pass until the rules have taken their next step, and reports whether they
	// had one to take. It does nothing unless the game is [Game.Stepped].
	Step() bool
	// Said brings the view up to date, and returns what it has given to [Host.Say] during this
	// command. The player hears none of that unless the command answers with it.
	Said() string
}

// Stepped reports whether time passes only with a command when the game is played in words.
// Such a game is then not ranked. A game that is ranked by time keeps its real clock.
func (g *Game) Stepped() bool { return !g.ByTime() }

// Numbers reads a command's arguments as whole numbers, or returns [ErrUsage].
func Numbers(args []string, into ...*int) error {
	if len(args) != len(into) {
		return ErrUsage
	}
	for i, arg := range args {
		n, err := strconv.Atoi(arg)
		if err != nil {
			return ErrUsage
		}
		*into[i] = n
	}
	return nil
}

// MostTimes is how often one command may be repeated.
const MostTimes = 200

// Times reads the count in a command such as "up 5". It is 1 if there is none.
func Times(args []string) (int, error) {
	times := 1
	if len(args) == 0 {
		return times, nil
	}
	if err := Numbers(args, &times); err != nil {
		return 0, err
	}
	if times < 1 || times > MostTimes {
		return 0, errors.New("give a number from 1 to " + strconv.Itoa(MostTimes))
	}
	return times, nil
}
