package player

import (
	"errors"

	"arcade/internal/game"
	"arcade/internal/match"
)

// HasSave reports whether a storage holds a game in progress.
func HasSave(storage Storage) bool {
	text, _ := storage.Load(saveItem)
	return text != ""
}

// Export returns the record of the game that a storage has saved.
func Export(g *game.Game, storage Storage, throttle match.Throttle) (string, error) {
	text, err := storage.Load(saveItem)
	if err != nil {
		return "", err
	}
	if text == "" {
		return "", errors.New("you have no saved game of " + g.Title)
	}
	// A damaged save is let out as it is, for the player to mend.
	if m, err := throttle.Replay(text, g); errors.Is(err, match.ErrInterrupted) {
		return "", err
	} else if err == nil {
		if err := m.CheckExport(); err != nil {
			return "", err
		}
		settings, err := storage.Load(settingsItem)
		if err != nil {
			return "", err
		}
		lines, _ := splitLines(settingsItem, settings)
		m.Leave(parseSettings(g, lines).Preferences)
		text = m.Record()
	}
	return text, ClearWitness(storage)
}

// Install makes a match the game that a storage has saved, as [Saves.Adopt]
// does. It returns what the player should know.
func Install(m *match.Match, storage Storage, throttle match.Throttle) (notice string, err error) {
	saves := Open(m.Game, Config{Storage: storage, Throttle: throttle, Tell: func(told string) { notice = told }}).Saves
	if _, err := saves.Adopt(m, saves.Load()); err != nil {
		if notice != "" {
			err = errors.New(notice)
		}
		return "", err
	}
	return notice, nil
}
