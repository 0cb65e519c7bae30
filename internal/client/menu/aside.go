package menu

import (
	"strconv"
	"strings"

	"arcade/internal/client/cabinet"
	"arcade/internal/client/player"
	"arcade/internal/game"
)

const asideTitle = "Set aside"

// storagePages are the dialogs for what a player has stored, in all games: what
// was set aside, and the import of an export.
type storagePages struct {
	cabinet *cabinet.Cabinet
}

func (p *storagePages) asides() *game.Dialog {
	d := &game.Dialog{ID: "asides", Title: asideTitle, List: true, Text: "Nothing has been set aside."}
	games := []*game.Game{p.cabinet.Game}
	for _, g := range p.cabinet.Games {
		if g.ID != p.cabinet.Game.ID {
			games = append(games, g)
		}
	}
	for _, g := range games {
		owner := p.cabinet.PlayerOf(g)
		for _, aside := range owner.Asides.List() {
			d.Text = "Each of these would otherwise have been overwritten."
			button := link("Your "+aside.What+dayName(aside.Date, p.cabinet.Calendar.Today()), nil)
			button.Detail, button.Do = aside.Note, func() { p.showAside(owner, aside, button.Label) }
			d.Buttons = append(d.Buttons, button)
		}
	}
	d.Buttons = append(d.Buttons, game.Close)
	return d
}

func (p *storagePages) showAside(owner *player.Player, aside player.Aside, name string) {
	if aside.Note != "" {
		name += ", " + aside.Note
	}
	restore := func() {
		err := p.cabinet.Own.ChangeStored(func() error { return owner.Asides.Restore(aside) })
		p.cabinet.Dialogs.Report(asideTitle, err)
		if err == nil {
			p.cabinet.Messages.Tell("Restored: y" + name[1:] + ".")
		}
	}
	p.cabinet.Dialogs.Show(&game.Dialog{Title: asideTitle, Text: name + ". If you restore it, what it replaces is set aside in its turn.", Buttons: []game.Button{
		{Label: "Restore", Do: restore},
		{Label: "Delete", Warning: "Delete it for good?", Do: func() { p.cabinet.Dialogs.Report(asideTitle, owner.Asides.Delete(aside)) }},
		game.Cancel,
	}})
}

// dayName returns " of Tuesday" for a date in the last week, and otherwise the date.
func dayName(date, today string) string {
	weekdays := [...]string{"Thursday", "Friday", "Saturday", "Sunday", "Monday", "Tuesday", "Wednesday"}
	day, ok := daysSince1970(date)
	now, _ := daysSince1970(today)
	switch ago := now - day; {
	case !ok:
		return ""
	case ago == 0:
		return " from today"
	case ago == 1:
		return " from yesterday"
	case ago > 1 && ago < len(weekdays):
		return " of " + weekdays[day%len(weekdays)]
	}
	return " of " + date
}

// daysSince1970 reads a date. It counts years from March, which puts the leap day last.
func daysSince1970(date string) (days int, ok bool) {
	var n [3]int
	for i, part := range strings.SplitN(date, "-", len(n)) {
		n[i], _ = strconv.Atoi(part)
	}
	year, month, day := n[0], n[1]-3, n[2]
	if month < 0 {
		year, month = year-1, month+12
	}
	days = 365*year + year/4 - year/100 + year/400 + (153*month+2)/5 + day - 719_469
	return days, day > 0 && days >= 0
}
