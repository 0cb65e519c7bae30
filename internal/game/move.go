package game

import (
	"errors"
	"strconv"
	"strings"
)

// A Move is a name and its arguments, separated by single spaces, as in a record: "up",
// "flag 3 0 2". It describes a change to the board, and never a key or a pixel.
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

// Ints reads the move's arguments as whole numbers. The move must have exactly as many as
// the caller asks for.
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

// Quote makes a user's text safe for an error message. The result is short, is in quotes,
// and contains no control codes.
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
