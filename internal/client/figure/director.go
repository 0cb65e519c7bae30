package figure

import (
	"arcade/internal/client/cabinet"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/record"
)

// A manual's records often give many moves the same time, so showing them needs a pace of its own.
const (
	turnRest game.Millis = 800 // before a move, in a game that waits for it
	moveRest game.Millis = 200 // between moves that have the same time, in a game that does not
	stopGap  game.Millis = 500 // the most play time between two stops, while a game moves by itself
)

// A stop is a position that a figure can be stepped to.
type stop struct {
	time  game.Millis
	moves int // made by then
}

// stopsOf returns the start of a record, each of its moves, some times between them, and its end.
func stopsOf(whole *match.Match) []stop {
	m, stops := whole.Playback().Match, []stop{{}}
	advance := func(to game.Millis) {
		for m.Rules.Due() < to && m.Now()+stopGap < to {
			m.Advance(m.Now() + stopGap)
			stops = append(stops, stop{m.Now(), len(m.Moves())})
		}
		m.Advance(to)
	}
	for i, e := range whole.Moves() {
		advance(e.Time)
		m.MustPlay(e.Move)
		stops = append(stops, stop{e.Time, i + 1})
	}
	if m.Now() < whole.Now() {
		advance(whole.Now())
		stops = append(stops, stop{whole.Now(), len(whole.Moves())})
	}
	return stops
}

// replay returns a new match at the stop.
func (s stop) replay(whole *match.Match) *match.Match {
	m := whole.Playback().Match
	for _, e := range whole.Moves()[:s.moves] {
		m.Advance(e.Time)
		m.MustPlay(e.Move)
	}
	m.Advance(s.time)
	return m
}

// A script is the moves that are still to be shown.
type script struct {
	moves  []record.Entry
	offset game.Millis // from their times to play time
	end    game.Millis
}

func (s *script) due() game.Millis {
	if len(s.moves) == 0 {
		return s.end
	}
	return s.offset + s.moves[0].Time
}

// rest returns how long to wait before the next move, beyond its play time. It skips
// the play time in which nothing would happen.
func (s *script) rest(m *match.Match) game.Millis {
	switch {
	case len(s.moves) == 0:
	case m.Rules.Due() == game.Never:
		m.Advance(s.due())
		return turnRest
	case s.due() == m.Now():
		return moveRest
	}
	return 0
}

// director is the figure as its session sees it.
type director struct{ p *Player }

func (d director) Due() game.Millis {
	due := game.Never
	if d.p.script != nil {
		due = d.p.script.due()
	}
	if d.p.attempt != nil {
		due = min(due, d.p.attempt.Due())
	}
	return due
}

// Step follows every step of the rules too, so a lesson is judged at the same times as in the build.
func (d director) Step() {
	p, m := d.p, d.p.session.Match
	if p.attempt != nil && p.attempt.Elapsed()%1000 == 0 {
		p.cabinet.Messages.Report(cabinet.NewStatus)
	}
	p.judge()
	if p.script == nil || p.verdict.Outcome != game.Playing {
		return
	}
	d.showNextMove()
	if p.lesson != nil {
		return
	}
	for _, next := range p.stops[p.position+1:] {
		if next.time <= m.Now() && next.moves <= len(m.Moves()) {
			p.position++
			p.cabinet.Messages.Report(cabinet.NewStatus)
		}
	}
	if p.position == len(p.stops)-1 {
		p.script, p.waiting = nil, true
		p.session.Freeze(true)
		p.cabinet.Messages.Report(cabinet.NewStatus)
	}
}

func (d director) showNextMove() {
	p, m := d.p, d.p.session.Match
	if len(p.script.moves) == 0 || p.script.due() > m.Now() {
		return
	}
	m.Play(p.script.moves[0].Move) // cannot fail, because the build has played it
	p.script.moves = p.script.moves[1:]
	p.judge()
	if p.verdict.Outcome != game.Playing {
		return
	}
	if rest := p.script.rest(m); rest > 0 {
		p.session.Freeze(true)
		p.thawAt = p.cabinet.Display.Clock() + rest
	}
}

// Steer hands the game to the player, unless a lesson is over or its solution is being shown.
func (d director) Steer() bool {
	p := d.p
	if p.session == nil || p.verdict.Outcome != game.Playing || p.lesson != nil && p.script != nil {
		return false
	}
	if !p.waiting && p.script == nil {
		return true
	}
	if p.session.Updating() { // the move is the view's own, and not the player's
		return false
	}
	p.script = nil
	p.thaw()
	return true
}
