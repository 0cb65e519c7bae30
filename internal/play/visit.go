package play

import (
	"maps"

	"arcade/internal/game"
)

// Assume gives options and preferences, which must be in range, other values for
// as long as the cabinet is open. Nothing is stored.
func (c *Cabinet) Assume(options, preferences game.Values) {
	maps.Copy(c.habits.options, options)
	maps.Copy(c.habits.preferences, preferences)
	c.stale = true
	c.refresh()
}

// Divert keeps one of the game's own items in another storage, for as long as
// the cabinet is open.
func (c *Cabinet) Divert(item string, to Storage) {
	c.locker.storage = diversion{c.locker.storage, item, to}
	if c.match != nil {
		c.mountWith(c.match, c.phase, c.pilot) // its view may have read the item
	}
	c.refresh()
}

type diversion struct {
	usual Storage
	item  string
	to    Storage
}

func (d diversion) of(item string) Storage {
	if item == d.item {
		return d.to
	}
	return d.usual
}

func (d diversion) Load(item string) (string, error) { return d.of(item).Load(item) }
func (d diversion) Store(item, text string) error    { return d.of(item).Store(item, text) }
