package cabinet

import (
	"slices"

	"arcade/internal/client/dialog"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/match"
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

// await is [dialog.Await] for a reply that comes to the cabinet from outside.
func await[T any](d *display, title string, then func(T)) func(T, error) {
	reply := dialog.Await(&d.dialogs, title, then)
	return func(answer T, err error) {
		reply(answer, err)
		d.redraw()
	}
}

// worldPages are the dialogs for the world tables.
type worldPages struct {
	d      *display
	viewer *viewer
	ghosts *ghosts
	server World // nil without one
}

func (p *worldPages) page() *game.Dialog {
	d := &game.Dialog{Title: "World tables", List: true}
	add := func(table string, ladder game.Ladder) {
		d.Buttons = append(d.Buttons, link(ladder.Title, func() { p.showTable(table, ladder) }))
	}
	for _, ladder := range p.d.game.Ladders {
		if !ladder.Local {
			add(ladder.Name, ladder)
		}
	}
	add(match.DailyTable, match.DailyLadder(p.d.game))
	d.Buttons = append(d.Buttons, game.Close)
	return d
}

func (p *worldPages) showTable(table string, ladder game.Ladder) {
	p.server.Scores(table, await(p.d, ladder.Title, func(standings []Standing) {
		d := &game.Dialog{Title: "World table", Tables: WorldTables(ladder, standings), Buttons: []game.Button{game.Close}}
		if d.Tables == nil {
			d.Text = "Nobody is in this table yet."
		}
		var replays, races []game.Button
		for _, s := range standings {
			replays = append(replays, pickButton(ladder, s, func() { p.watch(s.ID) }))
			races = append(races, pickButton(ladder, s, func() { p.race(s) }))
		}
		d.Buttons = slices.Concat(d.Buttons, listButton(p.d, "Replays", replays), listButton(p.d, "Race one", races))
		p.d.dialogs.Show(d)
	}))
}

func (p *worldPages) watch(id string) {
	p.server.Record(id, await(p.d, "Replays", func(record string) { p.d.dialogs.Report("Replays", p.viewer.Watch(record)) }))
}

func (p *worldPages) race(s Standing) {
	p.server.Record(s.ID, await(p.d, raceTitle, func(record string) { p.d.dialogs.Report(raceTitle, p.ghosts.RaceEntry(s.Name, record)) }))
}

// listButton returns a button that leads to a list of others, if there are any.
func listButton(d *display, label string, buttons []game.Button) []game.Button {
	if len(buttons) == 0 {
		return nil
	}
	return []game.Button{link(label, func() {
		d.dialogs.Show(&game.Dialog{Title: label, List: true, Buttons: append(buttons, game.Close)})
	})}
}

func (p *worldPages) maySend(f player.Finished) bool {
	_, err := f.Match.WorldRank()
	return err == nil && p.server != nil
}

// finishedButtons are what can be done with a game that is over.
func (p *worldPages) finishedButtons(f player.Finished) []game.Button {
	buttons := []game.Button{link("Watch the replay", func() { p.viewer.replay(f.Match) })}
	if !p.maySend(f) {
		return append(buttons, p.ghosts.buttons(f.Match)...)
	}
	const title = "Send to the world table"
	buttons = append(buttons, link(title, func() {
		send := func(name string) {
			p.server.Submit(name, f.Match.Record(), f.Witnessed, await(p.d, title, func(verdict string) {
				if f.Match == p.d.finished.Match {
					p.d.unsent = false
				}
				p.d.dialogs.Inform(title, verdict)
			}))
		}
		d := nameDialog(p.d, title, "Send", send)
		d.Text = "This name, and the replay of the game, will be public. The table will show it as a guest's."
		if claimed := p.d.config.Name; claimed != "" {
			d.Text, d.Fields = "Your name, "+claimed+", and the replay of the game will be public.", nil
			d.Buttons[0] = game.Button{Label: "Send", Do: func() { send(claimed) }}
		}
		p.d.dialogs.Show(d)
	}))
	return append(buttons, p.ghosts.buttons(f.Match)...)
}
