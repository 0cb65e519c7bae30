package bridge

import "arcade/internal/client/player"

// The calls of site/web/backup.ts, which reads and writes an export of everything.
// They take any game's ID: an export may be from a release
// that has more games.

// Exportable reports whether a stored item belongs in an export.
func (e *Engine) Exportable(gameID, item string) bool {
	return player.Exportable(e.storage(gameID), item)
}

// ImportItems shows what an export's items, by game, would change, and brings them in if the player agrees.
func (e *Engine) ImportItems(games map[string]map[string]string) { e.client.Menu.ImportItems(games) }
