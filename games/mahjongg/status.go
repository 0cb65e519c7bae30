package mahjongg

import (
	"strconv"
	"strings"

	"arcade/internal/game"
)

// A status is the texts above the board. They are kept so that a frame does not allocate.
type status struct {
	host    game.Host
	rules   *rules
	mark    string // beside the board's number
	entrant string // whose tournament turn it is

	board, left, clock string
	taken              int         // as the texts have it
	time               game.Millis // likewise
}

func (s *status) update() {
	r, time := s.rules, s.host.Now()/1000*1000
	if s.board != "" && s.taken == r.taken && s.time == time {
		return
	}
	s.taken, s.time = r.taken, time
	name := "Board"
	if !r.onTurtle() {
		name = titleOf(r.board.Layout)
	}
	s.board, s.left = name+" "+strconv.Itoa(int(r.number))+s.mark, strconv.Itoa(r.Score())+" tiles"
	if s.host.Mode() == game.ModeRace { // The number is all that a solver needs.
		s.board = titleOf(r.board.Layout)
	}
	switch {
	case r.minutes == 0:
		s.clock = time.String()
	case time <= r.limit():
		s.clock = (r.limit() - time).String() + " left"
	default:
		s.clock = (time - r.limit()).String() + " over"
	}
}

func (s *status) write(p *panel, l *look) {
	p.phrase(s.host.Mode().Banner(), l.button)
	p.phrase(s.board, l.bright)
	p.phrase(s.left, l.plain)
	p.phrase(s.clock, l.plain)
	p.phrase(s.turn(), l.bright)
}

// turn says whose tournament turn the game is, if it is one. A name that would be
// nothing but question marks is left to the standings, which show any name.
func (s *status) turn() string {
	switch {
	case strings.ContainsFunc(s.entrant, func(r rune) bool { return legible(r, s.host.Surface()) }):
		return s.entrant
	case s.rules.tournament:
		return "Tournament"
	}
	return ""
}
