package cabinet

import (
	"slices"
	"strconv"
	"strings"

	"arcade/internal/client/player"
	"arcade/internal/game"
)

// scorePages are the dialogs for the player's own top scores.
type scorePages struct {
	d     *display
	world *worldPages
}

// page shows every ladder, or only that of an entry to mark.
func (p *scorePages) page(mark *player.Score) *game.Dialog {
	d := &game.Dialog{ID: string(game.ScoresPage), Title: "Top scores", Buttons: []game.Button{game.Close}}
	scores := p.d.player.Scores()
	var replays []game.Button
	for _, ladder := range p.d.game.Ladders {
		for _, name := range scores.Tables(ladder) {
			top := scores.Top(name)
			if mark != nil && mark.Ladder != name {
				continue
			}
			var standings []Standing
			for i, e := range top {
				standings = append(standings, Standing{Name: e.Name, Key: e.Key, Detail: e.Detail, Date: e.Date})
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
	if p.d.Phase() == game.Over {
		if _, err := p.d.finished.Match.Rank(); err != nil {
			d.Text = strings.TrimSpace(d.Text + " The last game is not ranked: " + err.Error() + ".")
		} else if p.d.unsent {
			d.Text = strings.TrimSpace(d.Text + " The last game is in the world table only if you send it.")
		}
		d.Buttons = append(d.Buttons, p.world.finishedButtons(p.d.finished)...)
	}
	if list := listButton(p.d, "Replays", replays); list != nil {
		list[0].Detail = "watch or race"
		if p.world.server != nil {
			list[0].Detail = "watch, race or send"
		}
		d.Buttons = append(d.Buttons, list...)
	}
	if p.world.server != nil {
		d.Buttons = append(d.Buttons, link("World tables", func() { p.d.dialogs.Open(p.world.page) }))
	}
	return d
}

// showGame offers what can be done with the record of a top score.
func (p *scorePages) showGame(entry player.Score) {
	m, err := p.d.player.Replay(entry)
	p.d.dialogs.Report("Replays", err)
	if err == nil {
		buttons := p.world.finishedButtons(player.Finished{Match: m, Witnessed: entry.Witnessed})
		p.d.dialogs.Show(&game.Dialog{Title: "Your game", List: true, Buttons: append(buttons, game.Close)})
	}
}

// ended follows the end of the player's game.
func (p *scorePages) ended(finished player.Finished) {
	p.d.unsent = p.d.own.Allows().Ranks && p.world.maySend(finished)
	if entry := finished.Score; entry != nil {
		p.d.afterHold = func() { p.askForName(*entry) }
	}
}

// askForName lets the player put a name to a new top score, or discard it.
func (p *scorePages) askForName(entry player.Score) {
	place := p.d.player.Scores().PlaceOf(entry)
	if place == 0 {
		return // another window has removed it
	}
	d := nameDialog(p.d, "A top score", "Keep", func(name string) {
		renamed := p.d.player.RenameScore(entry, name)
		p.d.dialogs.Open(func() *game.Dialog { return p.page(&renamed) })
	})
	d.Fields[0].Default = entry.Name
	d.Text = "That game takes place " + strconv.Itoa(place) + " in your top ten."
	d.Buttons[1] = game.Button{Label: "Discard", Warning: "Take this score out of your top ten?", Do: func() {
		p.d.player.DiscardScore(entry)
		p.d.endMark.Why = "You discarded the score."
	}}
	p.d.dialogs.Show(d)
}

// nameDialog asks for the player's name, and remembers it.
func nameDialog(d *display, title, verb string, named func(name string)) *game.Dialog {
	field := game.NameField
	field.Default = d.player.Name()
	submit := func(form game.Values) error {
		name := form[field.Name]
		err := game.CheckName(name)
		if err == nil {
			d.changeSettings(func(s *player.Settings) { s.Name = name })
			named(name)
		}
		return err
	}
	return &game.Dialog{Title: title, Fields: game.Settings{field}, Buttons: []game.Button{{Label: verb, Submit: submit}, game.Cancel}}
}
