package menu

import (
	"slices"

	"arcade/internal/api"
	"arcade/internal/client/cabinet"
	"arcade/internal/client/online"
	"arcade/internal/client/player"
	"arcade/internal/client/session"
	"arcade/internal/game"
	"arcade/internal/match"
)

const scoresTitle = "Scores"

// The tabs of the Scores page.
const (
	ownTab   = "Mine"
	todayTab = "Today"
	worldTab = "World"
	clubsTab = "Clubs"
)

// scorePages are the Scores page, and the dialogs for the player's own top scores.
type scorePages struct {
	cabinet    *cabinet.Cabinet
	online     *online.Online
	names      *namePages
	challenges *Challenges
	world      *worldPages
	clubs      *clubPages
}

// tabs returns the Scores page with one tab selected, and nothing in it yet.
func (p *scorePages) tabs(selected string) *game.Dialog {
	d := &game.Dialog{ID: string(game.ScoresPage), Title: scoresTitle, Buttons: []game.Button{game.Close}}
	add := func(label string, open func()) {
		d.Buttons = append(d.Buttons, game.Button{Label: label, Stay: true, Preset: true, Selected: label == selected, Do: open})
	}
	add(todayTab, func() { p.cabinet.Dialogs.Open(p.world.todayTab()) })
	add(ownTab, func() { p.cabinet.Dialogs.Open(p.page) })
	if p.online.Server != nil {
		add(worldTab, p.world.showCurrent)
	}
	if p.online.Account != nil {
		add(clubsTab, p.clubs.showTab)
	}
	return d
}

// first returns what builds the tab on which Scores opens.
func (p *scorePages) first() func() *game.Dialog {
	if p.cabinet.Calendar.Day() == 0 {
		return p.page
	}
	return p.world.todayTab()
}

func (p *scorePages) page() *game.Dialog {
	d := p.tabs(ownTab)
	scores, latest := p.cabinet.Player.Scores.Load(), p.cabinet.Own.Finished().Score
	for _, ladder := range p.cabinet.Game.Ladders {
		for _, name := range scores.Tables(ladder) {
			top := scores.Top(name)
			var standings []api.Score
			for i, e := range top {
				standings = append(standings, api.Score{Name: e.Name, Claimed: true, Key: e.Key, Detail: e.Detail, Date: e.Date})
				pickRow(d, ladder, standings[i], func() { p.showScore(ladder, e) })
			}
			table := standingsTable(ladder.Title, ladder, standings)
			if latest != nil {
				table.Mark = slices.Index(top, *latest) + 1
			}
			d.Tables = append(d.Tables, table)
		}
	}
	if d.Tables == nil {
		d.Text = "None yet."
	}
	return d
}

// showScore offers what can be done with one of the player's top scores.
func (p *scorePages) showScore(ladder game.Ladder, entry player.Score) {
	c := p.cabinet
	d := &game.Dialog{Title: ladder.Title, Headline: ladder.KeyText(entry.Key), Text: entry.Name + ", " + entry.Date, List: true}
	if entry.Replay != "" {
		if m, err := c.Player.Scores.Replay(entry); err != nil {
			d.Text += "\nIts replay cannot be opened: " + err.Error() + "."
		} else {
			d.Buttons = p.recordButtons(entry, m)
		}
	}
	d.Buttons = append(d.Buttons,
		game.Button{Label: "Change its name", Do: func() { p.askForName(entry) }},
		game.Button{Label: "Remove", Warning: "Take this score out of your top ten?", Do: func() { c.Player.Scores.Discard(entry) }},
		game.Back)
	c.Dialogs.Show(d)
}

func (p *scorePages) recordButtons(entry player.Score, m *match.Match) []game.Button {
	c := p.cabinet
	buttons := append([]game.Button{
		link("Watch", func() { c.Viewer.ReplayPlayer(entry.Name, m) }),
		link("Race", func() { c.Dialogs.Report(raceTitle, c.Ghosts.RaceGhost(session.GhostOf(m, "Your ghost"))) }),
	}, p.challenges.shareButton(m)...)
	if !mayEnterWorld(p.online, m) {
		return buttons
	}
	const title = "Send to the world table"
	send := func() {
		p.online.Enter(player.Finished{Match: m, Witnessed: entry.Witnessed}, await(c, title, func(verdict string) { c.Dialogs.Inform(title, verdict) }))
	}
	return append(buttons, game.Button{Label: title, Do: func() {
		if c.Player.Identity.SendsScores() {
			send()
		} else {
			p.names.askAboutWorld(send)
		}
	}})
}

// askForName corrects the name of one score, and of nothing else.
func (p *scorePages) askForName(entry player.Score) {
	field := game.NameField
	field.Default = entry.Name
	submit := func(form game.Values) error {
		err := game.CheckName(form[field.Name])
		if err == nil {
			p.cabinet.Player.Scores.Rename(entry, form[field.Name])
		}
		return err
	}
	p.cabinet.Dialogs.Show(&game.Dialog{Title: "Whose score is it?", Fields: game.Settings{field}, Buttons: []game.Button{{Label: "Save", Submit: submit}, game.Cancel}})
}
