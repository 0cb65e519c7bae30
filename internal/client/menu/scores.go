package menu

import (
	"slices"
	"strconv"
	"strings"

	"arcade/internal/api"
	"arcade/internal/client/cabinet"
	"arcade/internal/client/player"
	"arcade/internal/game"
)

// scorePages are the dialogs for the player's own top scores.
type scorePages struct {
	cabinet *cabinet.Cabinet
	world   *worldPages

	unnamed *player.Score // a new top score, until the player has been asked for its name
}

// page shows every ladder, or only that of an entry to mark.
func (p *scorePages) page(mark *player.Score) *game.Dialog {
	d := &game.Dialog{ID: string(game.ScoresPage), Title: "Top scores", Buttons: []game.Button{game.Close}}
	scores := p.cabinet.Player.Scores.Load()
	var replays []game.Button
	for _, ladder := range p.cabinet.Game.Ladders {
		for _, name := range scores.Tables(ladder) {
			top := scores.Top(name)
			if mark != nil && mark.Ladder != name {
				continue
			}
			var standings []api.Score
			for i, e := range top {
				standings = append(standings, api.Score{Name: e.Name, Claimed: true, Key: e.Key, Detail: e.Detail, Date: e.Date})
				if e.Replay != "" && mark == nil {
					replays = append(replays, pickButton(ladder, standings[i], func() { p.showGame(e) }))
				}
			}
			table := standingsTable(ladder.Title, ladder, standings)
			if mark != nil {
				table.Mark = slices.Index(top, *mark) + 1
			}
			d.Tables = append(d.Tables, table)
		}
	}
	if d.Tables == nil {
		d.Text = "None yet."
	}
	if p.cabinet.Display.Phase() == game.Over {
		if _, err := p.cabinet.Own.Finished().Match.Rank(); err != nil {
			d.Text = strings.TrimSpace(d.Text + " The last game is not ranked: " + err.Error() + ".")
		} else if p.world.unsent != "" {
			d.Text = strings.TrimSpace(d.Text + " The last game is in the world table only if you send it.")
		}
		d.Buttons = append(d.Buttons, p.world.finishedButtons(p.cabinet.Own.Finished())...)
	}
	if list := listButton(p.cabinet, "Replays", replays); list != nil {
		list[0].Detail = "watch or race"
		if p.world.online.Server != nil {
			list[0].Detail = "watch, race or send"
		}
		d.Buttons = append(d.Buttons, list...)
	}
	if p.world.online.Server != nil {
		d.Buttons = append(d.Buttons, link("World tables", func() { p.cabinet.Dialogs.Open(p.world.page) }))
	}
	return d
}

// showGame offers what can be done with the record of a top score.
func (p *scorePages) showGame(entry player.Score) {
	m, err := p.cabinet.Player.Scores.Replay(entry)
	p.cabinet.Dialogs.Report("Replays", err)
	if err == nil {
		buttons := p.world.finishedButtons(player.Finished{Match: m, Witnessed: entry.Witnessed})
		p.cabinet.Dialogs.Show(&game.Dialog{Title: "Your game", List: true, Buttons: append(buttons, game.Close)})
	}
}

// hear asks about a new top score, once the game's ending has played.
func (p *scorePages) hear(events cabinet.Events) {
	c := p.cabinet
	finished := c.Own.Finished()
	if finished.Match != c.Display.Own().Match {
		p.unnamed = nil
		return
	}
	if events.Has(cabinet.Ended) {
		p.unnamed, p.world.unsent = finished.Score, ""
		if c.Display.Own().Allows().Ranks && p.world.maySend(finished) {
			p.world.unsent = c.Own.EndMark()
			c.Own.SetEndMark(p.world.unsent + " The menu can send it to the world table.")
		}
	}
	if c.Display.Uncovered() && p.askIfDue() {
		c.Guard.Deactivate()
	}
}

// askIfDue asks for the name of a new top score, and reports whether there was one.
func (p *scorePages) askIfDue() bool {
	entry := p.unnamed
	if entry == nil {
		return false
	}
	p.unnamed = nil
	p.askForName(*entry)
	return true
}

// askForName lets the player put a name to a new top score, or discard it.
func (p *scorePages) askForName(entry player.Score) {
	place := p.cabinet.Player.Scores.Load().PlaceOf(entry)
	if place == 0 {
		return // another window has removed it
	}
	d := nameDialog(p.cabinet, "A top score", "Keep", func(name string) {
		renamed := p.cabinet.Player.Scores.Rename(entry, name)
		p.cabinet.Dialogs.Open(func() *game.Dialog { return p.page(&renamed) })
	})
	d.Fields[0].Default = entry.Name
	d.Text = "That game takes place " + strconv.Itoa(place) + " in your top ten."
	d.Buttons[1] = game.Button{Label: "Discard", Warning: "Take this score out of your top ten?", Do: func() {
		p.cabinet.Player.Scores.Discard(entry)
		p.cabinet.Own.SetEndMark("You discarded the score.")
	}}
	p.cabinet.Dialogs.Show(d)
}

// nameDialog asks for the player's name, and remembers it.
func nameDialog(c *cabinet.Cabinet, title, verb string, named func(name string)) *game.Dialog {
	field := game.NameField
	field.Default = c.Player.Name()
	submit := func(form game.Values) error {
		name := form[field.Name]
		err := game.CheckName(name)
		if err == nil {
			c.ChangeSettings(func(s *player.Settings) { s.Name = name })
			named(name)
		}
		return err
	}
	return &game.Dialog{Title: title, Fields: game.Settings{field}, Buttons: []game.Button{{Label: verb, Submit: submit}, game.Cancel}}
}
