package tui

import (
	"cmp"
	"errors"
	"slices"
	"sync"

	"arcade/internal/client/player"
	"arcade/internal/game"
)

// saves has each game's storage, and knows which games were not kept.
type saves struct {
	games   []*game.Game
	stores  map[*game.Game]player.Storage
	unsaved map[*game.Game]bool // left with moves that could not be saved
	broken  bool                // something panicked, so nothing more is saved
}

// openSaves asks for each game's storage once.
func openSaves(games []*game.Game, storageOf func(*game.Game) player.Storage) *saves {
	s := &saves{games: games, stores: map[*game.Game]player.Storage{}, unsaved: map[*game.Game]bool{}}
	for _, g := range append(slices.Clone(games), player.Arcade) {
		s.stores[g] = storageOf(g)
		if memory, ok := s.stores[g].(player.Memory); ok {
			s.stores[g] = &sharedMemory{items: memory}
		}
	}
	return s
}

// storageOf returns the storage of the game with an ID, or that of [player.Arcade].
func (s *saves) storageOf(id string) player.Storage {
	return s.stores[cmp.Or(game.Find(s.games, id), player.Arcade)]
}

// guestsGame returns a game in progress that will be lost when the player leaves, or nil.
func (s *saves) guestsGame() *game.Game {
	for _, g := range s.games {
		if storage, guest := s.stores[g].(*sharedMemory); guest && player.HasSave(storage) {
			return g
		}
	}
	return nil
}

// sharedMemory is a guest's storage. It has a lock because commands share it with the loop.
type sharedMemory struct {
	mu    sync.Mutex
	items player.Memory
}

func (m *sharedMemory) Load(item string) (string, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.items.Load(item)
}

func (m *sharedMemory) Swap(item, old, text string) (bool, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.items.Swap(item, old, text)
}

func readPlayer(g *game.Game, storage player.Storage) *player.Player {
	return player.Open(g, player.Config{Storage: readOnly{storage}, Tell: func(string) {}})
}

// readOnly leaves a damaged item for the game that owns it to set aside, and to say so.
type readOnly struct{ storage player.Storage }

func (r readOnly) Load(item string) (string, error) { return r.storage.Load(item) }

func (readOnly) Swap(_, _, _ string) (bool, error) { return false, errors.ErrUnsupported }
