package game

import (
	"errors"
	"strconv"
	"strings"
)

// A Move is a name and its arguments, with one space between them, as the
// record has it: "up", "flag 3 0 2". It is in the board's terms, never in keys
// or pixels.
type Move string

// Resign is the move that ends any game. It reaches [Rules.Resign], not Play.
const Resign Move = "resign"

// NewMove returns a move whose arguments are numbers.
func NewMove(name string, args ...int) Move {
	for _, arg := range args {
		name += " " + strconv.Itoa(arg)
	}
	return Move(name)
}

// Name returns the move without its arguments.
func (m Move) Name() string {
	name, _, _ := strings.Cut(string(m), " ")
	return name
}

// Args returns the move's arguments, of which there must be exactly n.
func (m Move) Args(n int) ([]string, error) {
	args := strings.Split(string(m), " ")[1:]
	if len(args) != n {
		return nil, m.Invalid("it takes " + strconv.Itoa(n) + " arguments, not " + strconv.Itoa(len(args)))
	}
	return args, nil
}

// Ints reads the move's arguments, which must be as many whole numbers.
func (m Move) Ints(into ...*int) error {
	args, err := m.Args(len(into))
	if err != nil {
		return err
	}
	for i, arg := range args {
		*into[i], err = strconv.Atoi(arg)
		if err != nil {
			return m.Invalid(Quote(arg) + " is not a whole number")
		}
	}
	return nil
}

// Unknown returns the error for a move that the game does not have.
func (m Move) Unknown() error { return errors.New("unknown move " + Quote(string(m))) }

// Invalid returns the error for a known move with wrong arguments.
func (m Move) Invalid(why string) error { return errors.New("move " + Quote(string(m)) + ": " + why) }

// Quote makes a user's text fit for an error message: short, in quotes, and
// with nothing in it that a terminal would obey.
func Quote(text string) string {
	const most = 40
	count := 0
	for i := range text {
		count++
		if count > most {
			return strconv.Quote(text[:i]) + "..."
		}
	}
	return strconv.Quote(text)
}
