package player

import (
	"errors"
	"strings"
)

// MaxGhostBytes keeps a ghost from crowding the saves out. A longer one is not stored, and does not travel.
const MaxGhostBytes = 256 << 10

// A slot names the items of one saved game. Each slot is saved, witnessed and synced on its own.
type slot struct {
	save     string // the record of the game in progress
	witness  string // its seed, for as long as it can be vouched for
	sealed   string // present if the game must be left out of an export
	ghost    string // the record that the game is a race against
	synced   string // a browser's note of what it last had in common with a server
	receipts string // a server's note of the last upload that it stored from each browser
}

func newSlot(save, ghost string) slot {
	return slot{save, save + "-witness", save + "-sealed", ghost, save + "-synced", save + "-receipts"}
}

// The items of the main slot that are named elsewhere.
const (
	saveItem  = "save"
	GhostItem = "ghost"
)

var (
	mainSlot = newSlot(saveItem, GhostItem)
	// slots are all that are in use. The daily boards take turns at two, so that today's never displaces yesterday's.
	slots = [...]slot{mainSlot, newSlot("daily-even", "daily-even-ghost"), newSlot("daily-odd", "daily-odd-ghost")}
)

// dailySlot returns the index in slots of a day's board.
func dailySlot(day int) int { return 1 + day&1 }

// slotNamed returns the slot whose saved game is an item.
func slotNamed(item string) (slot, bool) {
	for _, sl := range slots {
		if sl.save == item {
			return sl, true
		}
	}
	return slot{}, false
}

// IsSlot reports whether a [SaveRequest] may name a slot.
func IsSlot(name string) bool {
	_, ok := slotNamed(name)
	return ok || name == ""
}

func (sl slot) isSealed(s Storage) bool {
	mark, _ := s.Load(sl.sealed)
	return mark != ""
}

func (sl slot) clearWitness(s Storage) error { return set(s, sl.witness, "") }

// ClearWitness ends the witnessing of every saved game in a storage. It must succeed
// before their records, which give their seeds away, are let out.
func ClearWitness(storage Storage) error {
	for _, sl := range slots {
		err := sl.clearWitness(storage)
		if err != nil {
			return err
		}
	}
	return nil
}

// ErrStays is the error for a saved game that may not leave the device that has it.
var ErrStays = errors.New("the game in progress cannot move to another device")

// loadRecord returns the saved game as it is stored, for another device to go on with.
func (sl slot) loadRecord(s Storage) (string, error) {
	text, err := s.Load(sl.save)
	if err == nil && text != "" && sl.isSealed(s) {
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
	set(s, sl.ghost, ghost)
}

// replace stores another device's game over the text that loadRecord returned.
func (sl slot) replace(s Storage, read, text, ghost string) error {
	err := sl.clearWitness(s)
	if err != nil {
		return err
	}
	swapped, err := s.Swap(sl.save, read, text)
	if err != nil {
		return err
	}
	if !swapped {
		return ErrStale
	}
	sl.storeGhost(s, ghost)
	return set(s, sl.sealed, "") // of a game that has ended
}

// movesDigest is the digest of a record without its pauses and its end. Resuming
// a game and pausing it again leaves that digest the same.
func movesDigest(record string) string {
	var kept strings.Builder
	for _, line := range strings.SplitAfter(record, "\n") {
		if line != "\n" && !isPauseOrEnd(line) {
			kept.WriteString(line)
		}
	}
	return digest(kept.String())
}

func isPauseOrEnd(line string) bool {
	return strings.HasSuffix(line, " pause\n") || strings.HasSuffix(line, " end\n")
}
