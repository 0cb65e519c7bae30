package menu

import (
	"strconv"
	"strings"

	"arcade/internal/api"
	"arcade/internal/client/cabinet"
	"arcade/internal/client/player"
	"arcade/internal/game"
)

const (
	calendarTitle = "Calendar"
	weekDays      = 7
)

// todayPages are the menu's parts about the daily boards: Today, the calendar and the statistics.
type todayPages struct {
	cabinet   *cabinet.Cabinet
	openOther func(gameID string, day int) // nil if the front end cannot
	share     func(text string)            // likewise
}

// hasOtherGame reports whether a daily board is on show in front of a game in the main save.
func (p *todayPages) hasOtherGame() bool {
	c := p.cabinet
	s := c.Display.Own()
	isMain := s.Allows().Saves && !c.Own.Saves().IsDaily()
	return s.Match != nil && !isMain && c.Calendar.DayOf(s.Match) != 0 && c.Player.Saves.Exists()
}

func (p *todayPages) otherGame() game.Button { return link("Your other game", p.cabinet.Own.CarryOn) }

// entry returns the main menu's way to today's board, or from there the way back.
func (p *todayPages) entry() game.Button {
	c := p.cabinet
	if p.hasOtherGame() {
		return p.otherGame()
	}
	button := committing("Today", c.Own.Daily)
	if c.Player.Activity.HasResult(c.Calendar.Day()) {
		button.Detail = "practice"
	}
	return button
}

// mayOpen reports whether open can go to a game.
func (p *todayPages) mayOpen(g *game.Game) bool {
	return g.ID == p.cabinet.Game.ID || p.openOther != nil
}

func (p *todayPages) open(g *game.Game, day int) {
	if g.ID == p.cabinet.Game.ID {
		p.cabinet.Dailies.Play(day)
	} else {
		p.cabinet.Own.Pause()
		p.openOther(g.ID, day)
	}
}

// afterDaily adds the streak to the card of a daily board, whose result is nil after practice. It returns
// the card's first button, which leads to the next of today's boards if one is left, and any further buttons.
func (p *todayPages) afterDaily(card *game.Dialog, result *api.DailyResult, again game.Button) (first game.Button, more []game.Button) {
	c := p.cabinet
	history, today := c.History(), c.Calendar.Day()
	if result != nil {
		card.Title += ", " + player.DayTitle(result.Day)
		card.Text = history.StreakText(today) + " " + card.Text
	}
	if result != nil && result.Outcome == api.DailyGivenUp {
		card.Text = "Giving up does not add to your streak. " + card.Text
	}
	if p.hasOtherGame() {
		more = append(more, p.otherGame())
	}
	own := 0
	for i, h := range history {
		if h.Game.ID == c.Game.ID {
			own = i
		}
	}
	for i := range history {
		if next := history[(own+i)%len(history)]; player.ResultOn(next.Results, today) == nil && p.mayOpen(next.Game) {
			return committing("Next: "+next.Game.Title, func() { p.open(next.Game, today) }), more
		}
	}
	return again, append(p.shareButton("Share today", history, today), more...)
}

func (p *todayPages) shareButton(label string, history player.History, day int) []game.Button {
	text := history.ShareText(day)
	if p.share == nil || text == "" {
		return nil
	}
	return []game.Button{link(label, func() { p.share(text) })}
}

// addTo adds the player's own day to the Today tab of Scores. Its table comes last, after any rows that can be picked.
func (p *todayPages) addTo(d *game.Dialog) {
	c := p.cabinet
	history, today := c.History(), c.Calendar.Day()
	d.Text = strings.TrimSpace(history.StreakText(today) + "\n" + d.Text)
	d.Tables = append(d.Tables, dayTable(history, today))
	if c.Dailies.Counts(today - 1) {
		d.Buttons = append(d.Buttons, committing("Finish yesterday's", func() { c.Dailies.Play(today - 1) }))
	}
	d.Buttons = append(d.Buttons, link(calendarTitle, func() { p.showWeek(today) }))
	d.Buttons = append(d.Buttons, p.shareButton("Share", history, today)...)
}

