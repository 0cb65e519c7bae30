package play

import (
	"slices"

	"arcade/internal/game"
)

// A World is the server behind an arcade. Each method returns at once, and
// calls reply later, as the front end calls any of the cabinet's own methods.
type World interface {
	Scores(table string, reply func([]Standing, error))
	// Record fetches the record of a standing.
	Record(id string, reply func(record string, err error))
	// Submit's verdict is a sentence for the player.
	Submit(name, record string, witnessed bool, reply func(verdict string, err error))
	// Deposit leaves a record to be collected by its code, for an hour.
	Deposit(record string, reply func(code string, err error))
	Collect(code string, reply func(record string, err error))
}

// DailyTable is the world table of today's board.
const DailyTable = "daily"

// Connect gives the cabinet a server.
func (c *Cabinet) Connect(world World) {
	c.world = world
	if top := c.dialogs.top(); top != nil && len(top.Fields) == 0 {
		c.rebuild(top) // it may now have more to offer
	}
}

// await shows that the server is being asked. It returns the function for the
// reply, which goes on to then, unless there is an error or the player has
// stopped waiting.
func await[T any](c *Cabinet, title string, then func(T)) func(T, error) {
	waiting := c.present(&game.Dialog{Title: title, Text: "Asking the server...", Buttons: []game.Button{{Label: "Cancel"}}})
	return func(answer T, err error) {
		if !slices.Contains(c.dialogs.stack, waiting) {
			return
		}
		c.after(waiting, true, func() {
			if err != nil {
				c.Inform(title, game.Sentence(err))
			} else {
				then(answer)
			}
		})
	}
}

func (c *Cabinet) worldPage() *game.Dialog {
	d := &game.Dialog{Title: "World tables", List: true}
	add := func(table string, ladder game.Ladder) {
		d.Buttons = append(d.Buttons, game.Button{Label: ladder.Title, Stay: true, Do: func() { c.showWorldTable(table, ladder) }})
	}
	for _, ladder := range c.game.Ladders {
		add(ladder.Name, ladder)
	}
	add(DailyTable, DailyLadder(c.game))
	d.Buttons = append(d.Buttons, closeButton)
	return d
}

func (c *Cabinet) showWorldTable(table string, ladder game.Ladder) {
	c.world.Scores(table, await(c, ladder.Title, func(standings []Standing) {
		d := &game.Dialog{Title: "World table", Tables: WorldTables(ladder, standings), Buttons: []game.Button{closeButton}}
		if d.Tables == nil {
			d.Text = "Nobody is in this table yet."
		}
		c.offerReplays(d, pickButtons(ladder, standings, func(id string) {
			c.world.Record(id, await(c, "Replays", func(record string) { c.report("Replays", c.Watch(record)) }))
		}))
		c.present(d)
	}))
}

// WorldTables lays out a world table. Whoever knows a seed can forge a time, so
// the times that the server witnessed stand apart.
func WorldTables(ladder game.Ladder, standings []Standing) (tables []game.Table) {
	add := func(title string, standings []Standing) {
		if len(standings) > 0 {
			tables = append(tables, standingsTable(title, ladder, standings))
		}
	}
	if !ladder.ByTime {
		add(ladder.Title, standings)
		return tables
	}
	add(ladder.Title+", witnessed", slices.DeleteFunc(slices.Clone(standings), func(s Standing) bool { return !s.Witnessed }))
	add(ladder.Title+", not witnessed", slices.DeleteFunc(slices.Clone(standings), func(s Standing) bool { return s.Witnessed }))
	return tables
}

func (c *Cabinet) report(title string, err error) {
	if err != nil {
		c.Inform(title, game.Sentence(err))
	}
}

// finishedButtons are what can be done with a game that is over.
func (c *Cabinet) finishedButtons(m *Match, witnessed bool) []game.Button {
	buttons := []game.Button{{Label: "Watch the replay", Stay: true, Do: func() { c.report("Replays", c.Watch(m.Record())) }}}
	if _, err := m.WorldRank(); err != nil || c.world == nil {
		return buttons
	}
	const title = "Send to the world table"
	return append(buttons, game.Button{Label: title, Stay: true, Do: func() {
		d := c.nameDialog(title, "Send", func(name string) {
			c.world.Submit(name, m.Record(), witnessed, await(c, title, func(verdict string) { c.Inform(title, verdict) }))
		})
		d.Text = "This name, and the replay of the game, will be public."
		c.present(d)
	}})
}

// WorldRank is [Match.Rank], for a result that also clears its ladder's bar.
func (m *Match) WorldRank() (game.Rank, error) {
	rank, err := m.Rank()
	for _, ladder := range m.Game.Ladders {
		if err == nil && ladder.Name == rank.Ladder && ladder.Bar != nil {
			err = ladder.Bar(m.Result())
		}
	}
	return rank, err
}
