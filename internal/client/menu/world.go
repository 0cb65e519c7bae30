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

func (p *worldPages) showToday() {
	p.show(todayTab, match.DailyTable, match.DailyLadder(p.cabinet.Game))
}

// showCurrent shows the world table of the kind of game that the player is playing.
func (p *worldPages) showCurrent() {
	ladder := currentLadder(p.cabinet)
	if ladder.Local {
		ladder = p.cabinet.Game.Ladders[0]
	}
	p.show(worldTab, ladder.Name, ladder)
}

// show opens a tab at once, and fills it in when the server has answered.
func (p *worldPages) show(tab, table string, ladder game.Ladder) {
	c := p.cabinet
	var standings []api.Score
	text := "Asking the server..."
	c.Dialogs.Open(func() *game.Dialog {
		d := p.tabs(tab)
		d.Text, d.Tables = text, WorldTables(ladder, standings)
		if tab == worldTab && len(p.ladders()) > 1 {
			d.Buttons = append(d.Buttons, link("Other tables", p.chooseTable))
		}
		for _, s := range worldOrder(ladder, standings) {
			pickRow(d, ladder, s, func() { p.showEntry(ladder, s) })
		}
		return d
	})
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
}

func (p *worldPages) chooseTable() {
	d := &game.Dialog{Title: "World tables", Tables: []game.Table{{}}, Buttons: []game.Button{game.Back}}
	for _, ladder := range p.ladders() {
		addRow(d, link(ladder.Title, func() { p.show(worldTab, ladder.Name, ladder) }), ladder.Title)
	}
	p.cabinet.Dialogs.Show(d)
}

func (p *worldPages) showEntry(ladder game.Ladder, s api.Score) {
	p.cabinet.Dialogs.Show(&game.Dialog{
		Title: ladder.Title, Headline: ladder.KeyText(s.Key), Text: s.ShownName() + ", " + s.Date,
		Buttons: []game.Button{link("Watch", func() { p.watch(s) }), link("Race", func() { p.race(s) }), game.Back},
	})
}

func (p *worldPages) watch(s api.Score) {
	c := p.cabinet
	p.online.Server.Record(s.ID, await(c, scoresTitle, func(record string) { c.Dialogs.Report(scoresTitle, c.Viewer.WatchPlayer(s.ShownName(), record)) }))
}

func (p *worldPages) race(s api.Score) {
	c := p.cabinet
	p.online.Server.Record(s.ID, await(c, raceTitle, func(record string) { c.Dialogs.Report(raceTitle, c.Ghosts.RaceEntry(s.Name, record)) }))
}
