package player

import (
	"errors"

	"arcade/internal/game"
	"arcade/internal/match"
)

// Absorb merges one device's items into a storage, with nobody to ask: of two
// that clash, the device's is set aside. So is a game too long to compare at once.
// It returns the names of those, in a player's words.
func Absorb(g *game.Game, into Storage, items map[string]string) (setAside []string, err error) {
	hadSave := HasSave(into)
	p := Open(g, Config{Storage: into, Tell: func(string) {}, Throttle: func(match.Work) error { return match.ErrInterrupted }})
	for _, change := range p.Plan(items) {
		if err := p.Apply(change, false); err != nil {
			return nil, err
		}
		if change.Effect == Clashes {
			setAside = append(setAside, change.What)
		}
	}
	if hadSave {
		return setAside, nil
	}
	return setAside, into.Store(noExportItem, items[noExportItem])
}

// ErrStays is the error for a saved game that may not leave the device that has it.
var ErrStays = errors.New("the game in progress cannot move to another device")

// SavedText returns the saved game as it is stored, for another device to go on with.
func SavedText(s Storage) (string, error) {
	text, err := s.Load(saveItem)
	if err == nil && text != "" && !Exportable(s, saveItem) {
		return "", ErrStays
	}
	return text, err
}

// ReplaceSave stores another device's game over the text that SavedText returned.
func ReplaceSave(s Storage, read, text string) error {
	if err := ClearWitness(s); err != nil {
		return err
	}
	if swapped, err := swap(s, saveItem, read, text); err != nil {
		return err
	} else if !swapped {
		return ErrStale
	}
	if mark, err := s.Load(noExportItem); mark == "" {
		return err
	}
	return s.Store(noExportItem, "") // of a game that has ended
}
