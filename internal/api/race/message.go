package race

import (
	"errors"
	"strconv"
	"strings"

	"arcade/internal/game"
)

// MaxMessage is the longest message, in bytes. It holds the longest record of a race.
const MaxMessage = 256 << 10

// A Verb begins a message.
type Verb string

// What a racer says.
const (
	Join    Verb = "join"    // RELEASE GAME SEAT, and a name; SEAT is NoSeat the first time
	Rename  Verb = "name"    // and a name
	Start   Verb = "start"   // the race, if host; one's own game, if late
	Moves   Verb = "moves"   // COUNT, and the record's lines after that many moves
	Watch   Verb = "watch"   // ID of a player, or 0 for none
	Rematch Verb = "rematch" //
	Leave   Verb = "leave"   //
	Ping    Verb = "ping"    //
)

// What the server says.
const (
	Seat    Verb = "seat"    // SEAT, a secret by which to come back
	Players Verb = "players" // PHASE YOU HOST REMATCH, and a line for each: see [State]
	Count   Verb = "count"   // MILLISECONDS until the game starts
	Go      Verb = "go"      // MILLISECONDS since it started, and the record as the server has it
	Feed    Verb = "feed"    // ID COUNT, and the watched record: whole if COUNT is -1, or else the lines after that many moves
	Moved   Verb = "moved"   // GAME CODE, which is the race to join instead
	Notice  Verb = "notice"  // and why the last message was turned down
	Refuse  Verb = "refuse"  // and why the server is hanging up; the seat is kept
	Pong    Verb = "pong"    //
)

// NoSeat stands for a seat or a code that there is none of.
const NoSeat = "-"

var argumentCounts = map[Verb]int{
	Join: 3, Rename: 0, Start: 0, Moves: 1, Watch: 1, Rematch: 0, Leave: 0, Ping: 0,
	Seat: 1, Players: 4, Count: 1, Go: 1, Feed: 2, Moved: 2, Notice: 0, Refuse: 0, Pong: 0,
}

// A Message is a line with a verb and its arguments, and then any body.
type Message struct {
	Verb Verb
	Args []string
	Body string
}

// Say returns the text of a message.
func Say(verb Verb, body string, args ...string) string {
	text := strings.Join(append([]string{string(verb)}, args...), " ")
	if body != "" {
		text += "\n" + body
	}
	return text
}

// Parse reads a message, and checks that it has as many arguments as its verb takes.
func Parse(text string) (Message, error) {
	if len(text) > MaxMessage {
		return Message{}, errors.New("a message is at most 256 kB")
	}
	line, body, _ := strings.Cut(text, "\n")
	words := strings.SplitN(line, " ", 6)
	m := Message{Verb(words[0]), words[1:], body}
	if count, known := argumentCounts[m.Verb]; !known || count != len(m.Args) {
		return Message{}, errors.New("the message " + game.Quote(line) + " is not one of this release: update Arcade")
	}
	return m, nil
}

// Int returns an argument that is a number, or -1.
func (m Message) Int(i int) int { return number(m.Args[i]) }

func number(text string) int {
	n, err := strconv.ParseInt(text, 10, 32)
	if err != nil {
		return -1
	}
	return int(n)
}
