package bridge

import (
	"arcade/internal/player"
)

// practiceStorage starts as the player's own does, but with no saved game, and
// changes nothing in it.
type practiceStorage struct {
	own     player.Storage
	changed map[string]string
}

func newPracticeStorage(own player.Storage) practiceStorage {
	return practiceStorage{own, map[string]string{"save": ""}}
}

func (s practiceStorage) Load(item string) (string, error) {
	text, ok := s.changed[item]
	if !ok {
		text, _ = s.own.Load(item) // practice needs no storage, so a denial is no news
	}
	return text, nil
}

func (s practiceStorage) Store(item, text string) error {
	s.changed[item] = text
	return nil
}
