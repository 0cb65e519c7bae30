package play

import (
	"slices"
	"strconv"
	"strings"

	"arcade/internal/game"
)

// A Standing is a line of a score table, the player's own or the world's.
type Standing struct {
	ID        string // of its record, if that can be had
	Name      string
	Key       int
	Detail    string
	Date      string
	Witnessed bool
}

// KeyText returns a score or a time as a ladder shows it.
func KeyText(ladder game.Ladder, key int) string {
	if ladder.ByTime {
		return game.Millis(key).String() + "." + strconv.Itoa(key%1000/100)
	}
	return strconv.Itoa(key)
}

func standingsTable(title string, ladder game.Ladder, standings []Standing) game.Table {
	table := game.Table{Title: title, Headings: []string{"#", "Name", "Score", "Date"}}
	if ladder.ByTime {
		table.Headings[2] = "Time"
	}
	if ladder.Detail != "" {
		table.Headings = slices.Insert(table.Headings, 3, ladder.Detail)
	}
	for i, s := range standings {
		row := []string{strconv.Itoa(i + 1), s.Name, KeyText(ladder, s.Key), s.Date}
		if s.Witnessed && !ladder.ByTime {
			row[3] += ", witnessed"
		}
		if ladder.Detail != "" {
			row = slices.Insert(row, 3, s.Detail)
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

// pickButtons returns a button for each standing that has a record.
func pickButtons(ladder game.Ladder, standings []Standing, pick func(id string)) (buttons []game.Button) {
	for _, s := range standings {
		if s.ID != "" {
			buttons = append(buttons, game.Button{Label: s.Name, Detail: KeyText(ladder, s.Key) + "  " + s.Date, Stay: true, Do: func() { pick(s.ID) }})
		}
	}
	return buttons
}

// offerReplays adds a button that leads to those buttons, if there are any.
func (c *Cabinet) offerReplays(d *game.Dialog, buttons []game.Button) {
	if len(buttons) > 0 {
		d.Buttons = append(d.Buttons, game.Button{Label: "Replays", Stay: true, Do: func() {
			c.present(&game.Dialog{Title: "Replays", List: true, Buttons: append(buttons, closeButton)})
		}})
	}
}

func (c *Cabinet) scoresPage(mark *scoreEntry) *game.Dialog {
	d := &game.Dialog{Title: "Top scores", Buttons: []game.Button{closeButton}}
	s := readScores(c.game, &c.locker)
	var replays []game.Button
	for _, ladder := range c.game.Ladders {
		top := s.top(ladder.Name)
		if len(top) == 0 || mark != nil && mark.Ladder != ladder.Name {
			continue
		}
		var standings []Standing
		for _, e := range top {
			standings = append(standings, Standing{ID: e.replay, Name: e.name, Key: e.Key, Detail: e.Detail, Date: e.date})
		}
		table := standingsTable(ladder.Title, ladder, standings)
		if mark != nil {
			table.Mark = slices.Index(top, *mark) + 1
		}
		d.Tables, replays = append(d.Tables, table), append(replays, pickButtons(ladder, standings, c.showOwnGame)...)
	}
	if d.Tables == nil {
		d.Text = "None yet."
	}
	if c.Phase() == game.Over {
		if _, err := c.match.Rank(); err != nil {
			d.Text = strings.TrimSpace(d.Text + " The last game is not ranked: " + err.Error() + ".")
		}
		d.Buttons = append(d.Buttons, c.finishedButtons(c.match, c.witnessed)...)
	}
	if mark == nil {
		c.offerReplays(d, replays)
	}
	if c.world != nil {
		d.Buttons = append(d.Buttons, game.Button{Label: "World tables", Stay: true, Do: func() { c.open(c.worldPage) }})
	}
	return d
}

// showOwnGame offers what can be done with the record of a top score.
func (c *Cabinet) showOwnGame(id string) {
	m, err := c.replay(c.locker.load(replayPrefix + id))
	if err != nil {
		c.Inform("Replays", game.Sentence(err))
		return
	}
	witnessed := slices.ContainsFunc(readScores(c.game, &c.locker).entries, func(e scoreEntry) bool { return e.replay == id && e.witnessed })
	c.present(&game.Dialog{Title: "Your game", List: true, Buttons: append(c.finishedButtons(m, witnessed), closeButton)})
}

// askForName lets the player put a name to the new top score, or discard it.
func (c *Cabinet) askForName() {
	entry := c.newTop
	c.newTop = nil
	s := readScores(c.game, &c.locker)
	i := s.find(entry)
	if i < 0 {
		return // it could not be stored, and the player has been told
	}
	edit := func(change func(s *scores, i int)) {
		s := readScores(c.game, &c.locker)
		if i := s.find(entry); i >= 0 {
			change(s, i)
			s.store(&c.locker)
		}
	}
	d := c.nameDialog("A top score", "Keep", func(name string) {
		edit(func(s *scores, i int) { s.entries[i].name = name })
		entry.name = name
		c.open(func() *game.Dialog { return c.scoresPage(entry) })
	})
	d.Text = "That game takes place " + strconv.Itoa(s.ahead(entry.Rank, i)+1) + " in your top ten."
	d.Buttons[1] = game.Button{Label: "Discard", Do: func() {
		edit(func(s *scores, i int) { s.entries = slices.Delete(s.entries, i, i+1) })
		entry.dropReplay(&c.locker)
	}}
	c.present(d)
}

// nameDialog asks for the player's name, and remembers it.
func (c *Cabinet) nameDialog(title, verb string, named func(name string)) *game.Dialog {
	field := game.NameField
	field.Default = c.playerName()
	submit := func(form game.Values) error {
		name := form[field.Name]
		err := game.CheckName(name)
		if err == nil {
			c.changeHabits(func(h *habits) { h.name = name })
			named(name)
		}
		return err
	}
	return &game.Dialog{Title: title, Fields: game.Settings{field}, Buttons: []game.Button{{Label: verb, Submit: submit}, {Label: "Cancel"}}}
}
