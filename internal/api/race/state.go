package race

import (
	"strconv"
	"strings"

	"arcade/internal/game"
	"arcade/internal/match"
)

// A Phase is where a race, or one player in it, has got to.
type Phase string

// The phases.
const (
	Waiting  Phase = "waiting"
	Running  Phase = "running"
	Finished Phase = "finished"
)

// A State is a race as one of its players is shown it.
type State struct {
	Phase     Phase
	You, Host int    // IDs
	Rematch   string // its code, or NoSeat
	Players   []Player
}

// A Player is a line of the standings. In a message it is these fields, with tabs between them.
type Player struct {
	ID    int // from 1
	Name  string
	Phase Phase
	Away  bool // not connected
	Place int  // from 1, or 0 before their game starts
	match.Progress
}

// Open reports whether the race is a room that anybody may join. Such a room has no host.
func (s State) Open() bool { return s.Phase == Waiting && s.Host == 0 }

// Me returns the player to whom the state is shown.
func (s State) Me() Player {
	for _, p := range s.Players {
		if p.ID == s.You {
			return p
		}
	}
	return Player{}
}

// Message returns the state as the server sends it.
func (s State) Message() string {
	itoa := strconv.Itoa
	var body strings.Builder
	for _, p := range s.Players {
		body.WriteString(strings.Join([]string{
			itoa(p.ID), p.Name, string(p.Phase), strconv.FormatBool(p.Away), itoa(p.Place),
			string(p.Outcome), itoa(p.Score), itoa(p.Done), itoa(int(p.Time)),
		}, "\t") + "\n")
	}
	return Say(Players, body.String(), string(s.Phase), itoa(s.You), itoa(s.Host), s.Rematch)
}

// State reads a [Players] message.
func (m Message) State() State {
	s := State{Phase: Phase(m.Args[0]), You: m.Int(1), Host: m.Int(2), Rematch: m.Args[3]}
	for _, line := range strings.Split(m.Body, "\n") {
		if f := strings.Split(line, "\t"); len(f) == 9 {
			progress := match.Progress{Outcome: game.Outcome(f[5]), Score: number(f[6]), Done: number(f[7]), Time: game.Millis(number(f[8]))}
			s.Players = append(s.Players, Player{number(f[0]), f[1], Phase(f[2]), f[3] == "true", number(f[4]), progress})
		}
	}
	return s
}
