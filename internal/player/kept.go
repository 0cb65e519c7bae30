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

// Keep stores a game as it stands, for the player to come back to. It replaces
// the kept record that the caller read, as [Items.Store] does.
func (p *Player) Keep(m *match.Match, read string) error {
	counted := p.Items.Load(countedItem)
	err := p.Items.Store(game.Kept, read, m.Record())
	if err == nil && !restoredFrom(m, counted) {
		p.Items.Store(countedItem, counted, "")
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

// count enters a finished game in the profile. The kept game is entered once, however
// often it is restored: a later ending can only improve on the result of the first.
func (p *Player) count(m *match.Match, profiler game.Profiler) {
	counted := p.Items.Load(countedItem)
	again := restoredFrom(m, counted)
	first := counted == "" && p.continuesKept(m)
	keeper, improves := profiler.(game.KeptProfiler)
	changed := false
	err := p.Items.edit(game.Profile, func(before string) string {
		after := before
		switch {
		case improves && (first || again):
			after = keeper.SettleKept(before, m.Rules, again)
		case !again:
			after = profiler.Settle(before, m.Rules)
		}
		changed = after != before
		return after
	})
	if err == nil && first && changed {
		p.Items.Store(countedItem, counted, "yes")
	}
}

// continuesKept reports whether a match is the kept game, played further.
func (p *Player) continuesKept(m *match.Match) bool {
	if p.Items.Load(game.Kept) == "" {
		return false
	}
	kept, err := p.Kept()
	return err == nil && m.Continues(kept)
}

// NoteRestored follows a restore. The match is the kept game, with the move that marks it as restored.
func (p *Player) NoteRestored(m *match.Match) {
	if counted := p.Items.Load(countedItem); counted != "" && m.Begun() {
		p.Items.Store(countedItem, counted, fingerprint(m, len(m.Moves())))
	}
}

// restoredFrom reports whether a match was restored from a game that has been
// counted, given the text of countedItem.
func restoredFrom(m *match.Match, counted string) bool {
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
