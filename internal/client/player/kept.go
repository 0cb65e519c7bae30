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

// KeptGame is the position that a game's own Save command stored. It sees to it
// that the profile counts that game only once.
type KeptGame struct {
	game     *game.Game
	items    *Items
	throttle match.Throttle
}

// Store keeps a game as it stands, for the player to come back to. It replaces
// the kept record that the caller read, as [Items.Store] does.
func (k *KeptGame) Store(m *match.Match, read string) error {
	counted := k.items.Load(countedItem)
	stillCounted := ""
	if k.countedBefore(m, counted) {
		stillCounted = fingerprint(m, len(m.Moves()))
	}
	err := k.items.Store(game.Kept, read, m.Record())
	if err == nil {
		k.items.Store(countedItem, counted, stillCounted)
	}
	return err
}

// Load returns the kept game.
func (k *KeptGame) Load() (*match.Match, error) {
	m, err := k.throttle.Replay(k.items.Load(game.Kept), k.game)
	if err == nil && m.Over() {
		return nil, errors.New("that game is already over")
	}
	return m, err
}

// count enters a finished game in the profile. The kept game is entered once, however
// often it is restored: a later ending can only improve on the result of the first.
func (k *KeptGame) count(m *match.Match, profiler game.Profiler) {
	counted := k.items.Load(countedItem)
	again := k.countedBefore(m, counted)
	first := counted == "" && k.keptStartOf(m) != nil
	keeper, improves := profiler.(game.KeptProfiler)
	changed := false
	err := k.items.edit(game.Profile, func(before string) string {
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
		k.items.Store(countedItem, counted, "yes")
	}
}

// keptStartOf returns the kept game if the match is that game played further, and otherwise nil.
func (k *KeptGame) keptStartOf(m *match.Match) *match.Match {
	if k.items.Load(game.Kept) == "" {
		return nil
	}
	kept, err := k.Load()
	if err != nil || !m.Continues(kept) {
		return nil
	}
	return kept
}

// NoteRestored follows a restore. The match is the kept game, with the move that marks it as restored.
func (k *KeptGame) NoteRestored(m *match.Match) {
	if counted := k.items.Load(countedItem); counted != "" && m.Begun() {
		k.items.Store(countedItem, counted, fingerprint(m, len(m.Moves())))
	}
}

// countedBefore reports whether a match was restored from a game that has been counted,
// given the text of countedItem. The kept game's moves show that. If it has none, every
// game on its board continues it, and only the fingerprint tells the restored one.
func (k *KeptGame) countedBefore(m *match.Match, counted string) bool {
	if counted == "" {
		return false
	}
	if kept := k.keptStartOf(m); kept != nil && kept.Begun() {
		return true
	}
	for moves := 1; moves <= len(m.Moves()); moves++ {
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
