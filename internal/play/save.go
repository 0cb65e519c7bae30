package play

import (
	"errors"

	"arcade/internal/game"
	"arcade/internal/record"
)

// saveItem holds the record of the game in progress.
const saveItem = "save"

// replay is [Replay], at the pace that the front end allows.
func (c *Cabinet) replay(text string) (m *Match, err error) {
	r, err := record.Parse(text)
	if err == nil {
		c.workOn(r, func() { m, err = ReplayRecord(r, c.game) })
	}
	return m, err
}

func (c *Cabinet) workOn(r *record.Record, work func()) {
	const longTime, manyMoves = 20 * 60_000, 20_000
	if c.config.Slowly != nil && (r.End > longTime || len(r.Entries) > manyMoves) {
		c.config.Slowly(work)
	} else {
		work()
	}
}

// loadSave returns the saved game, paused, or nil.
func (c *Cabinet) loadSave() *Match {
	text := c.locker.load(saveItem)
	if c.saved = ""; text == "" {
		return nil
	}
	m, err := c.replay(text)
	switch {
	case errors.Is(err, record.ErrNewer):
		c.locker.seal(saveItem, "Your saved game is from a newer release: update Arcade to open it. Until then, games are not saved.")
		return nil
	case err != nil:
		c.locker.setAside(saveItem, text, "Your saved game is damaged ("+err.Error()+").")
		return nil
	}
	if c.saved = text; m.Over() {
		return nil
	}
	m.Pause() // a game that was cut off was left all the same
	return m
}

// save stores the game on show, or removes the save of one that is over.
func (c *Cabinet) save() {
	c.timers.save = game.Never
	if c.locker.isSealed(saveItem) {
		return
	}
	stored := c.locker.load(saveItem)
	if stored != c.saved && c.match.Sealed() != nil && c.followSave() {
		return // a sealed game has one history, and the first to be saved is it
	}
	if stored != c.saved && stored != "" {
		c.locker.setAside(saveItem, stored, "Another window saved a different game.")
		Disown(c.locker.storage) // one window may have been scouting for the other
	}
	text := ""
	if !c.match.Over() {
		text = c.match.Record()
	}
	if c.locker.store(saveItem, text) == nil {
		c.saved = text
	}
}

// followSave catches up with another window that has played on since this one
// paused, and reports whether there was any catching up to do.
func (c *Cabinet) followSave() bool {
	if c.locker.isSealed(saveItem) || c.locker.load(saveItem) == c.saved {
		return false
	}
	c.dialogs.closeAll()
	c.tell("This game went on in another window, and has caught up.")
	if m := c.loadSave(); m != nil {
		c.mount(m, game.Paused)
	} else {
		c.showTitle()
	}
	return true
}

// HasSave reports whether a storage holds a game in progress.
func HasSave(storage Storage) bool {
	text, _ := storage.Load(saveItem)
	return text != ""
}
