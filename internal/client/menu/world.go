package menu

import (
	"slices"

	"arcade/internal/api"
	"arcade/internal/client/cabinet"
	"arcade/internal/client/online"
	"arcade/internal/game"
	"arcade/internal/match"
)

// worldPages are the tabs of the Scores page that show the server's tables.
type worldPages struct {
	cabinet *cabinet.Cabinet
	online  *online.Online
	today   *todayPages
	tabs    func(selected string) *game.Dialog
}

func mayEnterWorld(o *online.Online, m *match.Match) bool {
	_, err := m.WorldRank()
	return err == nil && o.Server != nil
}

// ladders returns those that have a world table.
func (p *worldPages) ladders() []game.Ladder {
	return slices.DeleteFunc(slices.Clone(p.cabinet.Game.Ladders), func(l game.Ladder) bool { return l.Local })
}

func (p *worldPages) todayTab() func() *game.Dialog {
	return p.ask(todayTab, match.DailyTable, match.DailyLadder(p.cabinet.Game))
}

// showCurrent shows the world table of the kind of game that the player is playing.
func (p *worldPages) showCurrent() {
	ladder := currentLadder(p.cabinet)
	if ladder.Local {
		ladder = p.cabinet.Game.Ladders[0]
	}
	p.show(worldTab, ladder.Name, ladder)
}

func (p *worldPages) show(tab, table string, ladder game.Ladder) {
	p.cabinet.Dialogs.Open(p.ask(tab, table, ladder))
}

// ask asks the server for a table, and returns what builds its tab. The tab is filled in when the server has answered.
func (p *worldPages) ask(tab, table string, ladder game.Ladder) func() *game.Dialog {
	c := p.cabinet
	var standings []api.Score
	var text string
	build := func() *game.Dialog {
		d := p.tabs(tab)
		d.Text, d.Tables = text, WorldTables(ladder, standings)
		markOwnRows(d.Tables, c.Player.Identity.ClaimedName())
		if tab == todayTab {
			p.today.addTo(d)
		} else if len(p.ladders()) > 1 {
			d.Buttons = append(d.Buttons, link("Other tables", p.chooseTable))
		}
		for _, s := range worldOrder(ladder, standings) {
			pickRow(d, ladder, s, func() { p.showEntry(ladder, s) })
		}
		return d
	}
	if p.online.Server == nil {
		return build
	}
	text = "Asking the server..."
	p.online.Server.Scores(c.Game.ID, table, func(answer []api.Score, err error) {
		standings, text = answer, ""
		if err != nil {
			text = game.Sentence(err)
		} else if len(answer) == 0 {
			text = ladder.Title + ": nobody is in this table yet."
		}
		if c.Dialogs.Showing(string(game.ScoresPage)) {
			c.Dialogs.Rebuild()
		}
		c.Redraw()
	})
	return build
}

// markOwnRows marks the rows that have the player's claimed name.
func markOwnRows(tables []game.Table, name string) {
	const nameColumn = 1
	for i, table := range tables {
		for n, row := range table.Rows {
			if row[nameColumn] == name {
				tables[i].Mark = n + 1
			}
		}
	}
}

func (p *worldPages) chooseTable() {
	d := &game.Dialog{Title: "World tables", Tables: []game.Table{{}}, Buttons: []game.Button{game.Back}}
	for _, ladder := range p.ladders() {
		addRow(d, link(ladder.Title, func() { p.show(worldTab, ladder.Name, ladder) }), ladder.Title)
	}
	p.cabinet.Dialogs.Show(d)
}

func (p *worldPages) showEntry(ladder game.Ladder, s api.Score) {
	d := &game.Dialog{Title: ladder.Title, Headline: ladder.KeyText(s.Key), Text: s.ShownName() + ", " + s.Date}
	d.Buttons = []game.Button{link("Watch", func() { p.watch(s) }), link("Race", func() { p.race(s) })}
	if s.Claimed {
		d.Buttons = append(d.Buttons, link("Player's page", func() { showPlayer(p.cabinet, p.online.Server, s.Name) }))
	}
	d.Buttons = append(d.Buttons, game.Back)
	p.cabinet.Dialogs.Show(d)
}

func (p *worldPages) watch(s api.Score) {
	c := p.cabinet
	p.online.Server.Record(s.ID, await(c, scoresTitle, func(record string) { c.Dialogs.Report(scoresTitle, c.Viewer.WatchPlayer(s.ShownName(), record)) }))
}

func (p *worldPages) race(s api.Score) {
	c := p.cabinet
	p.online.Server.Record(s.ID, await(c, raceTitle, func(record string) { c.Dialogs.Report(raceTitle, c.Ghosts.RaceEntry(s.Name, record)) }))
}
