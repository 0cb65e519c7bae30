package player

import (
	"errors"
	"strings"
)

const (
	// syncedItem is a browser's note of what it last had in common with a server.
	syncedItem = "save-synced"
	// receiptsItem is a server's note of the last upload that it stored from each browser.
	receiptsItem = "save-receipts"
)

// MaxGhostBytes keeps a ghost from crowding the saves out. A longer one is not stored, and does not travel.
const MaxGhostBytes = 256 << 10

// A slot names the items of one saved game. Each slot is synced on its own.
type slot struct{ save, ghost, synced, receipts string }

var mainSlot = slot{saveItem, GhostItem, syncedItem, receiptsItem}

// ErrStays is the error for a saved game that may not leave the device that has it.
var ErrStays = errors.New("the game in progress cannot move to another device")

// loadRecord returns the saved game as it is stored, for another device to go on with.
func (sl slot) loadRecord(s Storage) (string, error) {
	text, err := s.Load(sl.save)
	if err == nil && text != "" && !Exportable(s, sl.save) {
		return "", ErrStays
	}
	return text, err
}

// loadGhost returns the ghost that travels with the record from loadRecord, or "".
func (sl slot) loadGhost(s Storage, record string) (string, error) {
	if record == "" {
		return "", nil
	}
	ghost, err := s.Load(sl.ghost)
	if len(ghost) > MaxGhostBytes {
		return "", err
	}
	return ghost, err
}

// storeGhost follows a change of the saved game. It is quiet about failing,
// because the game is saved by then and can be played without its ghost.
func (sl slot) storeGhost(s Storage, ghost string) {
	if old, err := s.Load(sl.ghost); err == nil && old != ghost {
		swap(s, sl.ghost, old, ghost)
	}
}

// replace stores another device's game over the text that loadRecord returned.
func (sl slot) replace(s Storage, read, text, ghost string) error {
	if err := ClearWitness(s); err != nil {
		return err
	}
	if swapped, err := swap(s, sl.save, read, text); err != nil {
		return err
	} else if !swapped {
		return ErrStale
	}
	sl.storeGhost(s, ghost)
	if mark, err := s.Load(noExportItem); mark == "" {
		return err
	}
	return s.Store(noExportItem, "") // of a game that has ended
}

// movesDigest is the digest of a record without its pauses and its end. Resuming
// a game and pausing it again leaves that digest the same.
func movesDigest(record string) string {
	var kept strings.Builder
	for line := range strings.Lines(record) {
		if line != "\n" && !strings.HasSuffix(line, " pause\n") && !strings.HasSuffix(line, " end\n") {
			kept.WriteString(line)
		}
	}
	return digest(kept.String())
}
