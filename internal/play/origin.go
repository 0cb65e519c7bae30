package play

import "strconv"

// Two items say where the saved game came from, and where it may go.
const (
	// witnessItem holds its seed, for as long as the cabinet can vouch for it.
	witnessItem = "save-witness"
	// sealedItem is there if it must be left out of an export of everything.
	sealedItem = "save-sealed"
)

// noteOrigin follows the start of every match.
func (c *Cabinet) noteOrigin(m *Match) {
	witness, sealed := "", ""
	if c.config.Witness && c.dealt != nil && *c.dealt == m.setup.Seed && m.Now() == 0 && !m.Begun() {
		witness = strconv.Itoa(int(m.setup.Seed))
	}
	if m.Sealed() != nil {
		sealed = "yes"
	}
	c.dealt = nil
	for _, note := range [...][2]string{{witnessItem, witness}, {sealedItem, sealed}} {
		if c.locker.load(note[0]) != note[1] {
			c.locker.store(note[0], note[1])
		}
	}
}

// wasWitnessed follows the end of a match.
func (c *Cabinet) wasWitnessed(m *Match) bool {
	defer Disown(c.locker.storage)
	return c.config.Witness && c.locker.load(witnessItem) == strconv.Itoa(int(m.setup.Seed))
}

// Disown ends the witnessing of a saved game. It must succeed before the
// game's record, which gives its seed away, is let out.
func Disown(storage Storage) error {
	if witness, err := storage.Load(witnessItem); witness == "" {
		return err
	}
	return storage.Store(witnessItem, "")
}
