package player

import (
	"arcade/internal/game"
	"arcade/internal/match"
)

// Absorb merges one device's items into a storage, with nobody to ask: of two
// that clash, the device's is set aside. So is a game too long to compare at once.
// It returns the names of those, in a player's words.
func Absorb(g *game.Game, into Storage, items map[string]string) (setAside []string, err error) {
	hadSave, _ := into.Load(saveItem)
	p := Open(g, Config{Storage: into, Tell: func(string) {}, Throttle: func(match.Work) error { return match.ErrInterrupted }})
	for _, change := range p.Importer.Plan(items) {
		err := p.Importer.Apply(change, false)
		if err != nil {
			return nil, err
		}
		if change.Effect == Clashes {
			setAside = append(setAside, change.What)
		}
	}
	if hadSave != "" {
		return setAside, nil
	}
	return setAside, set(into, mainSlot.sealed, items[mainSlot.sealed])
}
