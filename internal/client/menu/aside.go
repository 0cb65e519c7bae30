package menu

import (
	"slices"
	"strconv"
	"strings"

	"arcade/internal/client/cabinet"
	"arcade/internal/client/player"
	"arcade/internal/game"
)

const asideTitle = "Backups"

// storagePages are the dialogs for what a player has stored, in all games: what
// was set aside, and the import of an export.
type storagePages struct {
	cabinet *cabinet.Cabinet
}

func (p *storagePages) anyAsides() bool {
	return slices.ContainsFunc(p.cabinet.Players(), func(owner *player.Player) bool { return owner.Asides.Any() })
}

func (p *storagePages) asides() *game.Dialog {
	d := &game.Dialog{ID: "asides", Title: asideTitle, Text: "There are none.", Buttons: []game.Button{game.Back}}
	for _, owner := range p.cabinet.Players() {
		for _, aside := range owner.Asides.List() {
			if d.Tables == nil {
				d.Text = "These were kept when something else took their place. Choose one to restore or delete it."
				d.Tables = []game.Table{{}}
			}
			name := "Your " + aside.What + dayName(aside.Date, p.cabinet.Calendar.Today())
			addRow(d, link(name, func() { p.showAside(owner, aside, name) }), name, aside.Note)
		}
	}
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
			p.cabinet.Messages.TellUntilPlay("Restored: y" + name[1:] + ".")
		}
	}
	p.cabinet.Dialogs.Show(&game.Dialog{Title: asideTitle, Text: name + ". If you restore it, what it replaces becomes a backup.", Buttons: []game.Button{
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
