package play

import (
	"arcade/internal/game"
	"arcade/internal/record"
)

// A pilot makes the moves of a match that is only being watched.
type pilot interface {
	// due returns the play time of its next turn.
	due() game.Millis
	// fly takes that turn, if its time has come.
	fly()
}

// An autopilot is a game's autoplayer at a match.
type autopilot struct {
	match  *Match
	player game.Autoplayer
	next   game.Millis
}

func newAutopilot(m *Match) *autopilot {
	m.record.By = record.Autoplayer
	// The complement keeps the autoplayer's generator out of step with the rules'.
	return &autopilot{match: m, player: m.Game.NewAutoplayer(m.Rules, ^m.setup.Seed), next: m.Now()}
}

func (p *autopilot) due() game.Millis { return p.next }

func (p *autopilot) fly() {
	m := p.match
	if m.Over() || m.Now() < p.next {
		return
	}
	move, wait := p.player.Next(m.Now())
	p.next = m.Now() + max(wait, 1)
	if move != "" {
		m.mustPlay(move)
	}
}

// mustPlay plays a move that the game's own code made up, where an error can
// only be a bug.
func (m *Match) mustPlay(move game.Move) bool {
	changed, err := m.Play(move)
	if err != nil {
		panic(m.Game.ID + ": " + err.Error())
	}
	return changed
}

// Autoplay hands the match to the autoplayer, at full speed, until the game
// ends or play time reaches limit. The record is marked as a demo.
func (m *Match) Autoplay(limit game.Millis) {
	for p := newAutopilot(m); !m.Over() && !m.Full() && m.Now() < limit; {
		p.fly()
		m.Advance(min(p.next, limit))
	}
}
