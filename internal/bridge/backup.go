package bridge

import "arcade/internal/player"

// The calls of site/web/backup.ts, which reads and writes an export of everything.
// They need no open game, and take any game's ID: an export may be from a release
// that has more games.

// Exportable reports whether a stored item belongs in an export.
func (e *Engine) Exportable(gameID, item string) bool {
	return player.Exportable(e.storage(gameID), item)
}

// Clashes returns those of an export's items that need the player's choice.
func (e *Engine) Clashes(gameID string, items map[string]string) []string {
	return player.Clashes(e.storage(gameID), items)
}

// Merge brings in an export's items, and reports whether all could be stored.
func (e *Engine) Merge(gameID string, items map[string]string, replace bool) bool {
	return player.Merge(e.storage(gameID), items, replace) == nil
}
