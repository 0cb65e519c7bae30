package play

import "arcade/internal/game"

func (h host) PickFile() {
	if !h.Demo() {
		h.news |= PickFile
	}
}

// Offer gives the view a file that the player picked or dropped. It gets through
// a pause and any dialog, since reaching for a file takes the focus from the game.
func (c *Cabinet) Offer(name string, data []byte) {
	if c.game.Files() == (game.FileKind{}) {
		return
	}
	defer c.refresh()
	c.wake()
	if c.Demo() {
		c.stopWatching()
	}
	c.inView = true
	c.view.Input(game.Input{Event: game.File, Name: name, Data: data})
	c.inView, c.stale = false, true
}
