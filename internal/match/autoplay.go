package match

import (
	"arcade/internal/game"
	"arcade/internal/record"
)

// An Autoplay lets a game's autoplayer play a match.
type Autoplay struct {
	match  *Match
	player game.Autoplayer
	next   game.Millis
}

// NewAutoplay hands a match to the autoplayer, and marks its record as a demo.
func NewAutoplay(m *Match) *Autoplay {
	m.record.By = record.Autoplayer
	// The complement keeps the autoplayer's generator out of step with the rules'.
	return &Autoplay{match: m, player: m.Game.NewAutoplayer(m.Rules, ^m.setup.Seed), next: m.Now()}
}

// Due returns the play time of the autoplayer's next turn.
func (a *Autoplay) Due() game.Millis { return a.next }

// Step takes that turn, if its time has come.
func (a *Autoplay) Step() {
	m := a.match
	if m.Over() || m.Now() < a.next {
		return
	}
	move, wait := a.player.Next(m.Now())
	a.next = m.Now() + max(wait, 1)
	if move != "" {
		m.MustPlay(move)
	}
}

// Autoplay hands the match to the autoplayer, at full speed, until the game
// ends or play time reaches limit. The record is marked as a demo.
func (m *Match) Autoplay(limit game.Millis) { NewAutoplay(m).Run(limit) }

// Run plays at full speed, until the game ends or play time reaches limit.
func (a *Autoplay) Run(limit game.Millis) {
	for m := a.match; !m.Over() && !m.Full() && m.Now() < limit; {
		a.Step()
		m.Advance(min(a.next, limit))
	}
}
