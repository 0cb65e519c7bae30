package player

import (
	"errors"
	"strconv"

	"arcade/internal/game"
	"arcade/internal/match"
)

// countedItem is there once the kept game has been entered in the profile. After
// a restore it holds the fingerprint of the restored game.
const countedItem = "kept-counted"

// Keep stores a game as it stands, for the player to come back to.
func (p *Player) Keep(m *match.Match) error {
	counted := p.countedBefore(m)
	err := p.Items.Store(game.Kept, m.Record())
	if err == nil && !counted {
		p.Items.Store(countedItem, "")
	}
	return err
}

// Kept returns that game.
func (p *Player) Kept() (*match.Match, error) {
	m, err := p.config.Throttle.Replay(p.Items.Load(game.Kept), p.game)
	if err == nil && m.Over() {
		return nil, errors.New("that game is already over")
	}
	return m, err
}

// noteCounted follows a game's entry in the profile.
func (p *Player) noteCounted(m *match.Match) {
	if p.Items.Load(game.Kept) == "" {
		return
	}
	if kept, err := p.Kept(); err == nil && m.Continues(kept) {
		p.Items.Store(countedItem, "yes")
	}
}

// NoteRestored follows a restore. The match is the kept game, with the move that marks it as restored.
func (p *Player) NoteRestored(m *match.Match) {
	if p.Items.Load(countedItem) != "" && m.Begun() {
		p.Items.Store(countedItem, fingerprint(m, len(m.Moves())))
	}
}

// countedBefore reports whether a match was restored from a game that has been counted.
func (p *Player) countedBefore(m *match.Match) bool {
	counted := p.Items.Load(countedItem)
	for moves := 1; counted != "" && moves <= len(m.Moves()); moves++ {
		if fingerprint(m, moves) == counted {
			return true
		}
	}
	return false
}

// fingerprint tells a game from others by its seed and one of its moves.
func fingerprint(m *match.Match, moves int) string {
	last := m.Moves()[moves-1]
	return strconv.Itoa(int(m.Setup().Seed)) + " " + strconv.Itoa(moves) + " " + strconv.Itoa(int(last.Time)) + " " + string(last.Move)
}
