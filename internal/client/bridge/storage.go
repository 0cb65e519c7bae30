package bridge

import (
	"arcade/internal/client/player"
	"arcade/internal/game"
)

// Storage is the calls about what the browser keeps for all the games. They need no open game.
type Storage struct {
	games []*game.Game
	of    func(gameID string) player.Storage
}

// Exportable reports whether a stored item belongs in an export of everything.
// It takes any game's ID, because the item may be from a release that has more games.
func (s Storage) Exportable(gameID, item string) bool { return player.Exportable(s.of(gameID), item) }