func dayTable(history player.History, day int) game.Table {
	table := game.Table{Title: "Your " + player.DayTitle(day)}
	for _, h := range history {
		text := "not played"
		if r := player.ResultOn(h.Results, day); r != nil {
			text = r.Text
		}
		table.Rows = append(table.Rows, []string{h.Game.Title, text})
	}
	return table
}

// showWeek shows the seven days up to one, the latest first.
func (p *todayPages) showWeek(last int) {
	c := p.cabinet
	c.Dialogs.Open(func() *game.Dialog {
		history, today := c.History(), c.Calendar.Day()
		d := &game.Dialog{ID: "calendar", Title: calendarTitle, Text: history.StreakText(today) + " Choose a day to see or practise its boards."}
		d.Tables = []game.Table{{Headings: []string{"Day", "Played", c.Game.Title}}}
		d.Buttons = []game.Button{game.Back, link("Statistics", p.showStatistics), link("Earlier", func() { p.showWeek(last - weekDays) })}
		if last < today {
			d.Buttons = append(d.Buttons, link("Later", func() { p.showWeek(last + weekDays) }))
		}
		for day := last; day > last-weekDays; day-- {
			played, own := 0, ""
			for _, h := range history {
				r := player.ResultOn(h.Results, day)
				if r != nil {
					played++
				}
				if r != nil && h.Game.ID == c.Game.ID {
					own = r.Text
				}
			}
			addRow(d, link(dateOf(day), func() { p.showDay(day) }), dateOf(day), strconv.Itoa(played), own)
		}
		return d
	})
}

func (p *todayPages) showDay(day int) {
	history := p.cabinet.History()
	d := &game.Dialog{Title: dateOf(day), Text: "Choose a game to play its board.", Tables: []game.Table{dayTable(history, day)}}
	d.Buttons = append([]game.Button{game.Back}, p.shareButton("Share", history, day)...)
	for i, h := range history {
		if p.mayOpen(h.Game) {
			button := committing(h.Game.Title, func() { p.open(h.Game, day) })
			button.Row = i + 1
			d.Buttons = append(d.Buttons, button)
		}
	}
	p.cabinet.Dialogs.Show(d)
}

func (p *todayPages) showStatistics() {
	c := p.cabinet
	history := c.History()
	current, best := history.Streaks(c.Calendar.Day())
	text, surface := streaksText(current, best), c.Display.Surface()
	if !surface.Words {
		text += " In each chart, higher is better.\n"
	}
	for _, h := range history {
		text += "\n" + h.Game.Title + ": " + h.Statistics()
		if !surface.Words {
			text += chart(h.Trend(), surface.ASCII)
		}
	}
	c.Dialogs.Inform("Daily statistics", text)
}

// chart draws heights of 0 to 100 on a line of its own, with a character for each.
func chart(heights []int, ascii bool) (text string) {
	bars := []rune("·▁▂▃▄▅▆▇█")
	if ascii {
		bars = []rune("._-=*#")
	}
	if heights != nil {
		text = "\n"
	}
	for _, height := range heights {
		text += string(bars[(height*(len(bars)-1)+99)/100])
	}
	return text
}

// dateOf writes a day as "Tue 29 Dec". It counts years from March, which puts the leap day last.
func dateOf(day int) string {
	const daysIn400Years, marchOfYear0 = 146_097, 719_468
	ofEra := (day + marchOfYear0) % daysIn400Years
	year := (ofEra - ofEra/1460 + ofEra/36_524 - ofEra/146_096) / 365
	ofYear := ofEra - (365*year + year/4 - year/100)
	month := (5*ofYear + 2) / 153
	weekday := (day%weekDays + weekDays) % weekDays
	return "ThuFriSatSunMonTueWed"[3*weekday:][:3] + " " + strconv.Itoa(ofYear-(153*month+2)/5+1) + " " + "MarAprMayJunJulAugSepOctNovDecJanFeb"[3*month:][:3]
}
