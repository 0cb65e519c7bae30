package play

import (
	"errors"

	"arcade/internal/game"
	"arcade/internal/record"
)

const shareTitle = "Share and transfer"

func (c *Cabinet) sharePage() *game.Dialog {
	d := &game.Dialog{Title: shareTitle, List: true}
	add := func(label string, do func()) {
		d.Buttons = append(d.Buttons, game.Button{Label: label, Stay: true, Do: do})
	}
	m := c.match
	if m == nil {
		m = c.loadSave()
	}
	if m != nil && m.Sealed() != nil {
		d.Text, m = game.Sentence(m.Sealed()), nil
	}
	if c.world != nil {
		if m != nil {
			add("Get a code for this game", func() { c.deposit(m) })
		}
		add("Enter a code", c.askForCode)
	}
	if c.config.Share != nil {
		d.Buttons = append(d.Buttons, c.config.Share(m)...)
	}
	for i, text := range c.locker.asides(saveItem) {
		if r, err := record.Parse(text); err == nil {
			d.Buttons = append(d.Buttons, game.Button{Label: "Take up a game that was set aside", Detail: r.End.String(), Stay: true, Do: func() { c.takeUp(i, text) }})
		}
	}
	d.Buttons = append(d.Buttons, closeButton)
	return d
}

func (c *Cabinet) deposit(m *Match) {
	if err := Disown(c.locker.storage); err != nil {
		c.report(shareTitle, err)
		return
	}
	c.world.Deposit(m.Record(), await(c, shareTitle, func(code string) {
		c.Inform("Your code: "+code, "On the other device, open "+c.game.Title+", choose Share and transfer in its menu, and enter this code. It lasts for an hour.")
	}))
}

func (c *Cabinet) askForCode() {
	collect := func(form game.Values) error {
		if form["code"] == "" {
			return errors.New("type the code that the other device showed")
		}
		c.world.Collect(form["code"], await(c, shareTitle, func(text string) { c.report(shareTitle, c.Import(text)) }))
		return nil
	}
	c.present(&game.Dialog{
		Title:   "Enter a code",
		Fields:  game.Settings{{Name: "code", Label: "Code", Kind: game.Text, Max: 12}},
		Buttons: []game.Button{{Label: "Fetch the game", Submit: collect}, {Label: "Cancel"}},
	})
}

// Import takes a record from elsewhere. A finished game is shown as a replay.
// One in progress is paused on, and a different game of the player's own is set
// aside for it, after asking.
func (c *Cabinet) Import(text string) error {
	m, err := c.replay(text)
	if err != nil {
		return err
	}
	if m.Over() {
		return c.Watch(text)
	}
	if err := c.mayAdopt(m); err != nil {
		return err
	}
	if old := c.unfinished(); old != nil && old.Begun() && !m.Continues(old) {
		c.interrupt(func() *game.Dialog {
			return game.Confirm("Another game", "You have a different game in progress. Set it aside, and play this one?", func() { c.adopt(m) })
		})
	} else {
		c.adopt(m)
	}
	c.refresh()
	return nil
}

func (c *Cabinet) adopt(m *Match) {
	if old := c.unfinished(); old != nil && old.Begun() && !m.Continues(old) {
		c.locker.setAside(saveItem, old.Record(), "Your other game can be taken up again from the menu.")
	}
	c.dealt = nil
	c.takeOver(m)
	c.Pause()
}

// takeUp swaps a game that was set aside with the one in progress.
func (c *Cabinet) takeUp(index int, text string) {
	m, err := c.replay(text)
	if err == nil {
		err = c.mayAdopt(m)
	}
	if c.report(shareTitle, err); err == nil && c.locker.dropAside(saveItem, index) == nil {
		c.adopt(m)
	}
}

// mayAdopt returns why a match cannot take the place of the game in progress, or nil.
func (c *Cabinet) mayAdopt(m *Match) error {
	if m.Over() {
		return errors.New("that game is over, so there is nothing to go on with")
	}
	if old := c.unfinished(); old != nil && old.Sealed() != nil {
		return errors.New("finish the game in progress first: " + old.Sealed().Error())
	}
	return m.Sealed()
}

// Export returns the record of the game that a storage has saved.
func Export(g *game.Game, storage Storage) (string, error) {
	text, err := storage.Load(saveItem)
	if err != nil {
		return "", err
	}
	if text == "" {
		return "", errors.New("you have no saved game of " + g.Title)
	}
	// A damaged save is let out as it is, for the player to mend.
	if m, err := Replay(text, g); err == nil {
		if err := m.Sealed(); err != nil {
			return "", err
		}
		m.Pause()
		text = m.Record()
	}
	return text, Disown(storage)
}

// Install makes a match the game that a storage has saved, as [Cabinet.Import]
// does but without asking. It returns what the player should know.
func Install(m *Match, storage Storage) (notice string, err error) {
	c := Open(m.Game, Config{Storage: storage, Surface: game.Surface{Width: 80, Height: 24, Terminal: true}, Seed: func() uint32 { return 0 }})
	if err := c.mayAdopt(m); err != nil {
		return "", err
	}
	if c.adopt(m); c.saved != m.Record() {
		return "", errors.New(c.notice)
	}
	return c.notice, nil
}
