package bridge

import (
	"arcade/internal/api"
	"arcade/internal/client/player"
	"arcade/internal/game"
)

// summaryOwner takes the place of a game's ID in the summary's key. site/web/summary.ts reads it there.
const summaryOwner = "home"

// Summarise rebuilds the home page's summary, stores it and returns it. It needs no open game.
// The summary includes the given results, which the player may have made on other devices.
func (s Storage) Summarise(fromServer []api.DailyResult) player.Summary {
	return storeSummary(s.games, s.of, fromServer)
}

func storeSummary(games []*game.Game, storageOf func(gameID string) player.Storage, fromServer []api.DailyResult) player.Summary {
	summary := player.Summarise(games, storageOf, fromServer)
	var encoded jsonText
	writeSummary(&encoded, summary)
	storage := storageOf(summaryOwner)
	err := player.Edit(storage, player.SummaryItem, func(string) string { return string(encoded) })
	if err != nil {
		// The home page rebuilds a summary that is missing, but would show one that is out of date.
		player.Edit(storage, player.SummaryItem, func(string) string { return "" })
	}
	return summary
}

// summarised returns a game's storage, in which every write keeps the summary up to date.
func (s Storage) summarised(gameID string) player.Storage {
	return watchedStorage{s.of(gameID), func() { storeSummary(s.games, s.of, nil) }}
}

// A watchedStorage reports each write that can change the summary.
type watchedStorage struct {
	storage player.Storage
	changed func()
}

func (s watchedStorage) Load(item string) (string, error) { return s.storage.Load(item) }

func (s watchedStorage) Swap(item, old, text string) (bool, error) {
	swapped, err := s.storage.Swap(item, old, text)
	if swapped && player.ChangesSummary(item, old, text) {
		s.changed()
	}
	return swapped, err
}
