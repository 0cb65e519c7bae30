package play

import (
	"arcade/internal/game"
	"arcade/internal/record"
)

// A pilot is an autoplayer at a match, and the play time at which it is next asked.
type pilot struct {
	match  *Match
	player game.Autoplayer
	due    game.Millis
}

func newPilot(m *Match) *pilot {
	m.record.By = record.Autoplayer
	// The complement keeps the autoplayer's generator out of step with the rules'.
	return &pilot{match: m, player: m.Game.NewAutoplayer(m.Rules, ^m.setup.Seed), due: m.Now()}
}

// fly lets the autoplayer move, if its time has come.
func (p *pilot) fly() {
	m := p.match
	if m.Over() || m.Now() < p.due {
		return
	}
	move, wait := p.player.Next(m.Now())
	p.due = m.Now() + max(wait, 1)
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
	for p := newPilot(m); !m.Over() && !m.Full() && m.Now() < limit; {
		p.fly()
		m.Advance(min(p.due, limit))
	}
}
