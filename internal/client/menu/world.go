package menu

import (
	"slices"

	"arcade/internal/api"
	"arcade/internal/client/cabinet"
	"arcade/internal/client/dialog"
	"arcade/internal/client/online"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/match"
)

// await is [dialog.Await] for a reply that comes to the cabinet from outside.
func await[T any](c *cabinet.Cabinet, title string, then func(T)) func(T, error) {
	reply := dialog.Await(c.Dialogs, title, then)
	return func(answer T, err error) {
		reply(answer, err)
		c.Redraw()
	}
}

// worldPages are the dialogs for the world tables.
type worldPages struct {
	cabinet    *cabinet.Cabinet
	challenges *Challenges
	online     *online.Online

	// unsent is what the mark said of the last game before it offered to send that, or "" if there is nothing to send.
	unsent string
}

func (p *worldPages) page() *game.Dialog {
	d := &game.Dialog{Title: "World tables", List: true}
	add := func(table string, ladder game.Ladder) {
		d.Buttons = append(d.Buttons, link(ladder.Title, func() { p.showTable(table, ladder) }))
	}
	for _, ladder := range p.cabinet.Game.Ladders {
		if !ladder.Local {
			add(ladder.Name, ladder)
		}
	}
	add(match.DailyTable, match.DailyLadder(p.cabinet.Game))
	d.Buttons = append(d.Buttons, game.Close)
	return d
}

func (p *worldPages) showTable(table string, ladder game.Ladder) {
	p.online.Server.Scores(p.cabinet.Game.ID, table, await(p.cabinet, ladder.Title, func(standings []api.Score) {
		d := &game.Dialog{Title: "World table", Tables: WorldTables(ladder, standings), Buttons: []game.Button{game.Close}}
		if d.Tables == nil {
			d.Text = "Nobody is in this table yet."
		}
		var replays, races []game.Button
		for _, s := range standings {
			replays = append(replays, pickButton(ladder, s, func() { p.watch(s.ID) }))
			races = append(races, pickButton(ladder, s, func() { p.race(s) }))
		}
		d.Buttons = slices.Concat(d.Buttons, listButton(p.cabinet, "Replays", replays), listButton(p.cabinet, "Race one", races))
		p.cabinet.Dialogs.Show(d)
	}))
}

func (p *worldPages) watch(id int64) {
	p.online.Server.Record(id, await(p.cabinet, "Replays", func(record string) { p.cabinet.Dialogs.Report("Replays", p.cabinet.Viewer.Watch(record)) }))
}

func (p *worldPages) race(s api.Score) {
	p.online.Server.Record(s.ID, await(p.cabinet, raceTitle, func(record string) { p.cabinet.Dialogs.Report(raceTitle, p.cabinet.Ghosts.RaceEntry(s.Name, record)) }))
}

// listButton returns a button that leads to a list of others, if there are any.
func listButton(c *cabinet.Cabinet, label string, buttons []game.Button) []game.Button {
	if len(buttons) == 0 {
		return nil
	}
	return []game.Button{link(label, func() {
		c.Dialogs.Show(&game.Dialog{Title: label, List: true, Buttons: append(buttons, game.Close)})
	})}
}

func (p *worldPages) maySend(f player.Finished) bool {
	_, err := f.Match.WorldRank()
	return err == nil && p.online.Server != nil
}

// finishedButtons are what can be done with a game that is over.
func (p *worldPages) finishedButtons(f player.Finished) []game.Button {
	buttons := []game.Button{link("Watch the replay", func() { p.cabinet.Viewer.Replay(f.Match) })}
	if !p.maySend(f) {
		return append(buttons, p.challenges.buttons(f.Match)...)
	}
	const title = "Send to the world table"
	buttons = append(buttons, link(title, func() {
		send := func(name string) {
			p.online.Server.Submit(name, f.Match.Record(), f.Witnessed, await(p.cabinet, title, func(verdict string) {
				if f.Match == p.cabinet.Own.Finished().Match && p.unsent != "" {
					p.cabinet.Own.SetEndMark(p.unsent)
					p.unsent = ""
				}
				p.cabinet.Dialogs.Inform(title, verdict)
			}))
		}
		d := nameDialog(p.cabinet, title, "Send", send)
		d.Text = "This name, and the replay of the game, will be public. The table will show it as a guest's."
		if claimed := p.cabinet.Player.ClaimedName(); claimed != "" {
			d.Text, d.Fields = "Your name, "+claimed+", and the replay of the game will be public.", nil
			d.Buttons[0] = game.Button{Label: "Send", Do: func() { send(claimed) }}
		}
		p.cabinet.Dialogs.Show(d)
	}))
	return append(buttons, p.challenges.buttons(f.Match)...)
}
